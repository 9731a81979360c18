// A scenario that is wired by hand has no node table or kubelets, and passes functions instead.
import type { Declaration } from '../../base/declaration.ts';
import type { Context } from '../../engine/context.ts';
import type { Message } from '../../engine/kernel.ts';
import { provide, type AnyPart, type Part } from '../../engine/part.ts';
import type { Port } from '../../engine/port.ts';
import type { Scope } from '../../engine/scope.ts';
import { Signal } from '../../engine/signal.ts';
import { KubeletStates } from '../kubelet/kubelet-states.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { nodeTable, type NodeTable } from '../nodes/node-table.ts';
import { Client } from '../requests/client.ts';
import type { Request, Server } from '../requests/request.ts';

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

/** The part with its released ports. It still finds its own when it is given none. */
export function withPorts<Declared extends Declaration, Ports extends object, Handle, Wired>(
  part: Part<Declared, void, Handle>,
  required: (keyof Ports & string)[],
  build: (context: Context<Declared>, ports: Ports) => Wired,
): Part<Declared, Ports, Handle & Wired> {
  return {
    ...part,
    handle: undefined,
    build(context, ports) {
      if (Object.keys(ports).length === 0) return part.build(context) as Handle & Wired;
      requirePorts(`The part "${part.declaration.name}"`, ports, required);
      return build(context, ports) as Handle & Wired;
    },
  };
}

/** A server as it was released, whose callers hand it a message to answer with a number. */
export function answeringByMessage(
  scope: Scope,
  server: Server,
  valueOf: (request: Request) => number,
): {
  send(spec: Pick<Request, 'kind' | 'to' | 'timeoutMs'>, reply: Message): void;
  abandon(reply: Message): void;
} {
  const client = new Client<Message>(scope, 'lesson', server, (request) =>
    scope.deliver(request.data, valueOf(request)),
  );
  return {
    // Such a caller keeps its own deadline.
    send: (spec, reply) =>
      client.send({ ...client.create({ ...spec, data: reply }), deadlineMs: Infinity }),
    abandon(reply) {
      const request = client.unanswered().findLast(({ data }) => data === reply);
      if (request) client.cancel(request);
    },
  };
}
