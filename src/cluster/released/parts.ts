// The single parts as they were released, which take their ports from `simulation.add`. Those that
// have kept their names also find their own, when they are given none.
import type { Declaration } from '../../base/declaration.ts';
import type { Context } from '../../engine/context.ts';
import type { HandleOf, Part } from '../../engine/part.ts';
import type { Cgroup } from '../cpu/cgroup.ts';
import { KubeletStates } from '../kubelet/kubelet-states.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { nodeCpu } from '../nodes/cpu.ts';
import { forEachNode } from '../nodes/each-node.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { podTable } from '../pods/pod-table.ts';
import { backoff, CLIENT_COUNT, type NextSleep } from '../requests/backoff.ts';
import { callers, SERVER } from '../requests/callers.ts';
import { database } from '../requests/database.ts';
import { network } from '../requests/network.ts';
import type { RequestQueue } from '../requests/queue.ts';
import { answer, type Request } from '../requests/request.ts';
import { app } from '../workloads/app.ts';
import { neighbours } from '../workloads/neighbours.ts';
import { fixedNodes, partial, requirePorts } from './stand-ins.ts';

function withPorts<Declared extends Declaration, Ports extends object, Handle, Wired>(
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

export type Machine = HandleOf<typeof nodeCpu> & { addService(name: string): Cgroup };

export const machine = withPorts(
  nodeCpu,
  ['nodes'],
  (context, { nodes }: { nodes: number }): Machine => {
    const cpu = nodeCpu.build(context.given(nodeTable, fixedNodes(nodes)));
    return { ...cpu, addService: cpu.addUnit };
  },
);

interface NeighbourPorts extends Pick<Machine, 'cores' | 'addPod'> {
  nodes: number;
  isNodeUp(node: number): boolean;
}

export const releasedNeighbours = withPorts(
  neighbours,
  ['nodes', 'cores', 'addPod', 'isNodeUp'],
  (context, { nodes, cores, addPod, isNodeUp }: NeighbourPorts) => {
    const table = fixedNodes(nodes);
    const kubelet = new KubeletStates(context.within('kubelets'), nodes);
    const given = context
      .given(nodeTable, table)
      .given(kubelets, kubelet)
      .given(nodeCpu, partial<Machine>({ cores, addPod }));
    const handle = neighbours.build(given.given(podTable, podTable.build(given as never)));
    function update(node: number): void {
      if (isNodeUp(node)) return kubelet.start(node, 'restarted');
      kubelet.stop(node);
      table.down(node);
    }
    context.onStart(() => forEachNode(nodes, update));
    return { ...handle, update };
  },
);

interface AppPorts {
  nodes: number;
  cgroup: Cgroup;
  isNodeUp(node: number): boolean;
}

export const webApp = withPorts(
  app,
  ['nodes', 'cgroup', 'isNodeUp'],
  (context, { nodes, cgroup, isNodeUp }: AppPorts) => {
    const table = fixedNodes(nodes, { isUp: isNodeUp });
    app.build(
      context.given(nodeTable, table).given(nodeCpu, partial<Machine>({ addUnit: () => cgroup })),
    );
    return { wentDown: table.down };
  },
);

export const releasedBackoff = withPorts(
  backoff,
  ['actors'],
  (context, { actors }: { actors: number }) => backoff.build(context.given(CLIENT_COUNT, actors)),
);

/** A request as a lesson's own part may write it. */
type Query = Pick<Request, 'id' | 'deadlineMs' | 'isRetry'>;
interface Answers {
  answer(id: number, isSuccess: boolean): void;
}
interface Receives {
  receive(query: Query): void;
  receiveAll(held: RequestQueue): void;
}

export const releasedDatabase = withPorts(
  database,
  ['answer'],
  (context, ports: Answers): Receives => {
    const server = database.build(context);
    server.answered.on(({ id, outcome }) => ports.answer(id, outcome === 'ok'));
    const reply = context.event(() => {});
    const own = ({ id, deadlineMs, isRetry }: Query): Request =>
      partial<Request>({ id, deadlineMs, isRetry, reply: reply.for() });
    return {
      ...server,
      receive: (query) => server.receive(own(query)),
      receiveAll: (held) => server.receiveAll({ ...held, requests: held.requests.map(own) }),
    };
  },
);

export const releasedNetwork = withPorts(
  network,
  ['receive', 'receiveAll'],
  (context, { receive, receiveAll }: Receives) => {
    const link = network.build(
      context.given(
        database,
        partial<HandleOf<typeof database>>({ name: 'database', receive, receiveAll }),
      ),
    );
    return { ...link, send: link.receive as Receives['receive'] };
  },
);

interface CallerPorts {
  send(query: Query): void;
  nextSleepMs: NextSleep;
  timedOut(): void;
}

export const releasedCallers = withPorts(
  callers,
  ['send', 'nextSleepMs', 'timedOut'],
  (context, ports: CallerPorts) => {
    const sent = context.state(() => new Map<number, Request>(), 'sent');
    function receive(request: Request): void {
      sent.set(request.id, request);
      ports.send(request);
    }
    const given = context
      .given(SERVER, { name: 'server', receive })
      .given(backoff, ports.nextSleepMs);
    const clients = callers.build(given);
    clients.ended.on(({ id, outcome }) => {
      sent.delete(id);
      if (outcome === 'timeout') ports.timedOut();
    });
    return {
      ...clients,
      answer(id: number, isSuccess: boolean): void {
        if (sent.has(id)) answer(context, sent.get(id)!, isSuccess ? 'ok' : 'error');
      },
      isWaitingFor: (id: number): boolean => sent.has(id),
    };
  },
);
