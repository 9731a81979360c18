import { BYTES_PER_MB } from '../../../base/units.ts';
import { calicoFrames } from '../../../cluster/assemblies/probed-pods.ts';
import { workerNodeFrames } from '../../../cluster/assemblies/worker-node.ts';
import { apiServer } from '../../../cluster/control-plane/api-server.ts';
import { nodeController } from '../../../cluster/control-plane/node-controller.ts';
import { PROTOCOL } from '../../../cluster/gossip/agents.ts';
import { cadvisor } from '../../../cluster/kubelet/cadvisor.ts';
import { kubelets } from '../../../cluster/kubelet/kubelets.ts';
import { journal } from '../../../cluster/monitoring/journal.ts';
import type { NodeFacts, NodeState, Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import { nodeCpu } from '../../../cluster/nodes/cpu.ts';
import { nodeMemory } from '../../../cluster/nodes/memory.ts';
import { nodeTable } from '../../../cluster/nodes/node-table.ts';
import { WORKLOAD } from '../../../cluster/pods/workload.ts';
import { apps } from '../../../cluster/workloads/long-running-pods.ts';
import { neighbours } from '../../../cluster/workloads/neighbours.ts';
import type { Lookup } from '../../../engine/port.ts';
import { controlPlaneFactsOf } from './control-plane-facts.ts';
import { layout } from './layout.ts';
import { podFactsOf, probeSpecsOf } from './pod-facts.ts';
import { workloadFactsOf } from './workload-facts.ts';

export function snapshotOf(timeMs: number, parts: Lookup, nodes: NodeState[]): Snapshot {
  const { use, find } = parts;
  const [memory, stats, kubelet, controller] = [
    use(nodeMemory),
    use(cadvisor),
    use(kubelets),
    use(nodeController),
  ];
  const [{ read }, protocol, { isUp }, calico] = [
    use(journal),
    find(PROTOCOL),
    use(nodeTable),
    use(WORKLOAD),
  ];
  const [cgroupsOf, calicoOf] = [workerNodeFrames(parts), calicoFrames(parts)];

  function factsOf(state: NodeState): NodeFacts {
    const { index: node } = state;
    return {
      ...state,
      reportedCondition: controller.condition(node),
      hasKubelet: kubelet.isRunning(node),
      memoryMb: {
        all: memory.claimedMb(node),
        kubelet: stats.memoryMb(node),
        gossip: protocol && isUp(node) ? protocol.memoryBytes(node) / BYTES_PER_MB : 0,
      },
      cgroups: cgroupsOf(node),
      pod: calicoOf(node),
      podCreatedMs: calico.pod(node).createdMs,
      logs: {
        node: read('node', node),
        kubelet: read('kubelet', node),
        gossip: read('gossip', node),
        metadata: read('metadata', node),
        api: read('api', node),
      },
    };
  }

  return {
    timeMs,
    cores: use(nodeCpu).cores,
    memoryMb: memory.capacityMb,
    gossip: use(layout).gossip,
    isApiDown: use(apiServer).upSinceMs() === Infinity,
    requestCores: { app: use(apps).requestCores, neighbours: use(neighbours).settings.request },
    probeSpecs: probeSpecsOf(parts),
    nodes: nodes.map(factsOf),
    pods: podFactsOf(parts),
    workloads: workloadFactsOf(parts),
    controlPlane: controlPlaneFactsOf(parts),
    logs: { orders: read('orders'), database: read('database') },
  };
}
