// The lessons' parts on one set of nodes. They find each other, so this is only a list.
import { settledNodes } from '../../../cluster/assemblies/gossip.ts';
import { HEARTBEAT_PARTS } from '../../../cluster/assemblies/heartbeats.ts';
import { LIST_PARTS } from '../../../cluster/assemblies/informers.ts';
import { METADATA_PARTS } from '../../../cluster/assemblies/metadata.ts';
import { calicoNode, CONTAINER_PARTS } from '../../../cluster/assemblies/probed-pods.ts';
import { retriedService } from '../../../cluster/assemblies/retried-service.ts';
import { systemParts } from '../../../cluster/assemblies/system.ts';
import { WORKER_NODE_PARTS } from '../../../cluster/assemblies/worker-node.ts';
import { kubelets } from '../../../cluster/kubelet/kubelets.ts';
import { runningStart } from '../../../cluster/kubelet/running-start.ts';
import { metadataServer } from '../../../cluster/metadata/server.ts';
import { alerts, OTHER_CALLERS } from '../../../cluster/monitoring/alerts.ts';
import { cpuMonitor } from '../../../cluster/monitoring/cpu-monitor.ts';
import { journal } from '../../../cluster/monitoring/journal.ts';
import { nodeMonitor } from '../../../cluster/monitoring/node-monitor.ts';
import { podMonitor } from '../../../cluster/monitoring/pod-monitor.ts';
import { NODE_CAPACITY } from '../../../cluster/nodes/node-table.ts';
import { reboots } from '../../../cluster/nodes/reboots.ts';
import { rollout } from '../../../cluster/nodes/rolling-reboot.ts';
import { scaling } from '../../../cluster/nodes/scaling.ts';
import { podTable } from '../../../cluster/pods/pod-table.ts';
import { NO_NODE } from '../../../cluster/pods/pod.ts';
import { CALLS } from '../../../cluster/requests/calls.ts';
import { traffic } from '../../../cluster/requests/load-balancer.ts';
import { priceCache } from '../../../cluster/requests/price-cache.ts';
import { app } from '../../../cluster/workloads/app.ts';
import { neighbours } from '../../../cluster/workloads/neighbours.ts';
import { definePart, provide, switchedBy, type AnyPart } from '../../../engine/part.ts';
import { GOSSIP_PARTS } from './gossip.ts';
import { layout } from './layout.ts';
import { SHOP } from './shop.ts';

/** The pods of the parts that run outside the simulated nodes, so that the pod table has every pod. */
const outsidePods = definePart({ name: 'outside-pods', title: 'Pods' }, (context) => {
  const templates = [
    { name: 'orders', namespace: 'default', kind: 'Deployment' },
    { name: 'orders-db', namespace: 'default', kind: 'StatefulSet' },
    { name: 'kube-apiserver', namespace: 'kube-system', kind: 'Pod' },
  ] as const;
  // With lists, the API servers have a part of their own.
  for (const template of templates.slice(0, context.use(layout).lists ? -1 : undefined)) {
    const workload = context
      .use(podTable)
      .add(context.within(template.name), { ...template, slots: 1 });
    context.onStart(() => workload.start(workload.create(NO_NODE, true)));
  }
});

export const parts: AnyPart[] = [
  settledNodes(1000),
  provide(
    NODE_CAPACITY,
    ({ use }) =>
      (atStart) =>
        atStart + use(layout).spareNodes,
  ),
  ...[scaling, layout, kubelets, podTable, traffic, neighbours, reboots, rollout],
  ...WORKER_NODE_PARTS,
  ...[calicoNode, ...CONTAINER_PARTS],
  ...[...HEARTBEAT_PARTS, runningStart(({ use }) => use(layout).reportSpread)],
  ...[metadataServer, ...METADATA_PARTS, app],
  ...[...retriedService.parts, outsidePods],
  ...GOSSIP_PARTS,
  ...switchedBy(layout, 'lists', LIST_PARTS),
  ...switchedBy(layout, 'cache', [priceCache]),
  ...switchedBy(layout, 'shop', [
    ...systemParts(SHOP),
    provide(OTHER_CALLERS, ({ use }) => use(CALLS, 'buyers')),
  ]),
  ...[cpuMonitor, alerts, nodeMonitor, podMonitor, journal],
];
