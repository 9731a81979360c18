// After k8s.io/component-helpers' apimachinery/lease/controller.go.
import type { Scope } from '../../engine/scope.ts';
import { SUCCEEDED, type Channel } from '../control-plane/api-channel.ts';
import { jitter } from './jitter.ts';

export const LEASE_JITTER = 0.04;
const WRITES_PER_ROUND = 5;
const FIRST_BACKOFF_MS = 200;
const MAX_BACKOFF_MS = 7000;

export interface Renewer {
  start(node: number): void;
  stop(node: number): void;
  /** -Infinity before the first renewal, and Infinity while renewal is taken for granted. */
  renewedMs(node: number): number;
  /** In the whole cluster, so far. */
  renewals(): number;
}

export function renewEachLease(
  scope: Scope,
  nodes: number,
  intervalMs: number,
  api: Channel,
): Renewer {
  const state = scope.state(() => ({
    renewedMs: new Float64Array(nodes).fill(-Infinity),
    failedWrites: new Uint8Array(nodes),
    backoffMs: new Uint16Array(nodes),
    renewals: 0,
  }));
  const sleeps = scope.random('sleep', nodes);

  const wake = scope.timers('wake', nodes, (node) => {
    state.failedWrites[node] = 0;
    write(node);
  });

  function write(node: number): void {
    api.call(node, 'lease-write', written.for(node));
  }

  // Five writes back to back, then reads until one succeeds, then five more writes.
  const written = scope.event((node, outcome) => {
    if (outcome === SUCCEEDED) {
      state.renewedMs[node] = scope.nowMs;
      state.renewals += 1;
      return sleep(node);
    }
    const failures = ++state.failedWrites[node];
    if (failures === WRITES_PER_ROUND) fetchLease(node);
    else if (failures === 2 * WRITES_PER_ROUND) sleep(node);
    else write(node);
  });

  function fetchLease(node: number): void {
    state.failedWrites[node] = WRITES_PER_ROUND;
    state.backoffMs[node] = FIRST_BACKOFF_MS;
    read(node);
  }

  function read(node: number): void {
    api.call(node, 'read', fetched.for(node));
  }

  const backoff = scope.timers('backoff', nodes, read);
  const fetched = scope.event((node, outcome) => {
    if (outcome === SUCCEEDED) return write(node);
    backoff.after(state.backoffMs[node], node);
    state.backoffMs[node] = Math.min(2 * state.backoffMs[node], MAX_BACKOFF_MS);
  });

  function sleep(node: number): void {
    wake.after(jitter(intervalMs, LEASE_JITTER, sleeps.next(node)), node);
  }

  return {
    // A new process holds no lease to update, so it begins with the read.
    start: fetchLease,
    stop(node) {
      wake.cancel(node);
      backoff.cancel(node);
      api.cancel(node);
    },
    renewedMs: (node) => state.renewedMs[node],
    renewals: () => state.renewals,
  };
}
