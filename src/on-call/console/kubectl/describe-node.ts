import { formatCores } from '../../../base/units.ts';
import type { NodeFacts, Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import { formatAge } from '../../../stages/probes/age.ts';
import { describeTimeAt } from '../clock.ts';
import { fields, indent, section, underlined } from '../layout.ts';
import { createdMs, ipAddress, kibOf, nodeName } from '../node-facts.ts';
import { plegComplaint } from '../node/journal.ts';
import { describeEvents, nodeEvents } from './events.ts';
import { heartbeatMs, READY_STATUS } from './nodes.ts';
import { podsOn, sinceMs } from './pods.ts';
import { percent } from './quantity.ts';

const SILENT = ['NodeStatusUnknown', 'Kubelet stopped posting node status.'];

function memoryReason({ reportedCondition, cgroups }: NodeFacts): string[] {
  if (reportedCondition === 'Unknown') return ['Unknown', ...SILENT];
  return cgroups.hasMemoryPressure
    ? ['True', 'KubeletHasInsufficientMemory', 'kubelet has insufficient memory available']
    : ['False', 'KubeletHasSufficientMemory', 'kubelet has sufficient memory available'];
}

function readyReason(node: NodeFacts): string[] {
  if (node.reportedCondition === 'Unknown') return SILENT;
  if (node.reportedCondition === 'Ready')
    return ['KubeletReady', 'kubelet is posting ready status'];
  const complaint = node.logs.kubelet.findLast(({ what }) => what === 'pleg-unhealthy');
  return ['KubeletNotReady', plegComplaint(complaint?.value ?? node.cgroups.relist.ageMs, node)];
}

function conditions(node: NodeFacts): string[] {
  const heartbeat = describeTimeAt(heartbeatMs(node));
  const [memoryStatus, ...memoryWhy] = memoryReason(node);
  return underlined(
    ['Type', 'Status', 'LastHeartbeatTime', 'Reason', 'Message'],
    [
      ['MemoryPressure', memoryStatus, heartbeat, ...memoryWhy],
      ['Ready', READY_STATUS[node.reportedCondition], heartbeat, ...readyReason(node)],
    ],
  );
}

function allocation(node: NodeFacts, cluster: Snapshot): string[] {
  const pods = podsOn(node, cluster);
  const share = (cores: number): string =>
    `${formatCores(cores)} (${percent(cores, cluster.cores)})`;
  const requestedCores = pods.reduce((total, { requestCores }) => total + requestCores, 0);
  const rows = pods.map(({ namespace, name, requestCores, createdMs }) => [
    ...[namespace, name, share(requestCores)],
    formatAge(cluster.timeMs - sinceMs(createdMs)),
  ]);
  return [
    `Non-terminated Pods:  (${pods.length} in total)`,
    ...indent(underlined(['Namespace', 'Name', 'CPU Requests', 'Age'], rows)),
    ...section(
      'Allocated resources',
      underlined(['Resource', 'Requests'], [['cpu', share(requestedCores)]]),
    ),
  ];
}

export function describeNode(node: NodeFacts, cluster: Snapshot): string[] {
  const name = nodeName(node.index);
  const hasRenewed = node.leaseRenewedMs > 0;
  return [
    ...fields({ Name: name, Roles: 'node', CreationTimestamp: describeTimeAt(createdMs(node)) }),
    ...section(
      'Lease',
      fields({
        HolderIdentity: name,
        RenewTime: hasRenewed ? describeTimeAt(node.leaseRenewedMs) : '<unset>',
      }),
    ),
    ...section('Conditions', conditions(node)),
    ...section('Addresses', fields({ InternalIP: ipAddress(node.index), Hostname: name })),
    ...section('Capacity', fields({ cpu: cluster.cores, memory: `${kibOf(cluster.memoryMb)}Ki` })),
    ...allocation(node, cluster),
    ...describeEvents(nodeEvents(node, cluster.timeMs), cluster.timeMs),
  ];
}
