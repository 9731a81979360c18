import { poissonGapMs } from '../../engine/distributions.ts';
import type { Scope } from '../../engine/scope.ts';
import { forEachNode } from '../nodes/each-node.ts';

/**
 * A Poisson process on each node. Call the result at the start and after any change of settings:
 * it draws the next arrivals again only if the rate has changed.
 */
export function createArrivals(
  scope: Scope,
  nodes: number,
  perSecond: () => number,
  arrive: (node: number) => void,
): () => void {
  const state = scope.state(() => ({ perSecond: 0 }), 'rate');
  const gaps = scope.random('arrivals', nodes);
  const schedule = (node: number): void =>
    next.after(poissonGapMs(state.perSecond, gaps, node), node);
  const next = scope.timers('arrival', nodes, (node) => {
    schedule(node);
    arrive(node);
  });
  return () => {
    if (perSecond() === state.perSecond) return;
    state.perSecond = perSecond();
    forEachNode(nodes, schedule);
  };
}
