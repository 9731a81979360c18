// Pods, as the API server has them.
import type { PodFacts, Snapshot } from '../../../../cluster/monitoring/snapshot.ts';
import { formatAge } from '../../../../stages/probes/age.ts';
import { apiTimeAt } from '../../clock.ts';
import {
  addressOf,
  EXITS,
  hostOf,
  isContainerReady,
  isLostWithNode,
  isReady,
  sinceMs,
} from '../../pod-facts.ts';
import { containerSpecOf, podLabelsOf } from './container-spec.ts';
import { ageOf, metadataOf, NONE, statusOf, type ResourceType } from './resource.ts';

export interface ContainerState {
  waiting?: { reason: string };
  running?: { startedAt: string };
  terminated?: { exitCode: number; finishedAt: string; reason: string; startedAt: string };
}

export function statesOf(pod: PodFacts): Record<'state' | 'lastState', ContainerState> {
  const { state, lastExit } = pod;
  const running = { running: { startedAt: apiTimeAt(sinceMs(pod.startedMs)) } };
  if (isLostWithNode(pod)) return { state: running, lastState: {} };
  const exited = lastExit && {
    terminated: {
      ...EXITS[lastExit.reason],
      startedAt: apiTimeAt(sinceMs(lastExit.startedMs)),
      finishedAt: apiTimeAt(lastExit.finishedMs),
    },
  };
  if (state === 'terminated' && exited) return { state: exited, lastState: {} };
  const reason = state === 'back-off' ? 'CrashLoopBackOff' : 'ContainerCreating';
  return {
    state: state === 'running' ? running : { waiting: { reason } },
    lastState: exited ?? {},
  };
}

/** A crash loop is a container's state: its pod is still Running. */
export const phaseOf = ({ state }: PodFacts): string =>
  state === 'waiting' ? 'Pending' : 'Running';

export const podConditionsOf = (
  pod: PodFacts,
  cluster: Snapshot,
): { status: string; type: string }[] => [
  { status: statusOf(isReady(pod, cluster)), type: 'Ready' },
  { status: statusOf(isContainerReady(pod)), type: 'ContainersReady' },
];

function statusCell(pod: PodFacts): string {
  const { waiting, terminated } = statesOf(pod).state;
  return pod.isTerminating ? 'Terminating' : ((waiting ?? terminated)?.reason ?? 'Running');
}

function restartsCell(pod: PodFacts, { timeMs }: Snapshot): string {
  const { restarts, lastExit } = pod;
  if (restarts === 0 || !lastExit) return String(restarts);
  // For one that has only just exited, the restart before is when it started.
  const restartedMs = pod.state === 'terminated' ? lastExit.startedMs : lastExit.finishedMs;
  return `${restarts} (${formatAge(timeMs - restartedMs)} ago)`;
}

export const PODS: ResourceType<PodFacts> = {
  kind: 'Pod',
  apiVersion: 'v1',
  names: ['pods', 'po'],
  selectableFields: [
    ...['spec.nodeName', 'spec.restartPolicy', 'spec.schedulerName', 'spec.serviceAccountName'],
    ...['spec.hostNetwork', 'status.phase', 'status.podIP', 'status.nominatedNodeName'],
  ],
  list: ({ pods }) => pods,
  objectOf: (pod, cluster) => ({
    metadata: metadataOf(pod, podLabelsOf(pod.app, pod.namespace)),
    spec: { containers: [containerSpecOf(pod)], nodeName: hostOf(pod, cluster) },
    status: {
      conditions: podConditionsOf(pod, cluster),
      containerStatuses: [
        {
          name: pod.app,
          ready: isContainerReady(pod),
          restartCount: pod.restarts,
          ...statesOf(pod),
        },
      ],
      phase: phaseOf(pod),
      podIP: addressOf(pod, cluster),
      qosClass: pod.qos,
      startTime: apiTimeAt(sinceMs(pod.createdMs)),
    },
  }),
  rowOf: (pod, cluster) => ({
    cells: {
      NAME: pod.name,
      READY: `${Number(isContainerReady(pod))}/1`,
      STATUS: statusCell(pod),
      RESTARTS: restartsCell(pod, cluster),
      AGE: ageOf(pod.createdMs, cluster),
    },
    wideCells: { IP: addressOf(pod, cluster) ?? NONE, NODE: hostOf(pod, cluster) ?? '<unknown>' },
  }),
};
