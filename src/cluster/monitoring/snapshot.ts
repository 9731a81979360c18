// All that an engineer's tools could find out. It imports only types, so the page loads no model.
import type { LeakFrame, NodeCondition } from '../assemblies/worker-node.frame.ts';
import type { ProbesFrame } from '../assemblies/probed-pods.frame.ts';

/** Who uses a node's CPU. `jobs` are the CronJobs' pods and the monitoring agent. */
export const USERS = [
  'app',
  'neighbours',
  'jobs',
  'calico',
  'kubelet',
  'gossip',
  'metadata',
  'dns',
] as const;
export type User = (typeof USERS)[number];

export interface NodeState {
  index: number;
  condition: NodeCondition | 'dead';
  /** Cores, over the last few seconds. */
  cpu: Record<User, number>;
  /** What the application wanted in that time and did not get. */
  shortCores: number;
  calico: 'ready' | 'unready' | 'back-off';
  gossipBacklog: number;
  leakedScopes: number;
  call: 'none' | 'writing' | 'rejected';
  reportedMs: number;
  leaseRenewedMs: number;
}

/** What each log can say. An entry's `value` is a time taken, a count or another node. */
export const LOGS = {
  node: ['registered', 'booted', 'kubelet-started', 'ready', 'not-ready'],
  kubelet: ['started', 'pleg-unhealthy', 'lease-failed', 'status-failed'],
  gossip: ['link-added', 'link-deleted', 'link-timed-out', 'suspect', 'dead'],
  metadata: ['fetching', 'reloaded'],
  api: ['slow-status-write'],
  orders: ['answered', 'timed-out', 'retried'],
  database: ['served', 'queued'],
} as const;
export type LogName = keyof typeof LOGS;

export interface Entry<Name extends LogName> {
  timeMs: number;
  what: (typeof LOGS)[Name][number];
  value: number;
}
export type Logs<Names extends LogName> = { [Name in Names]: Entry<Name>[] };

/** The value of a `lease-failed` or a `status-failed` is an index into these. */
export const CALL_FAILURES = ['refused', 'rejected', 'timed-out'] as const;

export interface NodeFacts extends NodeState {
  /** As the API server has it, which may not know yet that the node is down. */
  reportedCondition: 'Ready' | 'NotReady' | 'Unknown';
  hasKubelet: boolean;
  memoryMb: { all: number; kubelet: number; gossip: number };
  cgroups: LeakFrame;
  pod: ProbesFrame;
  /** Negative for one that is older than the run. */
  podCreatedMs: number;
  /** The API server's entries here are those about this node. */
  logs: Logs<'node' | 'kubelet' | 'gossip' | 'metadata' | 'api'>;
}

export interface Snapshot {
  timeMs: number;
  cores: number;
  memoryMb: number;
  gossip: 'mesh' | 'memberlist' | 'none';
  isApiDown: boolean;
  requestCores: { app: number; neighbours: number };
  probeSpecs: {
    kind: string;
    delayMs: number;
    timeoutMs: number;
    periodMs: number;
    failureThreshold: number;
  }[];
  nodes: NodeFacts[];
  logs: Logs<'orders' | 'database'>;
}
