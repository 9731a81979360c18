import { definePart } from '../../engine/part.ts';
import type { Scope } from '../../engine/scope.ts';
import { Signal } from '../../engine/signal.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { nodeTable } from '../nodes/node-table.ts';
import type { Pod, Template } from './pod.ts';
import { Workload } from './workload.ts';

export interface PodRow {
  workload: Workload;
  slot: number;
  pod: Pod;
}

/** Every pod there is, by workload and slot. A node that stops takes down all that is on it. */
export const podTable = definePart({ name: 'pod-table', title: 'Pods' }, (context) => {
  const nodes = context.use(nodeTable);
  // Built first, so that a kubelet goes down before its containers, and records nothing of their end.
  context.find(kubelets);
  const workloads: Workload[] = [];
  const added = new Signal<[workload: Workload]>();
  const rowsOf = (slotsOf: (workload: Workload) => readonly number[]): PodRow[] =>
    workloads.flatMap((workload) =>
      slotsOf(workload).map((slot) => ({ workload, slot, pod: workload.pod(slot) })),
    );
  const on = (node: number): PodRow[] => rowsOf((workload) => workload.slotsOn(node));

  nodes.onDown((node) => on(node).forEach(({ workload, slot }) => workload.exit(slot, 'NodeDown')));
  nodes.onDied((dead) => {
    for (const workload of workloads) dead.forEach((node) => workload.nodeDied(node));
  });

  return {
    /** Its rows are kept in `scope`. */
    add(scope: Scope, template: Template): Workload {
      if (workloads.some((other) => other.template.name === template.name)) {
        throw new Error(`Two workloads are called "${template.name}". Add one under another name.`);
      }
      const workload = new Workload(scope.within('pods'), nodes, template);
      workloads.push(workload);
      added.emit(workload);
      return workload;
    },
    /** Hears of those that there are already, and of each that is added later. */
    onWorkload(listener: (workload: Workload) => void): void {
      workloads.forEach((workload) => listener(workload));
      added.on(listener);
    },
    workloads: workloads as readonly Workload[],
    all: (): PodRow[] => rowsOf((workload) => workload.slots()),
    on,
    countOn: (node: number): number =>
      workloads.reduce((total, workload) => total + workload.slotsOn(node).length, 0),
  };
});
