// Nodes, as the API server has them.
import type { NodeFacts } from '../../../../cluster/monitoring/snapshot.ts';
import { apiTimeAt } from '../../clock.ts';
import { createdMs, ipAddress, kibOf, nodeName, VERSION } from '../../node-facts.ts';
import { plegComplaint } from '../../node/journal.ts';
import { ageOf, metadataOf, statusOf, type Labels, type ResourceType } from './resource.ts';

interface Condition {
  type: string;
  status: string;
  reason: string;
  message: string;
}

const SILENT = {
  status: 'Unknown',
  reason: 'NodeStatusUnknown',
  message: 'Kubelet stopped posting node status.',
};

function memoryPressure({ cgroups: { hasMemoryPressure } }: NodeFacts): Omit<Condition, 'type'> {
  return {
    status: statusOf(hasMemoryPressure),
    reason: `KubeletHas${hasMemoryPressure ? 'Insufficient' : 'Sufficient'}Memory`,
    message: `kubelet has ${hasMemoryPressure ? 'insufficient' : 'sufficient'} memory available`,
  };
}

function readiness(node: NodeFacts): Omit<Condition, 'type'> {
  if (node.reportedCondition === 'Ready')
    return { status: 'True', reason: 'KubeletReady', message: 'kubelet is posting ready status' };
  const complaint = node.logs.kubelet.findLast(({ what }) => what === 'pleg-unhealthy');
  const message = plegComplaint(complaint?.value ?? node.cgroups.relist.ageMs, node);
  return { status: 'False', reason: 'KubeletNotReady', message };
}

/** Ready comes last, as it does on a real node. */
export function conditionsOf(node: NodeFacts): Condition[] {
  const isSilent = node.reportedCondition === 'Unknown';
  return [
    { type: 'MemoryPressure', ...(isSilent ? SILENT : memoryPressure(node)) },
    { type: 'Ready', ...(isSilent ? SILENT : readiness(node)) },
  ];
}

/** Registering is a node's first report. */
export const heartbeatMs = (node: NodeFacts): number => Math.max(node.reportedMs, createdMs(node));

const transitionMs = (node: NodeFacts): number =>
  node.logs.node.findLast(({ what }) => what === 'ready' || what === 'not-ready')?.timeMs ??
  createdMs(node);

const labelsOf = ({ index }: NodeFacts): Labels => ({
  'kubernetes.io/hostname': nodeName(index),
  'node-role.kubernetes.io/node': '',
});

export const NODES: ResourceType<NodeFacts> = {
  kind: 'Node',
  apiVersion: 'v1',
  names: ['nodes', 'no'],
  isClusterWide: true,
  selectableFields: ['spec.unschedulable'],
  list: ({ nodes }) => nodes,
  objectOf: (node, { cores, memoryMb }) => ({
    metadata: metadataOf(
      { name: nodeName(node.index), createdMs: createdMs(node) },
      labelsOf(node),
    ),
    spec: { unschedulable: false },
    status: {
      addresses: [
        { address: ipAddress(node.index), type: 'InternalIP' },
        { address: nodeName(node.index), type: 'Hostname' },
      ],
      capacity: { cpu: String(cores), memory: `${kibOf(memoryMb)}Ki` },
      conditions: conditionsOf(node).map((condition) => ({
        lastHeartbeatTime: apiTimeAt(heartbeatMs(node)),
        lastTransitionTime: condition.type === 'Ready' ? apiTimeAt(transitionMs(node)) : undefined,
        ...condition,
      })),
      nodeInfo: { kubeletVersion: VERSION },
    },
  }),
  rowOf: (node, cluster) => ({
    cells: {
      NAME: nodeName(node.index),
      // kubectl prints Unknown as NotReady too.
      STATUS: node.reportedCondition === 'Ready' ? 'Ready' : 'NotReady',
      ROLES: 'node',
      AGE: ageOf(createdMs(node), cluster),
      VERSION,
    },
    wideCells: { 'INTERNAL-IP': ipAddress(node.index) },
  }),
};
