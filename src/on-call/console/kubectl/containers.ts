import type { NodeFacts } from '../../../cluster/monitoring/snapshot.ts';
import { FOUNDED_MS } from '../clock.ts';

/** One run of calico-node's container. */
export interface Instance {
  startedMs: number;
  /** Infinity while it runs. */
  finishedMs: number;
}

/** Those of the node's present pod, oldest first. */
export function instancesOf({ pod, podCreatedMs }: NodeFacts): Instance[] {
  const instances: Instance[] = [];
  for (const { phase, fromMs } of pod.stretches) {
    if (fromMs < podCreatedMs || (phase !== 'starting' && phase !== 'back-off')) continue;
    const latest = instances.at(-1);
    if (latest) latest.finishedMs = Math.min(latest.finishedMs, fromMs);
    if (phase === 'starting') {
      instances.push({ startedMs: fromMs > 0 ? fromMs : FOUNDED_MS, finishedMs: Infinity });
    }
  }
  return instances;
}

export const lastEnded = (instances: Instance[]): Instance | undefined =>
  instances.findLast(({ finishedMs }) => finishedMs < Infinity);
