import { range } from 'd3';
import { autoscaler } from '../../../cluster/control-plane/autoscaler.ts';
import { agentRollout } from '../../../cluster/lists/agent-rollout.ts';
import { journal } from '../../../cluster/monitoring/journal.ts';
import { TELEMETRY_AGENT, type WorkloadFacts } from '../../../cluster/monitoring/snapshot.ts';
import { nodeTable } from '../../../cluster/nodes/node-table.ts';
import { podTable } from '../../../cluster/pods/pod-table.ts';
import { OLDER_THAN_RUN } from '../../../cluster/pods/pod.ts';
import type { Workload } from '../../../cluster/pods/workload.ts';
import { deployment } from '../../../cluster/workloads/deployment.ts';
import { boundsOf } from '../../../cluster/workloads/rolling-update.ts';
import type { Lookup } from '../../../engine/port.ts';
import { agentNamespaceOf } from './control-plane-facts.ts';

const unrevised = (
  createdMs: number,
  replicas: number,
): Pick<WorkloadFacts, 'createdMs' | 'replicas' | 'revisions'> => ({
  createdMs,
  replicas,
  revisions: [{ createdMs, replicas }],
});

function autoscalerOf({ find }: Lookup, instance?: string): WorkloadFacts['autoscaler'] {
  const scaler = find(autoscaler, instance);
  if (!scaler?.settings.enabled) return undefined;
  const { targetCpuPercent, minReplicas, maxReplicas } = scaler.settings;
  return { targetCpuPercent, minReplicas, maxReplicas, seenCpuPercent: scaler.seenPercent() };
}

function factsOf(parts: Lookup, workload: Workload): WorkloadFacts {
  const { name, namespace, kind, instance } = workload.template;
  const controller = instance && parts.find(deployment, instance);
  if (!controller)
    return { name, namespace, kind, ...unrevised(OLDER_THAN_RUN, workload.slots().length) };
  const { maxSurge, maxUnavailable, minReady: minReadyMs } = controller.settings;
  const replicas = controller.replicas();
  const unfinished = controller.isStalled() ? 'stalled' : 'progressing';
  return {
    ...{ name, namespace, kind, replicas },
    createdMs: OLDER_THAN_RUN,
    revisions: parts
      .use(journal)
      .rollouts.revisedMs(name)
      .map((createdMs, at) => ({ createdMs, replicas: controller.sizeOf(at + 1) })),
    rollout: {
      ...{ maxSurge, maxUnavailable, minReadyMs },
      state: controller.isRollingOut() ? unfinished : 'complete',
      fewestAvailable: replicas - boundsOf(replicas, maxSurge, maxUnavailable).unavailable,
    },
    autoscaler: autoscalerOf(parts, instance),
  };
}

function telemetryAgent(parts: Lookup): WorkloadFacts[] {
  if (!parts.find(agentRollout)?.isWanted()) return [];
  const { count, exists } = parts.use(nodeTable);
  const createdMs = parts.use(journal).rollouts.agentCreatedMs();
  return [
    {
      name: TELEMETRY_AGENT,
      namespace: agentNamespaceOf(parts),
      kind: 'DaemonSet',
      ...unrevised(createdMs, range(count()).filter(exists).length),
    },
  ];
}

export function workloadFactsOf(parts: Lookup): WorkloadFacts[] {
  const { workloads } = parts.use(podTable);
  return [...workloads.map((workload) => factsOf(parts, workload)), ...telemetryAgent(parts)];
}
