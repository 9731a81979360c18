// All that an engineer's tools could find out. It imports only types, so the page loads no model.
import type { ProbeRecord, ProbesFrame } from '../assemblies/probed-pods.frame.ts';
import type { LeakFrame } from '../assemblies/worker-node.frame.ts';
import type { NodeCondition } from '../control-plane/node-controller.ts';
import type { EventRow } from '../kubelet/events.ts';
import type { Caller, ListOptions } from '../lists/call.ts';
import type { Level } from '../lists/fairness.ts';
import type { ExitReason, Pod, Template } from '../pods/pod.ts';

/** Who uses a node's CPU. `jobs` are the CronJobs' pods and the monitoring agent. */
export const USERS = [
  'app',
  'neighbours',
  'jobs',
  'shop',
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

export const TELEMETRY_AGENT = 'telemetry-agent';

/** What each log can say. An entry's `value` is a time taken, a count or another node. */
export const LOGS = {
  node: ['registered', 'booted', 'kubelet-started', 'ready', 'not-ready'],
  kubelet: ['started', 'pleg-unhealthy', 'lease-failed', 'status-failed'],
  gossip: ['link-added', 'link-deleted', 'link-timed-out', 'suspect', 'dead'],
  metadata: ['fetching', 'reloaded'],
  api: ['slow-status-write'],
  orders: ['answered', 'timed-out', 'retried', 'cache-missed'],
  database: ['served', 'queued', 'order_queries', 'price_queries'],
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
  /** Its calico-node. */
  pod: ProbesFrame;
  /** Negative for one that is older than the run. */
  podCreatedMs: number;
  /** The API server's entries here are those about this node. */
  logs: Logs<'node' | 'kubelet' | 'gossip' | 'metadata' | 'api'>;
}

export interface ProbeSpec {
  kind: string;
  delayMs: number;
  timeoutMs: number;
  periodMs: number;
  failureThreshold: number;
}

/** What a container's cgroup has counted since it started, or since the run did. */
export interface CpuStat {
  usedMs: number;
  periods: number;
  throttledPeriods: number;
  throttledMs: number;
}

/** How a pod's requests ended in the 10 seconds up to `timeMs`, and how many were waiting then. */
export interface RequestCounts {
  timeMs: number;
  served: number;
  timedOut: number;
  rejected: number;
  queued: number;
}

export interface PodFacts extends Pod {
  name: string;
  namespace: string;
  /** Its workload's name, and its container's. */
  app: string;
  /** No other pod of its workload has it while this one is there. */
  slot: number;
  /** Over the last few seconds, where the simulation measures it. */
  usedCores?: number;
  probeSpecs: ProbeSpec[];
  /** The latest in its slot, oldest first, which may be an earlier pod's. */
  probeResults: ProbeRecord[];
  events: EventRow[];
  /** Of its Deployment, from 1. */
  revision: number;
  /** For one that has a cgroup to itself. */
  cpuStat?: CpuStat;
  /** For one that serves requests one by one. Oldest first. */
  requestCounts?: RequestCounts[];
}

export interface WorkloadFacts extends Pick<Template, 'name' | 'kind'> {
  namespace: string;
  /** Negative for one that is older than the run. */
  createdMs: number;
  /** How many pods it should have. Those that fit on no node have no row. */
  replicas: number;
  /** Oldest first. */
  revisions: { createdMs: number; replicas: number }[];
  /** For a Deployment whose controller is simulated. */
  rollout?: {
    state: 'complete' | 'progressing' | 'stalled';
    maxSurge: string;
    maxUnavailable: string;
    minReadyMs: number;
    /** The fewest available pods with which it counts as available. */
    fewestAvailable: number;
  };
  autoscaler?: {
    targetCpuPercent: number;
    /** Null while it has no reading. */
    seenCpuPercent: number | null;
    minReplicas: number;
    maxReplicas: number;
  };
}

export interface LoggedList extends Pick<ListOptions, 'scope'> {
  timeMs: number;
  caller: Caller;
  /** An agent's node. */
  from: number;
}

export interface ContainerExit {
  reason: ExitReason;
  startedMs: number;
  finishedMs: number;
  memoryLimitMb: number;
}

/** An API server, on a machine of its own. Its lists are the latest few, oldest first. */
export interface ApiServerFacts {
  podName: string;
  begunLists: LoggedList[];
  /** As they ended. One that a kill has cut short is not among them. */
  slowLists: (LoggedList & { tookMs: number })[];
  exits: ContainerExit[];
}

/** A request that has a seat in Priority and Fairness, or waits for one. */
export interface ApiRequest {
  caller: Caller | 'kubelet';
  /** A kubelet's or an agent's node. */
  from: number;
  level: Level;
  seats: number;
  arrivedMs: number;
  /** Absent while it waits. */
  startedMs?: number;
}

export interface ControlPlaneFacts {
  /** Of each machine. */
  cores: number;
  /** What a call from kubectl meets. */
  kubectl: 'ok' | (typeof CALL_FAILURES)[number];
  servers: ApiServerFacts[];
  /** On the first server that is up. Absent while Priority and Fairness is off. */
  requests?: ApiRequest[];
  /** Where the telemetry agent's service account is. */
  agentNamespace: string;
}

export interface Snapshot {
  timeMs: number;
  cores: number;
  memoryMb: number;
  gossip: 'mesh' | 'memberlist' | 'none';
  isApiDown: boolean;
  requestCores: { app: number; neighbours: number };
  /** calico-node's. */
  probeSpecs: ProbeSpec[];
  nodes: NodeFacts[];
  /** The whole pod table, and the telemetry agent's pods. */
  pods: PodFacts[];
  workloads: WorkloadFacts[];
  controlPlane: ControlPlaneFacts;
  logs: Logs<'orders' | 'database'>;
}
