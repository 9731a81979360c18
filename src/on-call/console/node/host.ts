// What runs on a node.
import type { NodeFacts, Snapshot, User } from '../../../cluster/monitoring/snapshot.ts';
import { podsOn } from '../kubectl/pods.ts';

/** What a command that ssh has started can see. */
export interface Host {
  node: NodeFacts;
  cluster: Snapshot;
}

export interface Process {
  pid: number;
  command: string;
  cores: number;
  /** The pod that it is in, if any. */
  pod?: string;
  /** Where the simulation measures it. */
  memoryMb?: number;
}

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

export function processesOf({ node, cluster }: Host): Process[] {
  const pods = podsOn(node, cluster).filter(({ state }) => state === 'running');
  const isAgentInPod = pods.some(({ app }) => app === COMMANDS.gossip);
  const isAbsent: Partial<Record<User, boolean>> = {
    gossip: cluster.gossip === 'none' || isAgentInPod,
    kubelet: !node.hasKubelet,
  };
  const memoryMb: Partial<Record<User, number>> = node.memoryMb;
  const services = (Object.entries(COMMANDS) as [User, string][])
    .filter(([user]) => !isAbsent[user])
    .map(([user, command]) => ({
      pid: pidOf(command, node),
      command,
      cores: node.cpu[user],
      memoryMb: memoryMb[user],
    }));
  const containers = pods.map(({ name, app, usedCores = 0, memoryMb }, order) => ({
    pid: FIRST_CONTAINER_PID + 53 * order + node.index,
    command: app,
    cores: usedCores,
    memoryMb: memoryMb || undefined,
    pod: name,
  }));
  return [...services, ...containers];
}
