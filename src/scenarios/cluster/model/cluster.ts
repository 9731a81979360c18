// Joins the lessons' assemblies on one set of nodes. It holds no rule: only who tells whom what.
import { kubelets } from '../../../cluster/kubelet/kubelets.ts';
import { metadataServer } from '../../../cluster/metadata/server.ts';
import { hosts } from '../../../cluster/nodes/hosts.ts';
import { power } from '../../../cluster/nodes/power.ts';
import { rollout } from '../../../cluster/nodes/rollout.ts';
import { forEachNode } from '../../../cluster/nodes.ts';
import { neighbours } from '../../../cluster/workloads/neighbours.ts';
import { traffic } from '../../../cluster/workloads/traffic.ts';
import { webApp } from '../../../cluster/workloads/web-app.ts';
import type { HandleOf } from '../../../engine/part.ts';
import { Scope } from '../../../engine/scope.ts';
import type { Simulation } from '../../../engine/simulation.ts';
import { addNode, NODE_PARTS, type Node } from '../../../cluster/assemblies/worker-node.ts';
import type { NodeCondition } from '../../../cluster/assemblies/worker-node.frame.ts';
import {
  addHeartbeats,
  HEARTBEAT_PARTS,
  type Heartbeats,
} from '../../../cluster/assemblies/heartbeats.ts';
import {
  addProbedPod,
  POD_PARTS,
  type ProbedPod,
} from '../../../cluster/assemblies/probed-pods.ts';
import {
  addMetadata,
  METADATA_PARTS,
  type Metadata,
} from '../../../cluster/assemblies/metadata.ts';
import {
  addService,
  SERVICE_PARTS,
  type Service,
} from '../../../cluster/assemblies/retried-service.ts';
import { addGossip, GOSSIP_PARTS, type Gossip } from './gossip.ts';
import { createHeadStart } from './head-start.ts';
import { layout } from './layout.ts';
import { objectives } from './objectives.ts';
import { usage } from './usage.ts';
import { watch } from './watch.ts';

export const parts = [
  ...[hosts, layout, traffic, neighbours, power, rollout, kubelets],
  ...[...NODE_PARTS, ...POD_PARTS, ...HEARTBEAT_PARTS],
  ...[metadataServer, ...METADATA_PARTS, webApp, ...SERVICE_PARTS],
  ...[...GOSSIP_PARTS, usage, objectives, watch],
];

export interface Cluster {
  plan: HandleOf<typeof layout>;
  members: HandleOf<typeof hosts>;
  fleet: HandleOf<typeof kubelets>;
  host: Node;
  others: HandleOf<typeof neighbours>;
  pod: ProbedPod;
  beats: Heartbeats;
  gossip?: Gossip;
  server: HandleOf<typeof metadataServer>;
  metadata: Metadata;
  service: Service;
  balancer: HandleOf<typeof traffic>;
  observer: HandleOf<typeof watch>;
  coresOf: HandleOf<typeof usage>;
  conditionOf(node: number): NodeCondition;
}

export function addCluster(simulation: Simulation): Cluster {
  const plan = simulation.add(layout);
  const members = simulation.add(hosts, {
    capacityFor: (nodes) => nodes + plan.spareNodes,
    settled(nodes) {
      gossip?.protocol.settle(nodes);
      forEachNode(nodes, fleet.join);
    },
    joining: (count) => gossip?.observer.joining(count),
    booted(node) {
      observer.joined(node);
      gossip?.observer.booted();
      fleet.join(node);
      cameUp(node);
    },
    died(nodes) {
      nodes.forEach(wentDown);
      gossip?.observer.killed(nodes);
    },
  });
  const { capacity: nodes, count, isAlive: exists } = members;
  const mains = simulation.add(power, {
    nodes,
    exists,
    wentDown,
    cameUp(node) {
      journal.write('node', node, 'booted');
      fleet.restart(node);
      cameUp(node);
    },
  });
  simulation.add(rollout, { count, reboot: mains.reboot });
  const isUp = (node: number): boolean => exists(node) && !mains.isDown(node);
  const conditionOf = (node: number): NodeCondition =>
    isUp(node) ? beats.controller.condition(node) : 'rebooting';

  function cameUp(node: number): void {
    others.update(node);
    gossip?.protocol.boot(node);
    server.change();
  }

  function wentDown(node: number): void {
    fleet.stop(node);
    host.wentDown(node);
    pod.wentDown(node);
    others.update(node);
    requests.wentDown(node);
    metadata.stop(node);
    gossip?.protocol.kill(node);
    server.change();
  }

  const fleet = simulation.add(kubelets, {
    nodes,
    started(node, isNewNode) {
      if (!isUp(node)) return;
      host.kubeletStarted(node);
      pod.kubeletStarted(node);
      beats.controller.registered(node);
      if (isNewNode && node < members.nodesAtStart) {
        return observer.reported(node, headStart.give(node));
      }
      journal.write('node', node, 'kubelet-started');
      journal.write('kubelet', node, 'started');
      if (isNewNode) beats.status.change(node);
      beats.start(node);
    },
    stopped(node) {
      if (!host.kubelet.isRunning(node)) return;
      host.kubeletStopped(node);
      pod.kubeletStopped(node);
      headStart.cancel(node);
      beats.stop(node);
    },
  });

  const observer = simulation.add(watch, {
    capacity: nodes,
    containerChanged: (): void => server.change(),
  });
  const { journal } = observer;

  const host = addNode(simulation, {
    nodes,
    otherPods: 1,
    exists,
    isUp,
    conditionOf,
    healthChanged(node) {
      beats.status.change(node);
      if (host.pleg.isHealthy(node)) return;
      journal.write('kubelet', node, 'pleg-unhealthy', host.pleg.ageMs(node));
    },
    pressureChanged: (node) => beats.status.change(node),
  });
  const { cores, addPod } = host;
  const others = simulation.add(neighbours, { nodes, cores, addPod, isNodeUp: isUp });
  const pod = addProbedPod(simulation, {
    nodes,
    cores,
    addPod,
    observer: observer.pod,
    neighbourCores: others.coresOfEach,
  });

  const noteCondition = (node: number): void =>
    observer.conditionIs(node, beats.controller.condition(node));
  const beats = addHeartbeats(simulation, {
    nodes,
    through: host.queue.through,
    isHealthy: host.pleg.isHealthy,
    reported({ node }) {
      observer.reported(node);
      noteCondition(node);
    },
    markedUnknown: noteCondition,
    finished(call) {
      journal.callFinished(call);
      alerts.callFinished(call);
    },
  });
  const headStart = createHeadStart(
    new Scope(simulation, 'head-start'),
    nodes,
    plan.reportSpread,
    beats.start,
  );

  const gossip = addGossip(simulation, {
    plan,
    host,
    capacity: nodes,
    count,
    isUp,
    logged: (node, what, subject) => journal.write('gossip', node, what, subject),
  });

  const server = simulation.add(metadataServer, {
    hostCount: count,
    changed: (node) => isUp(node) && metadata.serverChanged(node),
    notify: (node, version) => isUp(node) && metadata.notify(node, version),
  });
  const cgroups = { metadata: host.addService('metadata'), dns: host.addService('dns') };
  const metadata = addMetadata(simulation, {
    hosts: nodes,
    cgroups,
    serverVersion: server.version,
    observer: observer.metadata,
  });

  const appCgroup = host.steadyPods.cgroup;
  const requests = simulation.add(webApp, { nodes, cgroup: appCgroup, isNodeUp: isUp });
  const balancer = simulation.add(traffic, {
    ...members,
    isInService: (node) => conditionOf(node) === 'Ready',
    networkDownMs: pod.verdicts.unreadyMs,
    pods: host.steadyPods,
  });
  const service = addService(simulation, () => alerts.orderTimedOut());

  const coresOf = simulation.add(usage, {
    ...members,
    cores,
    usedMs: {
      app: (node) => appCgroup.usedMs(node),
      neighbours: others.usedMs,
      jobs: (node) => host.cron.usedMs(node) + host.agent.usedMs(node),
      calico: (node) => pod.container.cgroup.usedMs(node),
      kubelet: host.kubelet.usedMs,
      gossip: (node) => gossip?.agents.cgroup.usedMs(node) ?? 0,
      metadata: (node) => cgroups.metadata.usedMs(node),
      dns: (node) => cgroups.dns.usedMs(node),
    },
  });
  const alerts = simulation.add(objectives, {
    journal,
    readTotals: () => ({
      ...service.clients.totals(),
      served: service.server.served(),
      unservedPercentMs: balancer.unservedPercentMs(),
    }),
    databaseQueue: service.server.queued,
  });

  return {
    ...{ plan, members, fleet, host, others, pod, beats, gossip, server, metadata, service },
    ...{ balancer, observer, coresOf, conditionOf },
  };
}
