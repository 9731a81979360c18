// Deployments, ReplicaSets, DaemonSets and StatefulSets.
import type { PodFacts, Snapshot, WorkloadFacts } from '../../../../cluster/monitoring/snapshot.ts';
import { identifierOf } from '../../identifiers.ts';
import type { Cell } from '../../layout.ts';
import { isReady, podsOf } from '../../pod-facts.ts';
import { containerSpecOf, imageOf, podLabelsOf } from './container-spec.ts';
import { ageOf, formatLabels, metadataOf, NONE, statusOf } from './resource.ts';
import type { ApiObject, ResourceType } from './resource.ts';

const HASH_LENGTH = 10;

/** A workload, or one revision of a Deployment, with its pods counted. */
export interface Controller extends Pick<
  WorkloadFacts,
  'name' | 'namespace' | 'createdMs' | 'replicas'
> {
  workload: WorkloadFacts;
  revision: number;
  /** Those that are not terminating. */
  pods: PodFacts[];
  ready: number;
  updated: number;
}

function counted(
  workload: WorkloadFacts,
  revision: number,
  pods: PodFacts[],
  cluster: Snapshot,
): Controller {
  const live = pods.filter(({ isTerminating }) => !isTerminating);
  const { name, namespace, createdMs, replicas } = workload;
  return {
    ...{ name, namespace, createdMs, replicas, workload, revision, pods: live },
    ready: live.filter((pod) => isReady(pod, cluster)).length,
    updated: live.filter((pod) => pod.revision === revision).length,
  };
}

const controllersOf = (kind: WorkloadFacts['kind'], cluster: Snapshot): Controller[] =>
  cluster.workloads
    .filter((workload) => workload.kind === kind)
    .map((each) => counted(each, each.revisions.length, podsOf(each, cluster), cluster));

/** Oldest first. */
export const replicaSetsOf = (workload: WorkloadFacts, cluster: Snapshot): Controller[] =>
  workload.revisions.map((set, at) => {
    const pods = podsOf(workload, cluster).filter(({ revision }) => revision === at + 1);
    const name = `${workload.name}-${identifierOf(`${workload.name}/${at}`, HASH_LENGTH)}`;
    return { ...counted(workload, at + 1, pods, cluster), ...set, name };
  });

const PROGRESS = {
  complete: { status: 'True', reason: 'NewReplicaSetAvailable' },
  progressing: { status: 'True', reason: 'ReplicaSetUpdated' },
  stalled: { status: 'False', reason: 'ProgressDeadlineExceeded' },
};

export function deploymentConditionsOf({
  workload: { rollout },
  ready,
}: Controller): Record<string, string>[] {
  if (!rollout) return [];
  const isAvailable = ready >= rollout.fewestAvailable;
  const reason = isAvailable ? 'MinimumReplicasAvailable' : 'MinimumReplicasUnavailable';
  return [
    { type: 'Available', status: statusOf(isAvailable), reason },
    { type: 'Progressing', ...PROGRESS[rollout.state] },
  ];
}

function objectOf(controller: Controller, spec: object, status: object): ApiObject {
  const { workload, pods, revision } = controller;
  const labels = podLabelsOf(workload.name, workload.namespace);
  // The snapshot has no templates, so one of its pods stands for them all.
  const containers = pods.slice(0, 1).map((pod) => containerSpecOf(pod, revision));
  return {
    metadata: metadataOf(controller, labels),
    spec: {
      ...spec,
      selector: { matchLabels: { app: workload.name } },
      template: { metadata: { labels }, spec: { containers } },
    },
    status,
  };
}

const replicaStatusOf = ({ pods, ready }: Controller): object => ({
  availableReplicas: ready,
  readyReplicas: ready,
  replicas: pods.length,
});

const wideCellsOf = ({ workload: { name }, revision }: Controller): Record<string, Cell> => ({
  CONTAINERS: name,
  IMAGES: imageOf(name, revision),
  SELECTOR: formatLabels({ app: name }),
});

export const DEPLOYMENTS: ResourceType<Controller> = {
  kind: 'Deployment',
  apiVersion: 'apps/v1',
  names: ['deployments', 'deploy'],
  list: (cluster) => controllersOf('Deployment', cluster),
  objectOf(each) {
    const { rollout } = each.workload;
    const strategy = rollout && {
      rollingUpdate: { maxSurge: rollout.maxSurge, maxUnavailable: rollout.maxUnavailable },
      type: 'RollingUpdate',
    };
    const conditions = deploymentConditionsOf(each);
    const status = { conditions, ...replicaStatusOf(each), updatedReplicas: each.updated };
    return objectOf(each, { replicas: each.replicas, strategy }, status);
  },
  rowOf: (each, cluster) => ({
    cells: {
      NAME: each.name,
      READY: `${each.ready}/${each.replicas}`,
      'UP-TO-DATE': each.updated,
      AVAILABLE: each.ready,
      AGE: ageOf(each.createdMs, cluster),
    },
    wideCells: wideCellsOf(each),
  }),
};

export const REPLICA_SETS: ResourceType<Controller> = {
  kind: 'ReplicaSet',
  apiVersion: 'apps/v1',
  names: ['replicasets', 'rs'],
  selectableFields: ['status.replicas'],
  list: (cluster) =>
    DEPLOYMENTS.list(cluster).flatMap(({ workload }) => replicaSetsOf(workload, cluster)),
  objectOf: (each) => objectOf(each, { replicas: each.replicas }, replicaStatusOf(each)),
  rowOf: (each, cluster) => ({
    cells: {
      NAME: each.name,
      DESIRED: each.replicas,
      CURRENT: each.pods.length,
      READY: each.ready,
      AGE: ageOf(each.createdMs, cluster),
    },
    wideCells: wideCellsOf(each),
  }),
};

export const DAEMON_SETS: ResourceType<Controller> = {
  kind: 'DaemonSet',
  apiVersion: 'apps/v1',
  names: ['daemonsets', 'ds'],
  list: (cluster) => controllersOf('DaemonSet', cluster),
  objectOf: (each) =>
    objectOf(
      each,
      {},
      {
        currentNumberScheduled: each.pods.length,
        desiredNumberScheduled: each.replicas,
        numberAvailable: each.ready,
        numberReady: each.ready,
        updatedNumberScheduled: each.updated,
      },
    ),
  rowOf: (each, cluster) => ({
    cells: {
      NAME: each.name,
      DESIRED: each.replicas,
      CURRENT: each.pods.length,
      READY: each.ready,
      'UP-TO-DATE': each.updated,
      AVAILABLE: each.ready,
      'NODE SELECTOR': NONE,
      AGE: ageOf(each.createdMs, cluster),
    },
    wideCells: wideCellsOf(each),
  }),
};

export const STATEFUL_SETS: ResourceType<Controller> = {
  kind: 'StatefulSet',
  apiVersion: 'apps/v1',
  names: ['statefulsets', 'sts'],
  list: (cluster) => controllersOf('StatefulSet', cluster),
  objectOf: REPLICA_SETS.objectOf,
  rowOf: (each, cluster) => ({
    cells: {
      NAME: each.name,
      READY: `${each.ready}/${each.replicas}`,
      AGE: ageOf(each.createdMs, cluster),
    },
    wideCells: wideCellsOf(each),
  }),
};
