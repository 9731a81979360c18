// Pods, as the API server has them.
import { t } from '../../../base/messages.ts';
import type { NodeFacts, PodFacts, Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import { NO_NODE } from '../../../cluster/pods/pod.ts';
import { formatAge } from '../../../stages/probes/age.ts';
import { apiTimeAt, FOUNDED_MS } from '../clock.ts';
import { nodeName } from '../node-facts.ts';
import { compare } from '../shell/filters.ts';
import { didYouMean } from '../shell/refusal.ts';
import { isInScope, notFound, type Listing, type Request } from './request.ts';

export const nodeOf = (pod: PodFacts, { nodes }: Snapshot): NodeFacts | undefined =>
  nodes.find(({ index }) => index === pod.node);

export const hostOf = ({ node }: PodFacts): string =>
  node === NO_NODE ? '<unknown>' : nodeName(node);

/** The first pods and containers start with the run, in a cluster that is days old. */
export const sinceMs = (timeMs: number): number => (timeMs > 0 ? timeMs : FOUNDED_MS);

/** The node controller marks a silent node's pods as not ready. */
export const isReady = (pod: PodFacts, cluster: Snapshot): boolean =>
  pod.isReady && nodeOf(pod, cluster)?.reportedCondition !== 'Unknown';

/** No kubelet is left to report that a node's containers have gone down with it. */
export function statusOf({ state, lastExit }: PodFacts): string {
  if (state === 'waiting') return 'ContainerCreating';
  if (state === 'back-off') return 'CrashLoopBackOff';
  return state === 'terminated' && lastExit?.reason === 'OOMKilled' ? 'OOMKilled' : 'Running';
}

/** A crash loop is a container's state: its pod is still Running. */
export const phaseOf = ({ state }: PodFacts): string =>
  state === 'waiting' ? 'Pending' : 'Running';

export const allPods = ({ pods }: Snapshot): PodFacts[] =>
  pods.toSorted((a, b) => compare(a.namespace, b.namespace) || compare(a.name, b.name));

export const podsOn = ({ index }: NodeFacts, cluster: Snapshot): PodFacts[] =>
  allPods(cluster).filter(({ node }) => node === index);

/** With no names, all that are in scope. To save typing, a name needs no `-n`. */
export function selectPods(request: Request, names: string[]): PodFacts[] {
  const pods = allPods(request.cluster);
  if (names.length === 0) return pods.filter(({ namespace }) => isInScope(request, namespace));
  return names.map((name) => {
    const pod = pods.find((pod) => pod.name === name);
    if (!pod) {
      const known = pods.map((pod) => pod.name);
      throw notFound('pods', name, didYouMean(name, known) ?? 'kubectl get pods -A lists them.');
    }
    if (request.options.namespace && !isInScope(request, pod.namespace)) {
      throw notFound('pods', name, t(`It is in the namespace ${pod.namespace}.`));
    }
    return pod;
  });
}

export function listPod(pod: PodFacts, cluster: Snapshot): Listing {
  const { name, namespace } = pod;
  return {
    name,
    namespace,
    cells: {
      NAME: name,
      READY: `${Number(isReady(pod, cluster))}/1`,
      STATUS: statusOf(pod),
      RESTARTS: pod.restarts,
      AGE: formatAge(cluster.timeMs - sinceMs(pod.createdMs)),
    },
    wideCells: { NODE: hostOf(pod) },
    paths: {
      '.metadata.name': name,
      '.metadata.namespace': namespace,
      '.metadata.creationTimestamp': apiTimeAt(sinceMs(pod.createdMs)),
      '.spec.nodeName': hostOf(pod),
      '.status.phase': phaseOf(pod),
      '.status.containerStatuses[0].ready': String(isReady(pod, cluster)),
      '.status.containerStatuses[0].restartCount': pod.restarts,
    },
  };
}
