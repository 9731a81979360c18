import { provide, type AnyPart } from '../../engine/part.ts';
import type { Lookup } from '../../engine/port.ts';
import type { Scope } from '../../engine/scope.ts';
import { forEachNode } from '../nodes/each-node.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { podTable } from '../pods/pod-table.ts';
import type { Template } from '../pods/pod.ts';
import { WORKLOAD, type Workload } from '../pods/workload.ts';

type Spec = Omit<Template, 'kind' | 'slots'>;

/**
 * Keeps one pod on each node that `belongsOn`. Call `reconcile` when that has changed. Listeners
 * that are added while the parts are built hear of the first pods too.
 */
export function addDaemonSet(
  scope: Scope,
  parts: Lookup,
  spec: Spec,
  belongsOn: (node: number) => boolean = () => true,
): { workload: Workload; reconcile(): void } {
  const nodes = parts.use(nodeTable);
  const template = { ...spec, kind: 'DaemonSet', slots: nodes.capacity } as const;
  const workload = parts.use(podTable).add(scope, template);

  function reconcileOn(node: number, isOld = false): void {
    if (!nodes.exists(node) || belongsOn(node) === workload.has(node)) return;
    if (workload.has(node)) workload.delete(node);
    else workload.create(node, isOld);
  }

  scope.onStart(() => forEachNode(nodes.atStart, (node) => reconcileOn(node, true)));
  nodes.onUp((node) => reconcileOn(node));
  workload.deleted.on((node) => reconcileOn(node));
  return { workload, reconcile: () => forEachNode(nodes.count(), (node) => reconcileOn(node)) };
}

/** The workload of a container that is probed, with one pod on each node. */
export function daemonSet(spec: Omit<Spec, 'isProbed' | 'instance'>): AnyPart<Workload> {
  return provide(
    WORKLOAD,
    (context) =>
      addDaemonSet(context, context, { ...spec, isProbed: true, instance: context.instance })
        .workload,
  );
}
