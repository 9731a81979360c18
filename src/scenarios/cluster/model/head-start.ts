// The cluster is older than the run, so its heartbeats are already out of step when it begins.
import type { Scope } from '../../../engine/scope.ts';

/** Both of the kubelet's loops wake about this often. */
const LOOP_PERIOD_MS = 10_000;

export interface HeadStart {
  /** Returns when the node last reported. */
  give(node: number): number;
  cancel(node: number): void;
}

export function createHeadStart(
  scope: Scope,
  nodes: number,
  reportSpreadMs: number,
  resume: (node: number, lastReportMs: number) => void,
): HeadStart {
  const draws = scope.random('phase');
  const lastReportMs = scope.state(() => new Float64Array(nodes));
  const wake = scope.timers('wake', nodes, (node) => resume(node, lastReportMs[node]));
  return {
    give(node) {
      wake.after(draws.between(0, LOOP_PERIOD_MS), node);
      return (lastReportMs[node] = -draws.between(0, reportSpreadMs));
    },
    cancel: (node) => wake.cancel(node),
  };
}
