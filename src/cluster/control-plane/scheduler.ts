// Filtering and scoring, after pkg/scheduler's noderesources and podtopologyspread plugins. It looks at
// every node, takes no time, and breaks a tie by the node's number.
import { extent, greatest, range } from 'd3';
import { ln } from '../../engine/distributions.ts';
import type { Lookup } from '../../engine/port.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { nodeCpu } from '../nodes/cpu.ts';
import { nodeMemory } from '../nodes/memory.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { podTable } from '../pods/pod-table.ts';
import { requestedMb } from '../pods/pod.ts';
import type { Requests, Workload } from '../pods/workload.ts';
import { nodeController } from './node-controller.ts';

const MOST_PODS_ON_A_NODE = 110;
const MAX_SKEW = 3;
const SPREAD_WEIGHT = 2;
/** Sums of thousandths are not exact. */
const ROUNDING = 1e-9;

/** Chooses a node for the next pod, if any has room, and spreads it from its siblings. */
type ChooseNode = (isSibling: (slot: number) => boolean) => number | undefined;

export function createScheduler(parts: Lookup, workload: Workload): ChooseNode {
  const [nodes, pods, kubelet] = [parts.use(nodeTable), parts.use(podTable), parts.use(kubelets)];
  const [memory, controller] = [parts.find(nodeMemory), parts.find(nodeController)];
  const { cores } = parts.use(nodeCpu);

  /** A dead node is still given pods until the controller has missed it. */
  function takesPods(node: number): boolean {
    const isReady = controller ? controller.condition(node) === 'Ready' : kubelet.isRunning(node);
    return (
      (kubelet.hasJoined(node) ? isReady : nodes.isUp(node)) &&
      !memory?.isUnderPressure(node) &&
      pods.countOn(node) < MOST_PODS_ON_A_NODE
    );
  }

  /** The shares of its CPU and memory that would be left unrequested. Usage plays no part. */
  function sharesLeft(node: number, wanted: Requests): number[] {
    let { cores: requestedCores, memoryMb } = wanted;
    for (const each of pods.workloads) {
      for (const slot of each.slotsOn(node)) {
        requestedCores += each.pod(slot).requestCores;
        memoryMb += requestedMb(each.pod(slot));
      }
    }
    return [1 - requestedCores / cores, 1 - memoryMb / (memory?.capacityMb ?? Infinity)];
  }

  return (isSibling) => {
    const wanted = workload.requests();
    const candidates = range(nodes.count())
      .filter(takesPods)
      .map((node) => ({ node, left: sharesLeft(node, wanted) }))
      .filter(({ left }) => Math.min(...left) > -ROUNDING);
    const perSibling = -ln(1 / (candidates.length + 2));
    const crowding = ({ node }: { node: number }): number =>
      workload.slotsOn(node).filter(isSibling).length * perSibling + MAX_SKEW - 1;
    const [least = 0, most = 0] = extent(candidates, crowding);
    return greatest(candidates, (candidate) => {
      const [cpuLeft, memoryLeft] = candidate.left;
      const leastAllocated = (cpuLeft + memoryLeft) / 2;
      const balance = 1 - Math.abs(cpuLeft - memoryLeft) / 2;
      return (
        (SPREAD_WEIGHT * (most + least - crowding(candidate))) / most + leastAllocated + balance
      );
    })?.node;
  };
}
