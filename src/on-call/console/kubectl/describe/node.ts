import { formatCores } from '../../../../base/units.ts';
import type { NodeFacts, Snapshot } from '../../../../cluster/monitoring/snapshot.ts';
import { describeTimeAt } from '../../clock.ts';
import { fields, indent, section, underlined } from '../../layout.ts';
import { createdMs, ipAddress, kibOf, nodeName } from '../../node-facts.ts';
import { podsOn } from '../../pod-facts.ts';
import { percent } from '../quantity.ts';
import { describeEvents, nodeEvents } from '../resources/events.ts';
import { conditionsOf, heartbeatMs } from '../resources/nodes.ts';
import { ageOf } from '../resources/resource.ts';

function conditions(node: NodeFacts): string[] {
  const heartbeat = describeTimeAt(heartbeatMs(node));
  return underlined(
    ['Type', 'Status', 'LastHeartbeatTime', 'Reason', 'Message'],
    conditionsOf(node).map(({ type, status, reason, message }) => [
      type,
      status,
      heartbeat,
      reason,
      message,
    ]),
  );
}

function allocation(node: NodeFacts, cluster: Snapshot): string[] {
  const pods = podsOn(node, cluster);
  const share = (cores: number): string =>
    `${formatCores(cores)} (${percent(cores, cluster.cores)})`;
  const requestedCores = pods.reduce((total, { requestCores }) => total + requestCores, 0);
  const rows = pods.map(({ namespace, name, requestCores, createdMs }) => [
    ...[namespace, name, share(requestCores)],
    ageOf(createdMs, cluster),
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
