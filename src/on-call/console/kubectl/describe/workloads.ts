// Controllers, autoscalers and Services. Their events are not simulated, so that section is left out.
import type { Snapshot } from '../../../../cluster/monitoring/snapshot.ts';
import { describeTimeAt } from '../../clock.ts';
import { fields, section, underlined, type Cell } from '../../layout.ts';
import { sinceMs } from '../../pod-facts.ts';
import { seenOf, type Autoscaler } from '../resources/autoscalers.ts';
import { imageOf } from '../resources/container-spec.ts';
import { formatLabels, NONE } from '../resources/resource.ts';
import { readyEndpointsOf, type Service } from '../resources/services.ts';
import { deploymentConditionsOf, replicaSetsOf, type Controller } from '../resources/workloads.ts';
import { describeContainerSpec } from './pod.ts';

const identityOf = (
  object: Pick<Controller, 'name' | 'namespace' | 'createdMs'>,
): Record<string, Cell> => ({
  Name: object.name,
  Namespace: object.namespace,
  CreationTimestamp: describeTimeAt(sinceMs(object.createdMs)),
});

function withTemplate(controller: Controller, status: Record<string, Cell>): string[] {
  const { workload, revision, pods } = controller;
  const selector = formatLabels({ app: workload.name });
  const container = [
    ...fields({ Image: imageOf(workload.name, revision) }),
    ...pods.slice(0, 1).flatMap(describeContainerSpec),
  ];
  return [
    ...fields({ ...identityOf(controller), Selector: selector, ...status }),
    ...section('Pod Template', [
      ...fields({ Labels: selector }),
      ...section('Containers', section(workload.name, container)),
    ]),
  ];
}

export function describeDeployment(deployment: Controller, cluster: Snapshot): string[] {
  const { workload, revision, replicas, updated, pods, ready } = deployment;
  const { rollout } = workload;
  const unavailable = Math.max(replicas, pods.length) - ready;
  const conditions = deploymentConditionsOf(deployment).map(({ type, status, reason }) => [
    type,
    status,
    reason,
  ]);
  const sets = replicaSetsOf(workload, cluster).map(
    (set) => `${set.name} (${set.pods.length}/${set.replicas} replicas created)`,
  );
  return [
    ...withTemplate(deployment, {
      Annotations: `deployment.kubernetes.io/revision: ${revision}`,
      Replicas: `${replicas} desired | ${updated} updated | ${pods.length} total | ${ready} available | ${unavailable} unavailable`,
      ...(rollout && {
        StrategyType: 'RollingUpdate',
        MinReadySeconds: rollout.minReadyMs / 1000,
        RollingUpdateStrategy: `${rollout.maxUnavailable} max unavailable, ${rollout.maxSurge} max surge`,
      }),
    }),
    ...(rollout ? section('Conditions', underlined(['Type', 'Status', 'Reason'], conditions)) : []),
    ...fields({
      OldReplicaSets: sets.slice(0, -1).join(', ') || NONE,
      NewReplicaSet: sets.at(-1)!,
    }),
  ];
}

export const describeDaemonSet = (set: Controller): string[] =>
  withTemplate(set, {
    'Desired Number of Nodes Scheduled': set.replicas,
    'Current Number of Nodes Scheduled': set.pods.length,
    'Number of Nodes Scheduled with Available Pods': set.ready,
  });

/** A StatefulSet's is the same. */
export const describeReplicaSet = (set: Controller): string[] =>
  withTemplate(set, { Replicas: `${set.pods.length} current / ${set.replicas} desired` });

export const describeAutoscaler = (autoscaler: Autoscaler): string[] =>
  fields({
    ...identityOf(autoscaler),
    Reference: `${autoscaler.kind}/${autoscaler.name}`,
    Metrics: '( current / target )',
    '  resource cpu on pods': `${seenOf(autoscaler)} / ${autoscaler.targetCpuPercent}%`,
    'Min replicas': autoscaler.minReplicas,
    'Max replicas': autoscaler.maxReplicas,
    'Deployment pods': `${autoscaler.replicas} desired`,
  });

export const describeService = (service: Service, cluster: Snapshot): string[] =>
  fields({
    Name: service.name,
    Namespace: service.namespace,
    Selector: formatLabels(service.selector),
    Type: 'ClusterIP',
    IP: service.address,
    Port: `<unset>  ${service.port}/TCP`,
    TargetPort: `${service.targetPort}/TCP`,
    Endpoints: readyEndpointsOf(service, cluster),
  });
