// What runs on a node.
import type { User } from '../../../cluster/monitoring/snapshot.ts';
import type { NodeFacts, Snapshot } from '../../../cluster/monitoring/snapshot.ts';

/** What a command that ssh has started can see. */
export interface Host {
  node: NodeFacts;
  cluster: Snapshot;
}

export interface Process {
  pid: number;
  command: string;
  cores: number;
  /** Where the simulation measures it. */
  memoryMb?: number;
}

/** In the order in which they start. */
const COMMANDS: Record<User, string> = {
  gossip: 'protokube',
  metadata: 'metadata',
  dns: 'dns',
  kubelet: 'kubelet',
  calico: 'calico-node',
  app: 'web',
  neighbours: 'batch',
  jobs: 'report',
};

export const SERVICES = ['dns', 'kubelet', 'metadata', 'protokube'];

export const pidOf = (command: string, { index }: NodeFacts): number =>
  700 + 211 * Object.values(COMMANDS).indexOf(command) + ((index * 37) % 200);

export function processesOf({ node, cluster }: Host): Process[] {
  const isAbsent: Partial<Record<User, boolean>> = {
    gossip: cluster.gossip === 'none',
    kubelet: !node.hasKubelet,
    calico: node.calico === 'back-off',
    jobs: node.cgroups.cronPods.length === 0 && node.cpu.jobs === 0,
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
