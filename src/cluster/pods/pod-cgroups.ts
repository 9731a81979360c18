import type { Lookup } from '../../engine/port.ts';
import { nodeCpu, type PodCgroups } from '../nodes/cpu.ts';
import type { QosClass } from '../nodes/resources.ts';
import type { Template } from './pod.ts';
import type { Workload } from './workload.ts';

/** Apart from the names that a lesson gives to `addPod`. */
const cgroupNameOf = ({ name, cgroupName }: Template): string => cgroupName ?? `pods-of-${name}`;

/** Gives each pod a cgroup on its node for as long as it is there. The result goes by slot. */
export function addPodCgroups(context: Lookup, workload: Workload, qos: QosClass): PodCgroups {
  const cpu = context.use(nodeCpu);
  const { kind, slots } = workload.template;
  const cgroupName = cgroupNameOf(workload.template);
  // A DaemonSet's pods never move, and fixed cgroups are shared out faster.
  const movable = kind === 'DaemonSet' ? undefined : cpu.addMovablePods(cgroupName, qos, slots);
  const { container, resize } = movable ?? cpu.addPod(cgroupName, qos);
  workload.cpu = { cgroup: container, isShared: false };
  workload.created.on((slot) => {
    workload.pod(slot).qos = qos;
    movable?.place(slot, workload.pod(slot).node);
  });
  workload.deleting.on((slot) => (movable ? movable.remove(slot) : resize(slot, 0)));
  return {
    container,
    resize(slot, requestCores, limitCores = 0) {
      Object.assign(workload.pod(slot), { requestCores, limitCores });
      resize(slot, requestCores, limitCores);
    },
  };
}

/** For pods so alike that one cgroup on each node can stand for all of them. The result goes by node. */
export function addSharedCgroup(context: Lookup, workload: Workload, qos: QosClass): PodCgroups {
  const cgroups = context.use(nodeCpu).addPod(cgroupNameOf(workload.template), qos);
  workload.cpu = { cgroup: cgroups.container, isShared: true };
  workload.created.on((slot) => (workload.pod(slot).qos = qos));
  return cgroups;
}
