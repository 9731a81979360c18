// When things were rolled out. The controllers do not keep it, as they have no use for it.
import type { Lookup } from '../../engine/port.ts';
import type { Scope } from '../../engine/scope.ts';
import { agentRollout } from '../lists/agent-rollout.ts';
import { operator } from '../lists/operator.ts';
import { podTable } from '../pods/pod-table.ts';
import { OLDER_THAN_RUN } from '../pods/pod.ts';
import { deployment } from '../workloads/deployment.ts';

export interface RolloutHistory {
  /** When each of a workload's revisions was made, oldest first. */
  revisedMs(workload: string): number[];
  agentCreatedMs(): number;
  agentPodCreatedMs(node: number): number;
}

export function recordRollouts(scope: Scope, parts: Lookup): RolloutHistory {
  const state = scope.state(() => ({
    revisedMs: new Map<string, number[]>(),
    agentCreatedMs: OLDER_THAN_RUN,
    agentPodCreatedMs: new Map<number, number>(),
  }));
  const revisedMs = (name: string): number[] => state.revisedMs.get(name) ?? [OLDER_THAN_RUN];

  for (const { template } of parts.use(podTable).workloads) {
    const { name, instance } = template;
    if (!instance) continue;
    parts
      .find(deployment, instance)
      ?.revised.on(() => state.revisedMs.set(name, [...revisedMs(name), scope.nowMs]));
  }
  parts.find(operator)?.accepted.on((command) => {
    if (command === 'apply') state.agentCreatedMs = scope.nowMs;
  });
  parts.find(agentRollout)?.podCreated.on((node) => state.agentPodCreatedMs.set(node, scope.nowMs));

  return {
    revisedMs,
    agentCreatedMs: () => state.agentCreatedMs,
    agentPodCreatedMs: (node) => state.agentPodCreatedMs.get(node) ?? OLDER_THAN_RUN,
  };
}
