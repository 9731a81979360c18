// What the tools say of a node, whichever way it is asked.
import { t } from '../../base/messages.ts';
import type { NodeFacts, Snapshot } from '../../cluster/monitoring/snapshot.ts';
import { FOUNDED_MS } from './clock.ts';

/** The last release whose cAdvisor watched every cgroup, and the one whose events pods have. */
export const VERSION = 'v1.14.8';

export const API_ADDRESS = 'api.internal:443';
export const API_IP_ADDRESS = '10.0.0.10:443';

export const nodeName = (index: number): string => `node-${index}`;

export const ipAddress = (index: number): string =>
  `10.0.${1 + Math.floor(index / 200)}.${10 + (index % 200)}`;

/** The API servers' machines, which are not nodes. */
export const controlPlaneName = (server: number): string =>
  server === 0 ? 'control-plane' : `control-plane-${server}`;

export const controlPlaneAddress = (server: number): string => `10.0.0.${11 + server}`;

export const nodeRange = ({ nodes }: Snapshot): string =>
  t(`The nodes are ${nodeName(0)} to ${nodeName(nodes.at(-1)?.index ?? 0)}.`);

export const isUp = ({ condition }: NodeFacts): boolean =>
  condition !== 'dead' && condition !== 'rebooting';

export const createdMs = ({ logs }: NodeFacts): number =>
  logs.node.find(({ what }) => what === 'registered')?.timeMs ?? FOUNDED_MS;

export const bootedMs = (node: NodeFacts): number =>
  node.logs.node.findLast(({ what }) => what === 'booted')?.timeMs ?? createdMs(node);

export const busyCores = ({ cpu }: NodeFacts): number =>
  Object.values(cpu).reduce((total, cores) => total + cores, 0);

/** The node's budget does not count the gossip agent. */
export const usedMb = ({ memoryMb }: NodeFacts): number => memoryMb.all + memoryMb.gossip;

export const kibOf = (megabytes: number): number => Math.round((megabytes * 1e6) / 1024);
export const mibOf = (megabytes: number): number => Math.round(kibOf(megabytes) / 1024);
