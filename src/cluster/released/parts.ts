// The node, its neighbours, the application and the back-off as they were released.
import type { HandleOf } from '../../engine/part.ts';
import type { Cgroup } from '../cpu/cgroup.ts';
import { KubeletStates } from '../kubelet/kubelet-states.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { nodeCpu } from '../nodes/cpu.ts';
import { forEachNode } from '../nodes/each-node.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { podTable } from '../pods/pod-table.ts';
import { backoff, CLIENT_COUNT } from '../requests/backoff.ts';
import { app } from '../workloads/app.ts';
import { neighbours } from '../workloads/neighbours.ts';
import { fixedNodes, partial, withPorts } from './stand-ins.ts';

export type Machine = HandleOf<typeof nodeCpu> & { addService(name: string): Cgroup };

export const machine = withPorts(
  nodeCpu,
  ['nodes'],
  (context, { nodes }: { nodes: number }): Machine => {
    const cpu = nodeCpu.build(context.given(nodeTable, fixedNodes(nodes)));
    return { ...cpu, addService: cpu.addUnit };
  },
);

interface NeighbourPorts extends Pick<Machine, 'cores' | 'addPod'> {
  nodes: number;
  isNodeUp(node: number): boolean;
}

export const releasedNeighbours = withPorts(
  neighbours,
  ['nodes', 'cores', 'addPod', 'isNodeUp'],
  (context, { nodes, cores, addPod, isNodeUp }: NeighbourPorts) => {
    const table = fixedNodes(nodes, { isUp: isNodeUp });
    const kubelet = new KubeletStates(context.within('kubelets'), nodes);
    const given = context
      .given(nodeTable, table)
      .given(kubelets, kubelet)
      .given(nodeCpu, partial<Machine>({ cores, addPod }));
    context.onStart(() => forEachNode(nodes, (node) => kubelet.start(node, 'settled')));
    return neighbours.build(given.given(podTable, podTable.build(given as never)));
  },
);

interface AppPorts {
  nodes: number;
  cgroup: Cgroup;
  isNodeUp(node: number): boolean;
}

export const webApp = withPorts(
  app,
  ['nodes', 'cgroup', 'isNodeUp'],
  (context, { nodes, cgroup, isNodeUp }: AppPorts) => {
    const table = fixedNodes(nodes, { isUp: isNodeUp });
    app.build(
      context.given(nodeTable, table).given(nodeCpu, partial<Machine>({ addUnit: () => cgroup })),
    );
    return { wentDown: table.down };
  },
);

export const releasedBackoff = withPorts(
  backoff,
  ['actors'],
  (context, { actors }: { actors: number }) => backoff.build(context.given(CLIENT_COUNT, actors)),
);
