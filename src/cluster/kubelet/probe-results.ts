// It imports only types, so a page can draw probes and load no model.
import type { Outcome } from '../requests/request.ts';

export const PROBE_KINDS = ['startup', 'liveness', 'readiness'] as const;
export type ProbeKind = (typeof PROBE_KINDS)[number];

export const PROBE_RESULTS = ['passed', 'refused', 'timeout', '503'] as const;
export type ProbeResult = (typeof PROBE_RESULTS)[number];

/** A probe fails alike on any status that is not a success. */
export function resultOf(outcome: Outcome): ProbeResult {
  if (outcome === 'refused' || outcome === 'timeout') return outcome;
  return outcome === 'ok' ? 'passed' : '503';
}
