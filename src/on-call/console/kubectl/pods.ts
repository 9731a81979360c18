// The pods that stand for the simulation's workloads.
import { generateName, podNameOf } from '../../../cluster/pods/pod-names.ts';
import type { NodeFacts, Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import { formatAge } from '../../../stages/probes/age.ts';
import { apiTimeAt, epochSecondsAt, FOUNDED_MS } from '../clock.ts';
import { createdMs, nodeName } from '../machines.ts';
import { compare } from '../shell/filters.ts';
import { didYouMean } from '../shell/refusal.ts';
import { isInScope, notFound, type Listing, type Request } from './request.ts';

export interface Pod {
  name: string;
  namespace: 'default' | 'kube-system';
  /** Also the name of its one container. */
  app: 'calico-node' | 'web' | 'batch' | 'report' | 'orders' | 'orders-db' | 'kube-apiserver';
  /** The control plane and the orders service run outside the simulated nodes. */
  node?: NodeFacts;
  createdMs: number;
  isReady: boolean;
  status: 'Running' | 'CrashLoopBackOff';
  restarts: number;
  requestCores?: number;
  /** Where the simulation measures it. */
  usedCores?: number;
}

const STEADY = {
  namespace: 'default',
  createdMs: FOUNDED_MS,
  isReady: true,
  status: 'Running',
  restarts: 0,
} as const;

const SERVICES: Pod[] = [
  { ...STEADY, app: 'orders', name: generateName('orders-6d5f7c9b8', 0) },
  { ...STEADY, app: 'orders-db', name: 'orders-db-0' },
  { ...STEADY, app: 'kube-apiserver', name: 'kube-apiserver', namespace: 'kube-system' },
];

export const hostOf = ({ node }: Pod): string => (node ? nodeName(node.index) : '<unknown>');

export function podsOn(node: NodeFacts, { requestCores }: Snapshot): Pod[] {
  const { index, cpu, pod } = node;
  // The node controller marks a silent node's pods as not ready.
  const isReady = node.reportedCondition !== 'Unknown';
  const local = { ...STEADY, node, createdMs: createdMs(node), isReady };
  const steady = (app: Pod['app'], requestCores: number, usedCores: number): Pod => ({
    ...local,
    ...{ app, name: generateName(app, index), requestCores, usedCores },
  });
  return [
    steady('web', requestCores.app, cpu.app),
    steady('batch', requestCores.neighbours, cpu.neighbours),
    ...node.cgroups.cronPods.map(({ id, startedMs }): Pod => ({
      ...local,
      app: 'report',
      name: generateName(`report-${epochSecondsAt(startedMs)}`, `${index}/${id}`),
      createdMs: startedMs,
    })),
    {
      ...steady('calico-node', pod.container.requestCores, cpu.calico),
      name: podNameOf(node),
      namespace: 'kube-system',
      createdMs: node.podCreatedMs < 0 ? FOUNDED_MS : node.podCreatedMs,
      isReady: isReady && pod.container.isReady,
      status: node.calico === 'back-off' ? 'CrashLoopBackOff' : 'Running',
      restarts: pod.container.restarts,
    },
  ];
}

export function allPods(cluster: Snapshot): Pod[] {
  return [...SERVICES, ...cluster.nodes.flatMap((node) => podsOn(node, cluster))].sort(
    (a, b) => compare(a.namespace, b.namespace) || compare(a.name, b.name),
  );
}

/** With no names, all that are in scope. To save typing, a name needs no `-n`. */
export function selectPods(request: Request, names: string[]): Pod[] {
  const pods = allPods(request.cluster);
  if (names.length === 0) return pods.filter(({ namespace }) => isInScope(request, namespace));
  return names.map((name) => {
    const pod = pods.find((pod) => pod.name === name);
    if (!pod) {
      const known = pods.map((pod) => pod.name);
      throw notFound('pods', name, didYouMean(name, known) ?? 'kubectl get pods -A lists them.');
    }
    if (request.options.namespace && !isInScope(request, pod.namespace)) {
      throw notFound('pods', name, `It is in the namespace ${pod.namespace}.`);
    }
    return pod;
  });
}

export function listPod(pod: Pod, { timeMs }: Snapshot): Listing {
  const { name, namespace } = pod;
  return {
    name,
    namespace,
    cells: {
      NAME: name,
      READY: `${Number(pod.isReady)}/1`,
      STATUS: pod.status,
      RESTARTS: pod.restarts,
      AGE: formatAge(timeMs - pod.createdMs),
    },
    wideCells: { NODE: hostOf(pod) },
    paths: {
      '.metadata.name': name,
      '.metadata.namespace': namespace,
      '.metadata.creationTimestamp': apiTimeAt(pod.createdMs),
      '.spec.nodeName': hostOf(pod),
      // A crash loop is a container's state: its pod is still Running.
      '.status.phase': 'Running',
      '.status.containerStatuses[0].ready': String(pod.isReady),
      '.status.containerStatuses[0].restartCount': pod.restarts,
    },
  };
}
