import { fleet } from '../../../cluster/kubelet/fleet.ts';
import { kubeletProcess } from '../../../cluster/kubelet/process.ts';
import { machine } from '../../../cluster/nodes/machine.ts';
import { neighbours } from '../../../cluster/workloads/neighbours.ts';
import type { Simulation } from '../../../engine/simulation.ts';
import { addProbedPod, POD_PARTS } from '../../../cluster/assemblies/probed-pods.ts';
import type { ProbesFrame } from '../../../cluster/assemblies/probed-pods.frame.ts';
import { FOLLOWED_NODE, monitor } from './monitor.ts';

export const parts = [...POD_PARTS, neighbours, machine, kubeletProcess, fleet, monitor];

export function wire(simulation: Simulation): () => ProbesFrame {
  const { nodes } = simulation.add(fleet, {
    started(node) {
      kubelet.start(node);
      pod.kubeletStarted(node);
    },
    stopped(node) {
      kubelet.stop(node);
      pod.kubeletStopped(node);
    },
  });
  const { cores, addPod, addService } = simulation.add(machine, { nodes });
  const kubelet = simulation.add(kubeletProcess, { nodes, cores, cgroup: addService('kubelet') });
  const others = simulation.add(neighbours, { nodes, cores, addPod, isNodeUp: () => true });
  const pod = addProbedPod(simulation, {
    nodes,
    cores,
    addPod,
    observer: simulation.add(monitor),
    neighbourCores: others.coresOfEach,
  });

  return () => pod.frameOf(FOLLOWED_NODE);
}
