// The events that a 1.14 kubelet records, in its words but without the container's name.
import type { PodEvent } from './events.ts';
import type { ProbeKind, ProbeResult } from './probe-results.ts';

export const STARTING: PodEvent[] = [
  { type: 'Normal', reason: 'Pulled', message: 'Container image already present on machine' },
  { type: 'Normal', reason: 'Created', message: 'Created container' },
  { type: 'Normal', reason: 'Started', message: 'Started container' },
];

export const BACK_OFF: PodEvent = {
  type: 'Warning',
  reason: 'BackOff',
  message: 'Back-off restarting failed container',
};

export function killing(kind: ProbeKind): PodEvent {
  const message = `Container failed ${kind} probe, will be restarted`;
  return { type: 'Normal', reason: 'Killing', message };
}

/** Without the address, which the real ones begin with. */
const FAILURES = {
  refused: 'connect: connection refused',
  timeout: 'Client.Timeout exceeded while awaiting headers',
  503: 'HTTP probe failed with statuscode: 503',
};

export function unhealthy(kind: ProbeKind, outcome: Exclude<ProbeResult, 'passed'>): PodEvent {
  const message = `${kind[0].toUpperCase()}${kind.slice(1)} probe failed: ${FAILURES[outcome]}`;
  return { type: 'Warning', reason: 'Unhealthy', message };
}
