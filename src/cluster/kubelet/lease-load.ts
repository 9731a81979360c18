import type { Scope } from '../../engine/scope.ts';
import { meanJitter } from './jitter.ts';
import { LEASE_JITTER, type Renewer } from './lease-loop.ts';

const RENEWING = Infinity;

/** The lease loops of a healthy cluster as their mean rate, at no cost in events. */
export function standInForLeases(
  scope: Scope,
  nodes: number,
  intervalMs: number,
  setRate: (perSecond: number) => void,
): Renewer {
  const meanIntervalMs = meanJitter(intervalMs, LEASE_JITTER);
  const state = scope.state(() => ({ renewedMs: new Float64Array(nodes).fill(-Infinity) }));
  const renewing = scope.unchartedGauge('renewing');
  const lastRenewals = scope.random('last-renewal');

  function count(change: number): void {
    renewing.add(change);
    setRate((renewing.value * 1000) / meanIntervalMs);
  }

  return {
    start(node) {
      state.renewedMs[node] = RENEWING;
      count(1);
    },
    stop(node) {
      if (state.renewedMs[node] !== RENEWING) return;
      state.renewedMs[node] = scope.nowMs - lastRenewals.between(0, meanIntervalMs);
      count(-1);
    },
    renewedMs: (node) => state.renewedMs[node],
    renewals: () => renewing.integral() / meanIntervalMs,
  };
}
