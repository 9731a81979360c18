// Nodes, as the API server has them.
import type { NodeFacts, Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import { formatAge } from '../../../stages/probes/age.ts';
import { apiTimeAt } from '../clock.ts';
import { createdMs, findNode, ipAddress, nodeName, nodeRange } from '../node-facts.ts';
import { notFound, type Listing } from './request.ts';

/** The last release whose cAdvisor watched every cgroup, and the one whose events pods have. */
const VERSION = 'v1.14.8';

export const READY_STATUS = { Ready: 'True', NotReady: 'False', Unknown: 'Unknown' };

/** Registering is a node's first report. */
export const heartbeatMs = (node: NodeFacts): number => Math.max(node.reportedMs, createdMs(node));

const transitionMs = (node: NodeFacts): number =>
  node.logs.node.findLast(({ what }) => what === 'ready' || what === 'not-ready')?.timeMs ??
  createdMs(node);

/** With no names, all of them. */
export function selectNodes(cluster: Snapshot, names: string[]): NodeFacts[] {
  if (names.length === 0) return cluster.nodes;
  return names.map((name) => {
    const node = findNode(cluster, name);
    if (!node) throw notFound('nodes', name, nodeRange(cluster));
    return node;
  });
}

export function listNode(node: NodeFacts, { timeMs, cores }: Snapshot): Listing {
  const name = nodeName(node.index);
  return {
    name,
    cells: {
      NAME: name,
      // kubectl prints Unknown as NotReady too.
      STATUS: node.reportedCondition === 'Ready' ? 'Ready' : 'NotReady',
      ROLES: 'node',
      AGE: formatAge(timeMs - createdMs(node)),
      VERSION,
    },
    wideCells: { 'INTERNAL-IP': ipAddress(node.index) },
    paths: {
      '.metadata.name': name,
      '.metadata.creationTimestamp': apiTimeAt(createdMs(node)),
      '.status.capacity.cpu': cores,
      '.status.conditions[-1].type': 'Ready',
      '.status.conditions[-1].status': READY_STATUS[node.reportedCondition],
      '.status.conditions[-1].lastHeartbeatTime': apiTimeAt(heartbeatMs(node)),
      '.status.conditions[-1].lastTransitionTime': apiTimeAt(transitionMs(node)),
    },
  };
}
