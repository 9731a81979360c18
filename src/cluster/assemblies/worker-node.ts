// A node with a kubelet that keeps house: its cgroups, its pods, and the scopes that they leak.
import { cadvisor } from '../kubelet/cadvisor.ts';
import { kubeletProcess } from '../kubelet/process.ts';
import { queuedCalls } from '../kubelet/queued-calls.ts';
import { relist } from '../kubelet/relist.ts';
import { volumes } from '../kubelet/volumes.ts';
import { machine } from '../nodes/machine.ts';
import { memory } from '../nodes/memory.ts';
import { systemd } from '../nodes/systemd.ts';
import { apps } from '../workloads/apps.ts';
import { cronJobs } from '../workloads/cron-jobs.ts';
import { monitoringAgent } from '../workloads/monitoring-agent.ts';
import { scopeCleaner } from '../workloads/scope-cleaner.ts';
import type { HandleOf } from '../../engine/part.ts';
import type { Simulation } from '../../engine/simulation.ts';
import type { LeakFrame, NodeCondition } from './worker-node.frame.ts';
import { scrapeOf } from '../kubelet/cadvisor-endpoint.ts';

export const NODE_PARTS = [
  cronJobs,
  systemd,
  volumes,
  cadvisor,
  scopeCleaner,
  machine,
  memory,
  apps,
  monitoringAgent,
  kubeletProcess,
  relist,
  queuedCalls,
];

interface Ports {
  nodes: number;
  /** How many pods the scenario adds to each node by itself. */
  otherPods: number;
  exists(node: number): boolean;
  isUp(node: number): boolean;
  conditionOf(node: number): NodeCondition;
  healthChanged(node: number): void;
  pressureChanged(node: number, isUnderPressure: boolean): void;
  recounted?(node: number): void;
  swept?(node: number, scopes: number): void;
}

export interface Node extends HandleOf<typeof machine> {
  budget: HandleOf<typeof memory>;
  init: HandleOf<typeof systemd>;
  kubelet: HandleOf<typeof kubeletProcess>;
  pleg: HandleOf<typeof relist>;
  stats: HandleOf<typeof cadvisor>;
  queue: HandleOf<typeof queuedCalls>;
  steadyPods: HandleOf<typeof apps>;
  agent: HandleOf<typeof monitoringAgent>;
  cron: HandleOf<typeof cronJobs>;
  kubeletStarted(node: number): void;
  kubeletStopped(node: number): void;
  wentDown(node: number): void;
  frameOf(node: number): LeakFrame;
}

export function addNode(simulation: Simulation, ports: Ports): Node {
  const { nodes, exists } = ports;
  const hardware = simulation.add(machine, { nodes });
  const { cores, addPod } = hardware;
  const budget = simulation.add(memory, ports);
  const init = simulation.add(systemd, {
    nodes,
    exists,
    scopesChanged: (node) => stats.recount(node),
  });
  const kubelet = simulation.add(kubeletProcess, {
    nodes,
    cores,
    cgroup: hardware.addService('kubelet'),
    fellBehind(node) {
      pleg.fellBehind(node);
      stats.fellBehind(node);
    },
  });
  const pleg = simulation.add(relist, {
    nodes,
    takeTurns: kubelet.addGoroutine('relist'),
    isBehind: kubelet.isBehind,
    healthChanged: ports.healthChanged,
  });
  const stats = simulation.add(cadvisor, {
    nodes,
    kubelet,
    services: init.services,
    scopes: init.leaked,
    pods: (node): number =>
      steadyPods.pods + ports.otherPods + Number(agent.isRunning(node)) + cron.pods(node).length,
    scrapesPerMs: (node): number => agent.scrapesPerMs(node),
    setLoad: kubelet.addLoad('cadvisor'),
    claimMb: budget.claimMb('cadvisor'),
    recounted(node) {
      agent.update(node);
      ports.recounted?.(node);
    },
  });
  const queue = simulation.add(queuedCalls, { nodes, addGoroutine: kubelet.addGoroutine });

  const steadyPods = simulation.add(apps, { nodes, addPod, claimMb: budget.claimMb('apps') });
  const agent = simulation.add(monitoringAgent, {
    nodes,
    addPod,
    isNodeUp: ports.isUp,
    cgroupsListed: stats.watched,
    switched: stats.recount,
  });
  const cron = simulation.add(cronJobs, {
    nodes,
    addPod,
    exists,
    acceptsPods: (node): boolean =>
      ports.conditionOf(node) === 'Ready' &&
      kubelet.isRunning(node) &&
      pleg.isHealthy(node) &&
      !budget.isUnderPressure(node),
    setUpVolumes: simulation.add(volumes, init).setUp,
    podsChanged: stats.recount,
  });
  simulation.add(scopeCleaner, {
    nodes,
    sweep(node) {
      const before = init.leaked(node);
      const inUse = cron.pods(node).reduce((total, pod) => total + pod.leakedScopes, 0);
      init.stopScopes(node, inUse);
      ports.swept?.(node, before - init.leaked(node));
    },
  });

  return {
    ...hardware,
    ...{ budget, init, kubelet, pleg, stats, queue, steadyPods, agent, cron },
    kubeletStarted(node) {
      steadyPods.setRunning(node, true);
      kubelet.start(node);
      stats.start(node);
    },
    kubeletStopped(node) {
      kubelet.stop(node);
      pleg.stop(node);
      stats.recount(node);
    },
    wentDown(node) {
      steadyPods.setRunning(node, false);
      cron.killAll(node);
      init.stopScopes(node);
      stats.recount(node);
    },
    frameOf: (node) => ({
      cores,
      condition: ports.conditionOf(node),
      hasMemoryPressure: budget.isUnderPressure(node),
      services: init.services,
      watchedServices: stats.census(node).services,
      leakedScopes: init.leaked(node),
      appPods: steadyPods.pods + ports.otherPods,
      hasAgent: agent.isRunning(node),
      cronPods: cron.pods(node).map((pod) => ({ ...pod })),
      podLifeMs: cron.podLifeMs,
      podsStarted: cron.started(node),
      visits: stats.visits(node),
      visitsPerMs: stats.visitsPerMs(node),
      queuedVisits: stats.visitsPerMs(node) * kubelet.waitMs(node),
      scrape: scrapeOf(stats.census(node)),
      relist: { ageMs: pleg.ageMs(node), thresholdMs: pleg.thresholdMs },
    }),
  };
}
