// A node's cgroup tree, after pkg/kubelet/cm's qos_container_manager_linux.go.
import { definePart } from '../../engine/part.ts';
import type { Cgroup } from '../cpu/cgroup.ts';
import { Cpu } from '../cpu/cpu.ts';
import { Ledger } from '../ledger.ts';
import { meanOverNodes } from '../nodes.ts';
import { MIN_SHARES, quotaCoresOf, sharesOf, type QosClass } from './resources.ts';

/** A pod of one container, on every node. Its pause container never runs, so it is left out. */
export interface Pod {
  /** Add its work here. */
  container: Cgroup;
  /** As in a resize in place, the class stays what it was. A limit of 0 is none. */
  resize(node: number, requestCores: number, limitCores?: number): void;
}

export type AddPod = (name: string, qos: QosClass) => Pod;

export const machine = definePart(
  {
    name: 'node',
    title: 'Machine',
    parameters: {
      cores: {
        kind: 'count',
        label: 'Cores',
        help: 'All are allocatable: nothing is reserved for the system.',
        default: '2',
        min: '1',
        max: '96',
        basis: 'sourced',
      },
    },
    metrics: {
      nodeCpuPercent: { label: 'Node CPU', unit: '%', perNode: true },
      podCores: { label: 'CPU of all containers', unit: 'cores', actor: 'pod', perNode: true },
    },
  },
  (context, { nodes }: { nodes: number }) => {
    const { cores } = context.settings;
    const { root } = new Cpu(context.within('cgroup'), nodes, cores);
    const systemSlice = root.addCgroup('system.slice');
    const kubepods = root.addCgroup('kubepods', sharesOf(cores));
    const classes: Record<QosClass, Cgroup> = {
      Guaranteed: kubepods,
      Burstable: kubepods.addCgroup('burstable', MIN_SHARES),
      BestEffort: kubepods.addCgroup('besteffort', MIN_SHARES),
    };
    // Every Burstable pod's request counts, whether the pod is busy or idle.
    const burstableRequests = new Ledger(context, nodes, (node, requestCores) =>
      classes.Burstable.setShares(node, sharesOf(requestCores)),
    );

    const addPod: AddPod = (name, qos) => {
      const pod = classes[qos].addCgroup(name, MIN_SHARES);
      const container = pod.addCgroup('container', MIN_SHARES);
      const setQuota = container.addQuota();
      const setRequest = qos === 'Burstable' ? burstableRequests.entry(name) : undefined;
      return {
        container,
        resize(node, requestCores, limitCores = 0) {
          setRequest?.(node, requestCores);
          pod.setShares(node, sharesOf(requestCores));
          container.setShares(node, sharesOf(requestCores));
          setQuota(node, quotaCoresOf(limitCores));
        },
      };
    };

    const meanUsedMs = (cgroup: Cgroup): number =>
      meanOverNodes(nodes, (node) => cgroup.usedMs(node));
    context.integral('nodeCpuPercent', () => (100 * meanUsedMs(root)) / cores);
    context.integral('podCores', () => meanUsedMs(kubepods));

    return {
      cores,
      systemSlice,
      kubepods,
      addPod,
      addService: (name: string): Cgroup => systemSlice.addCgroup(`${name}.service`),
    };
  },
);
