// What the tools say of a pod, whichever way it is asked.
import type {
  ApiServerFacts,
  NodeFacts,
  PodFacts,
  Snapshot,
} from '../../cluster/monitoring/snapshot.ts';
import { NO_NODE, type ExitReason } from '../../cluster/pods/pod.ts';
import { FOUNDED_MS } from './clock.ts';
import { controlPlaneAddress, controlPlaneName, ipAddress, nodeName } from './node-facts.ts';
import { compare } from './shell/sort.ts';

/** A kill that the process does not heed ends in SIGKILL, as an OOM kill does. */
export const EXITS: Record<ExitReason, { reason: string; exitCode: number }> = {
  OOMKilled: { reason: 'OOMKilled', exitCode: 137 },
  Killed: { reason: 'Error', exitCode: 137 },
  NodeDown: { reason: 'Error', exitCode: 255 },
  Deleted: { reason: 'Completed', exitCode: 0 },
};

/** One run of a pod's container. */
export interface Container {
  pod: PodFacts;
  /** How many came before it. */
  attempt: number;
  startedMs: number;
  exit?: { reason: ExitReason; finishedMs: number; memoryLimitMb?: number };
}

export const nodeOf = (pod: PodFacts, { nodes }: Snapshot): NodeFacts | undefined =>
  nodes.find(({ index }) => index === pod.node);

export const serverOf = (pod: PodFacts, { controlPlane }: Snapshot): ApiServerFacts | undefined =>
  controlPlane.servers.find(({ podName }) => podName === pod.name);

/** Nothing for a pod whose machine is not simulated. */
export function hostOf(pod: PodFacts, cluster: Snapshot): string | undefined {
  if (serverOf(pod, cluster)) return controlPlaneName(pod.slot);
  return pod.node === NO_NODE ? undefined : nodeName(pod.node);
}

/** Made from its workload, its node and its slot, so that it keeps it and no other has it. */
export function addressOf(pod: PodFacts, cluster: Snapshot): string | undefined {
  if (pod.state === 'waiting') return undefined;
  if (serverOf(pod, cluster)) return controlPlaneAddress(pod.slot);
  if (pod.app === 'calico-node') return ipAddress(pod.node);
  const workload = cluster.workloads.findIndex(({ name }) => name === pod.app);
  const subnet = pod.node + 1;
  return `100.${96 + 2 * workload + (subnet >> 8)}.${subnet % 256}.${2 + (pod.slot % 250)}`;
}

/** The first pods and containers start with the run, in a cluster that is days old. */
export const sinceMs = (timeMs: number): number => (timeMs > 0 ? timeMs : FOUNDED_MS);

/** No kubelet is left to report that a node's containers have gone down with it. */
export const isLostWithNode = ({ state, lastExit }: PodFacts): boolean =>
  state === 'terminated' && lastExit?.reason === 'NodeDown';

/** As its kubelet last reported, which is what the READY column counts. */
export const isContainerReady = (pod: PodFacts): boolean => pod.isReady || isLostWithNode(pod);

/** Its Ready condition, which the node controller takes away when the node is not Ready. */
export const isReady = (pod: PodFacts, cluster: Snapshot): boolean =>
  isContainerReady(pod) && (nodeOf(pod, cluster)?.reportedCondition ?? 'Ready') === 'Ready';

/** Oldest first. Only an API server's machine remembers more than the one before. */
export function containersOf(pod: PodFacts, cluster: Snapshot): Container[] {
  const exits = serverOf(pod, cluster)?.exits ?? (pod.lastExit ? [pod.lastExit] : []);
  const runs = [
    ...exits.map((exit) => ({ startedMs: exit.startedMs, exit })),
    ...(pod.state === 'running' ? [{ startedMs: pod.startedMs }] : []),
  ];
  return runs.map((run, at) => ({ ...run, pod, attempt: pod.restarts - (runs.length - 1 - at) }));
}

export const podsOn = ({ index }: NodeFacts, { pods }: Snapshot): PodFacts[] =>
  pods
    .filter(({ node }) => node === index)
    .sort((a, b) => compare(a.namespace, b.namespace) || compare(a.name, b.name));

export const podsOf = ({ name }: { name: string }, { pods }: Snapshot): PodFacts[] =>
  pods.filter(({ app }) => app === name);
