// Ways to choose a pod. `random` is kube-proxy's iptables mode, and `two-choices` is Envoy's least request.
import { ln } from '../../engine/distributions.ts';
import type { Scope } from '../../engine/scope.ts';

export const BALANCERS = ['random', 'round-robin', 'two-choices', 'least-request'] as const;

/** It is given the slots to choose from, of which there is at least one. */
export type Choose = (pods: readonly number[]) => number;

interface View {
  slots: number;
  inFlight(slot: number): number;
  /** Above 0, and 1 for a pod that is to get its full share. */
  weight(slot: number): number;
}

export function createBalancers(
  scope: Scope,
  { slots, inFlight, weight }: View,
): Record<(typeof BALANCERS)[number], Choose> {
  const draws = scope.random('pod');
  const state = scope.state(() => ({ turn: 0, credit: new Float64Array(slots) }), 'turns');
  const anyPlace = (pods: readonly number[]): number => Math.floor(draws.between(0, pods.length));

  const random: Choose = (pods) => {
    for (;;) {
      const slot = pods[anyPlace(pods)];
      if (weight(slot) === 1 || draws.next() < weight(slot)) return slot;
    }
  };

  return {
    random,
    'round-robin'(pods) {
      for (;;) {
        state.turn = (state.turn + 1) % pods.length;
        const slot = pods[state.turn];
        state.credit[slot] += weight(slot);
        if (state.credit[slot] < 1) continue;
        state.credit[slot] -= 1;
        return slot;
      }
    },
    // The two may be the same pod, and a tie goes to the first.
    'two-choices'(pods) {
      const first = random(pods);
      const second = random(pods);
      return inFlight(second) < inFlight(first) ? second : first;
    },
    'least-request'(pods) {
      // From a random place, so that ties do not all go to one pod.
      const from = anyPlace(pods);
      const isWarming = pods.some((slot) => weight(slot) < 1);
      let [best, bestScore] = [0, -Infinity];
      for (let step = 0; step < pods.length; step++) {
        const slot = pods[(from + step) % pods.length];
        const share = weight(slot) / (inFlight(slot) + 1);
        // During slow start Envoy picks in proportion, as a race of exponential waits does.
        const score = isWarming ? ln(1 - draws.next()) / share : share;
        if (score > bestScore) [best, bestScore] = [slot, score];
      }
      return best;
    },
  };
}
