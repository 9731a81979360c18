import { formatClock } from '../../base/units.ts';
import { formatReading } from '../../base/reading.ts';
import type { ProbeRecord } from '../../cluster/assemblies/probed-pods.frame.ts';
import type { ActorKind } from '../../draw/actors.ts';

export const OUTCOMES: Record<
  ProbeRecord['outcome'],
  { actor: ActorKind; name: string; why: string }
> = {
  passed: { actor: 'node', name: 'passed', why: 'passed' },
  refused: { actor: 'refused', name: 'refused', why: 'refused, as nothing was listening' },
  timeout: { actor: 'timeout', name: 'timed out', why: 'timed out' },
  503: { actor: 'stale', name: '503', why: '503, as the main loop had not checked in' },
};

/** Object keys that are numbers come first, so the legend's order is spelled out. */
export const KEY = (['passed', 'refused', 'timeout', '503'] as const).map((name) => OUTCOMES[name]);

export function describeProbe({ kind, outcome, sentMs, tookMs }: ProbeRecord): string {
  const took = tookMs > 0 ? `, after ${formatReading(tookMs, 'ms')}` : '';
  return `${formatClock(sentMs)} ${kind} probe: ${OUTCOMES[outcome].why}${took}`;
}
