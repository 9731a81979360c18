import { range } from 'd3';
import { definePart, type HandleOf } from '../../engine/part.ts';
import type { Simulation } from '../../engine/simulation.ts';
import type { LeakFrame } from '../assemblies/worker-node.frame.ts';
import { WORKER_NODE_PARTS, workerNodeFrames } from '../assemblies/worker-node.ts';
import { nodeController, type NodeCondition } from '../control-plane/node-controller.ts';
import { cadvisor } from '../kubelet/cadvisor.ts';
import { heartbeatDelay } from '../kubelet/heartbeat-delay.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { kubeletProcess } from '../kubelet/process.ts';
import { relist } from '../kubelet/relist.ts';
import { nodeCpu } from '../nodes/cpu.ts';
import { nodeMemory } from '../nodes/memory.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { systemd } from '../nodes/systemd.ts';
import { podTable } from '../pods/pod-table.ts';
import { cronJobs } from '../workloads/cron-jobs.ts';
import { apps } from '../workloads/long-running-pods.ts';
import { monitoringAgent } from '../workloads/monitoring-agent.ts';
import { scopeCleaner } from '../workloads/scope-cleaner.ts';
import type { Machine } from './parts.ts';
import { fixedNodes, manualKubelets, requirePorts, standIn } from './stand-ins.ts';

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

interface WiredNode extends Machine {
  budget: HandleOf<typeof nodeMemory>;
  init: HandleOf<typeof systemd>;
  kubelet: HandleOf<typeof kubeletProcess>;
  pleg: HandleOf<typeof relist>;
  stats: HandleOf<typeof cadvisor>;
  queue: HandleOf<typeof heartbeatDelay>;
  steadyPods: HandleOf<typeof apps> & { pods: number; setShare(node: number, share: number): void };
  agent: HandleOf<typeof monitoringAgent>;
  cron: HandleOf<typeof cronJobs>;
  kubeletStarted(node: number): void;
  kubeletStopped(node: number): void;
  wentDown(node: number): void;
  frameOf(node: number): LeakFrame;
}

/** `workerNode`, for a scenario that is wired by hand. */
export function addNode(simulation: Simulation, ports: Ports): WiredNode {
  requirePorts('addNode', ports, [
    'nodes',
    'otherPods',
    'exists',
    'isUp',
    'conditionOf',
    'healthChanged',
    'pressureChanged',
  ]);
  const table = fixedNodes(ports.nodes, ports);
  const otherPods = definePart({ name: 'other-pods', title: 'Pods' }, (context) => {
    const template = {
      name: 'other',
      namespace: 'default',
      kind: 'Deployment',
      slots: ports.nodes * ports.otherPods,
    } as const;
    const workload = context.use(podTable).add(context, template);
    context.onStart(() =>
      range(template.slots).forEach((slot) => workload.create(slot % ports.nodes, true)),
    );
  });
  const parts = simulation.addApart([
    ...[standIn(nodeTable, table), manualKubelets('node'), podTable, otherPods],
    standIn(nodeController, { observedCondition: ports.conditionOf }),
    ...WORKER_NODE_PARTS,
  ]);
  const { use } = parts;
  const [kubelet, cpu, budget] = [use(kubelets), use(nodeCpu), use(nodeMemory)];
  kubelet.conditionChanged.on((node, condition) =>
    condition === 'health'
      ? ports.healthChanged(node)
      : ports.pressureChanged(node, budget.isUnderPressure(node)),
  );
  use(cadvisor).recounted.on((node) => ports.recounted?.(node));
  use(scopeCleaner).swept.on((node, scopes) => ports.swept?.(node, scopes));

  return {
    ...cpu,
    addService: cpu.addUnit,
    budget,
    init: use(systemd),
    kubelet: use(kubeletProcess),
    pleg: use(relist),
    stats: use(cadvisor),
    queue: use(heartbeatDelay),
    steadyPods: {
      ...use(apps),
      pods: use(apps).workload.template.slots / ports.nodes,
      setShare: (node, share) => use(apps).set(node, share * use(apps).loadCores),
    },
    agent: use(monitoringAgent),
    cron: use(cronJobs),
    kubeletStarted: (node) => kubelet.start(node, 'restarted'),
    kubeletStopped: kubelet.stop,
    wentDown: table.down,
    frameOf: workerNodeFrames(parts),
  };
}
