// A machine that ssh can reach, and what runs on it.
import type { NodeFacts, PodFacts, Snapshot, User } from '../../../cluster/monitoring/snapshot.ts';
import { FOUNDED_MS } from '../clock.ts';
import {
  bootedMs,
  busyCores,
  controlPlaneAddress,
  controlPlaneName,
  ipAddress,
  nodeName,
  usedMb,
} from '../node-facts.ts';
import { containersOf, podsOn, serverOf, type Container } from '../pod-facts.ts';
import type { Session } from '../session.ts';

export interface Machine {
  name: string;
  address: string;
  /** Absent on an API server's machine. */
  node?: NodeFacts;
  pods: PodFacts[];
  bootedMs: number;
  cores: number;
  busyCores: number;
  /** Where the simulation has it. */
  memory?: { totalMb: number; usedMb: number };
}

/** What a command that ssh has started can see. */
export type Host = Machine & Session;

export interface Process {
  pid: number;
  command: string;
  cores: number;
  /** The pod that it is in, if any. */
  pod?: string;
  /** Where the simulation measures it. */
  memoryMb?: number;
}

const machineOfNode = (node: NodeFacts, cluster: Snapshot): Machine => ({
  name: nodeName(node.index),
  address: ipAddress(node.index),
  node,
  pods: podsOn(node, cluster),
  bootedMs: bootedMs(node),
  cores: cluster.cores,
  busyCores: busyCores(node),
  memory: { totalMb: cluster.memoryMb, usedMb: usedMb(node) },
});

/** The server has it to itself, so the server's limit is all the memory that there is. */
const machineOfServer = (pod: PodFacts, { controlPlane }: Snapshot): Machine => ({
  name: controlPlaneName(pod.slot),
  address: controlPlaneAddress(pod.slot),
  pods: [pod],
  bootedMs: FOUNDED_MS,
  cores: controlPlane.cores,
  busyCores: pod.state === 'running' ? (pod.usedCores ?? 0) : 0,
  memory: pod.memoryLimitMb > 0 ? { totalMb: pod.memoryLimitMb, usedMb: pod.memoryMb } : undefined,
});

export const machinesOf = (cluster: Snapshot): Machine[] => [
  ...cluster.pods
    .filter((pod) => serverOf(pod, cluster))
    .map((pod) => machineOfServer(pod, cluster)),
  ...cluster.nodes.map((node) => machineOfNode(node, cluster)),
];

/** The systemd services, in the order in which they start. */
const COMMANDS: Partial<Record<User, string>> = {
  gossip: 'protokube',
  metadata: 'metadata',
  dns: 'dns',
  kubelet: 'kubelet',
};

const FIRST_CONTAINER_PID = 2000;

export const SERVICES = ['dns', 'kubelet', 'metadata', 'protokube'];

export const pidOf = (command: string, { index }: NodeFacts): number =>
  700 + 211 * Object.values(COMMANDS).indexOf(command) + ((index * 37) % 200);

export const pidOfContainer = ({ pod, attempt }: Container, { pods }: Host): number =>
  FIRST_CONTAINER_PID + 53 * (pods.indexOf(pod) + pods.length * attempt) + pod.node;

/** Oldest first for each pod, with those that have exited. */
export const containersOn = ({ pods, cluster }: Host): Container[] =>
  pods.flatMap((pod) => containersOf(pod, cluster));

function servicesOf({ node, pods, cluster }: Host): Process[] {
  if (!node) return [];
  const isAgentInPod = pods.some(({ app }) => app === COMMANDS.gossip);
  const isAbsent: Partial<Record<User, boolean>> = {
    gossip: cluster.gossip === 'none' || isAgentInPod,
    kubelet: !node.hasKubelet,
  };
  const memoryMb: Partial<Record<User, number>> = node.memoryMb;
  return (Object.entries(COMMANDS) as [User, string][])
    .filter(([user]) => !isAbsent[user])
    .map(([user, command]) => ({
      pid: pidOf(command, node),
      command,
      cores: node.cpu[user],
      memoryMb: memoryMb[user],
    }));
}

export function processesOf(host: Host): Process[] {
  const containers = containersOn(host)
    .filter(({ exit }) => !exit)
    .map((container) => {
      const { name, app, usedCores = 0, memoryMb } = container.pod;
      const pid = pidOfContainer(container, host);
      return { pid, command: app, cores: usedCores, memoryMb: memoryMb || undefined, pod: name };
    });
  return [...servicesOf(host), ...containers];
}
