import { gossipFrameOf } from '../../../cluster/assemblies/gossip.frame-of.ts';
import { frameOf as heartbeatsFrameOf } from '../../../cluster/assemblies/heartbeats.frame-of.ts';
import type { Cluster } from './cluster.ts';
import { parseFocus, type CloseUps, type ClusterFrame } from './frame.ts';
import type { NodeState } from '../../../cluster/monitoring/snapshot.ts';
import { snapshotOf } from './snapshot-of.ts';

function stateOf(node: number, cluster: Cluster): NodeState {
  const { members, host, pod, beats, gossip, observer } = cluster;
  const isWaiting = observer.pod.history.phase(node) === 'back-off';
  const call = beats.status.isWriting(node) ? 'writing' : 'none';
  return {
    index: node,
    condition: members.isAlive(node) ? cluster.conditionOf(node) : 'dead',
    cpu: cluster.coresOf(node),
    shortCores: cluster.balancer.shortCores(node),
    calico: pod.verdicts.isReady(node) ? 'ready' : isWaiting ? 'back-off' : 'unready',
    gossipBacklog: gossip?.protocol.backlog(node) ?? 0,
    leakedScopes: host.init.leaked(node),
    call: beats.wasRejected(node) ? 'rejected' : call,
    reportedMs: observer.reportedMs(node),
    leaseRenewedMs: beats.lease.renewedMs(node),
  };
}

function closeUpOf(
  nowMs: number,
  cluster: Cluster,
  nodes: NodeState[],
  focus?: string,
): Partial<CloseUps> {
  const { members, host, pod, beats, gossip, server, observer } = cluster;
  const { view, node } = parseFocus(focus);
  const state = nodes.find(({ index }) => index === node);
  if (!state) return {};
  switch (view) {
    case 'probes':
      return { probes: pod.frameOf(node) };
    case 'cgroups':
      return { cgroups: host.frameOf(node) };
    case 'metadata': {
      const hosts = [{ ...cluster.metadata.stateOf(node), app: state.cpu.app }];
      const [version, recentChangesMs] = [server.version(), server.recentChangesMs()];
      return { metadata: { version, recentChangesMs, cores: host.cores, hosts } };
    }
    case 'gossip':
      return {
        gossip: gossip && gossipFrameOf(gossip.agents, gossip.protocol, gossip.observer.cores),
      };
    case 'api': {
      const kubelets = { ...cluster.fleet, nodes: members.count() };
      return { api: heartbeatsFrameOf(nowMs, { ...beats, ...observer, kubelets }) };
    }
    case 'database':
      return { database: cluster.service.frameOf() };
    case 'tools':
      return { tools: snapshotOf(nowMs, cluster, nodes) };
    default:
      return {};
  }
}

export function frameOf(nowMs: number, cluster: Cluster, focus?: string): ClusterFrame {
  const { plan, members, fleet, beats, service } = cluster;
  const joined = [...Array(members.count()).keys()].filter(fleet.hasJoined);
  const nodes = joined.map((node) => stateOf(node, cluster));
  return {
    cores: cluster.host.cores,
    hasGossip: plan.gossip !== 'none',
    isAgentInPod: plan.agentPlacement === 'pod',
    nodes,
    api: { ...beats.server.view(), isDown: beats.server.upSinceMs() === Infinity },
    database: {
      queued: service.server.queued(),
      waitMs: service.server.waitMs(),
      timeoutMs: service.clients.settings.timeout,
    },
    closeUp: closeUpOf(nowMs, cluster, nodes, focus),
  };
}
