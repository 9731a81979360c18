import { PROBE_KINDS } from '../../../cluster/probing.ts';
import type { Cluster } from './cluster.ts';
import type { NodeState } from '../../../cluster/monitoring/snapshot.ts';
import type { NodeFacts, Snapshot } from '../../../cluster/monitoring/snapshot.ts';

function factsOf(state: NodeState, { host, pod, beats, gossip, observer }: Cluster): NodeFacts {
  const { index: node } = state;
  const { journal } = observer;
  const isUp = state.condition !== 'dead' && state.condition !== 'rebooting';
  return {
    ...state,
    reportedCondition: beats.controller.condition(node),
    hasKubelet: host.kubelet.isRunning(node),
    memoryMb: {
      all: host.budget.claimedMb(node),
      kubelet: host.stats.memoryMb(node),
      gossip: gossip && isUp ? gossip.protocol.memoryBytes(node) / 1e6 : 0,
    },
    cgroups: host.frameOf(node),
    pod: pod.frameOf(node),
    podCreatedMs: observer.podCreatedMs(node),
    logs: {
      node: journal.read('node', node),
      kubelet: journal.read('kubelet', node),
      gossip: journal.read('gossip', node),
      metadata: journal.read('metadata', node),
      api: journal.read('api', node),
    },
  };
}

export function snapshotOf(timeMs: number, cluster: Cluster, nodes: NodeState[]): Snapshot {
  const { plan, host, others, pod, beats, observer } = cluster;
  return {
    timeMs,
    cores: host.cores,
    memoryMb: host.budget.capacityMb,
    gossip: plan.gossip,
    isApiDown: beats.server.upSinceMs() === Infinity,
    requestCores: { app: host.steadyPods.requestCores, neighbours: others.settings.request },
    probeSpecs: PROBE_KINDS.flatMap((kind) => {
      const { enabled, initialDelay, timeout, period, failureThreshold } =
        pod.probes[kind].settings;
      const spec = { kind, delayMs: initialDelay, timeoutMs: timeout, periodMs: period };
      return enabled ? { ...spec, failureThreshold } : [];
    }),
    nodes: nodes.map((state) => factsOf(state, cluster)),
    logs: { orders: observer.journal.read('orders'), database: observer.journal.read('database') },
  };
}
