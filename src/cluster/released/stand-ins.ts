// A scenario that is wired by hand has no node table or kubelets, and passes functions instead.
import { provide, type AnyPart } from '../../engine/part.ts';
import type { Port } from '../../engine/port.ts';
import { Signal } from '../../engine/signal.ts';
import { KubeletStates } from '../kubelet/kubelet-states.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { nodeTable, type NodeTable } from '../nodes/node-table.ts';

/** Throws an error that names the first that is missing. */
export function requirePorts<Ports extends object>(
  who: string,
  ports: Ports | undefined,
  names: (keyof Ports & string)[],
): void {
  const missing = names.find((name) => ports?.[name] === undefined);
  if (missing) throw new Error(`${who} was not given the port "${missing}".`);
}

/** Only what the parts call of it has to be there. */
export const partial = <Handle>(handle: Partial<NoInfer<Handle>>): Handle => handle as Handle;

export const standIn = <Handle>(port: Port<Handle>, handle: Partial<NoInfer<Handle>>): AnyPart =>
  provide(port, () => handle as Handle);

const always = (): boolean => true;

/** Nodes that are all there from the start. `down` tells the parts that one has stopped. */
export function fixedNodes(
  count: number,
  { exists = always, isUp = always }: Partial<Pick<NodeTable, 'exists' | 'isUp'>> = {},
): NodeTable & { down(node: number): void } {
  const down = new Signal<[node: number]>();
  const never = (): void => {};
  return {
    ...partial<NodeTable>({ capacity: count, atStart: count, count: () => count, exists, isUp }),
    ...{ onUp: never, onDied: never, onDown: down.on, down: down.emit },
  };
}

/** Kubelets that the scenario starts and stops itself. Each group has its own, under its own name. */
export function manualKubelets(group: string): AnyPart {
  return provide(
    kubelets,
    (context) => new KubeletStates(context.within(group), context.use(nodeTable).capacity),
  );
}
