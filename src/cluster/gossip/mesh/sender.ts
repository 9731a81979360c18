// A node's second thread: it scans for new peers, recalculates routes, and then encodes and sends.
import { endJourney, type Followed } from '../../../engine/journeys.ts';
import type { Agents } from '../agents.ts';
import { codingMs, ENVELOPE_BYTES, PASS_MS_PER_ENTRY, RECORD_BYTES } from './costs.ts';
import type { MeshContext } from './declaration.ts';
import type { Links } from './links.ts';
import type { Message } from './message.ts';
import type { Names, Outboxes } from './outbox.ts';
import { degreeOf, type PeerTables } from './peer-tables.ts';
import { rulesOf } from './versions.ts';

/** From v0.3 a recalculation is put off by this much, so that requests coalesce. */
const DEFERRAL_MS = 100;

interface Delivery {
  message: Message;
  receivers: number[];
  /** Those of its copies that a stage may draw. */
  followed?: Followed[];
}

interface Ports {
  agents: Agents;
  tables: PeerTables;
  links: Links;
  outboxes: Outboxes;
  /** Every node, lowest name first. */
  byName: Uint16Array;
  recalculated(node: number, passes: number): void;
  /** The node's outbox has been emptied. */
  pickedUp(node: number): void;
  arrived(message: Message, receivers: number[]): void;
}

export interface Sender {
  /** `recalculations` is how many have been asked for, after coalescing. */
  wake(node: number, recalculations?: number): void;
  stop(node: number): void;
}

export function createSender(context: MeshContext, ports: Ports): Sender {
  const { agents, tables, links, outboxes } = ports;
  const { delay } = context.settings;
  const version = rulesOf(context.settings);
  const scope = context.within('sender');
  const state = scope.state(() => ({
    isBusy: new Uint8Array(agents.capacity),
    recalculations: new Uint16Array(agents.capacity),
    /** Being encoded, by node, and then on the wire, oldest first. */
    encoding: new Map<number, Delivery[]>(),
    onWire: [] as Delivery[][],
    bytes: 0,
  }));
  const thread = agents.cgroup.addThreads('sender');
  const messages = context.counter('messagesPerSecond');
  const sentSoFar = context.gauge('messagesSoFar');
  const sentMb = context.gauge('sentMb');

  const work = (node: number, workMs: number, done: typeof encoded): void =>
    thread.run(node, workMs * agents.slowness(node), done.for(node));

  function wake(node: number, recalculations = 0): void {
    state.recalculations[node] = Math.max(state.recalculations[node], recalculations);
    if (state.isBusy[node] || !agents.isUp(node)) return;
    if (state.recalculations[node] === 0 && !outboxes.hasAny(node)) return;
    state.isBusy[node] = 1;
    if (state.recalculations[node] === 0) encode(node);
    else if (!version.defers) recalculate(node);
    else deferred.after(DEFERRAL_MS, node);
  }

  // Sending waits for this. Each round is a discovery scan and a recalculation.
  function recalculate(node: number): void {
    const rounds = version.defers ? 1 : state.recalculations[node];
    const passes = rounds * (1 + version.passesPerRecalculation);
    state.recalculations[node] = 0;
    ports.recalculated(node, passes);
    work(node, passes * tables.entries(node) * PASS_MS_PER_ENTRY, recalculated);
  }
  const deferred = scope.timers('deferred', agents.capacity, recalculate);
  const recalculated = scope.event(encode);

  function write(from: number, origin: number, names: Names, isBroadcast: boolean): Message {
    const peers = (names ?? [...Array(agents.count()).keys()]).filter((peer) =>
      tables.knows(from, peer),
    );
    let bytes = ENVELOPE_BYTES;
    const records = peers.map((peer) => {
      const record = tables.record(from, peer);
      bytes += RECORD_BYTES + version.linkBytes * degreeOf(record);
      return record;
    });
    return { from, origin, isBroadcast, bytes: Math.round(bytes), peers, records };
  }

  /** A node with no link to the origin gets the broadcast from their lowest-named common neighbour. */
  function relaysFor(origin: number): Message['relays'] {
    const relays = new Map<number, number[]>();
    let neighbours: Uint16Array | undefined;
    for (let target = 0; target < agents.count(); target++) {
      if (target === origin || links.has(origin, target) || !agents.isUp(target)) continue;
      neighbours ??= ports.byName.filter((node) => links.has(origin, node));
      const relay = neighbours.find((node) => links.has(node, target));
      if (relay !== undefined && relays.get(relay)?.push(target) === undefined)
        relays.set(relay, [target]);
    }
    return relays.size > 0 ? relays : undefined;
  }

  function encode(node: number): void {
    const { gossip, broadcasts } = outboxes.takeAll(node);
    const isOpen = (peer: number): boolean => links.has(node, peer) && agents.isUp(peer);
    const byNames = new Map<Names, Delivery>();
    for (const [target, slots] of gossip) {
      for (const names of isOpen(target) ? slots : []) {
        if (!byNames.has(names))
          byNames.set(names, { message: write(node, node, names, false), receivers: [] });
        byNames.get(names)!.receivers.push(target);
      }
    }
    const deliveries = [...byNames.values()];
    for (const [origin, { names, targets }] of broadcasts) {
      const message = write(node, origin, names, true);
      if (origin === node) message.relays = relaysFor(node);
      deliveries.push({
        message,
        receivers: (origin === node ? links.neighbours(node) : targets).filter(isOpen),
      });
    }
    if (deliveries.length === 0) return finish(node);
    state.encoding.set(node, deliveries);
    const workMs = deliveries.reduce(
      (sum, { message, receivers }) => sum + codingMs(message.bytes) * receivers.length,
      0,
    );
    work(node, workMs, encoded);
    ports.pickedUp(node);
  }

  const encoded = scope.event((node) => {
    const deliveries = state.encoding.get(node)!;
    state.encoding.delete(node);
    for (const delivery of deliveries) {
      const { message, receivers } = delivery;
      const kind = message.isBroadcast ? 'news' : 'state';
      messages.add(receivers.length);
      state.bytes += message.bytes * receivers.length;
      for (const to of receivers) {
        const copy = agents.follow(kind, node, to, message.bytes);
        if (copy) (delivery.followed ??= []).push(copy);
      }
    }
    sentSoFar.set(messages.total);
    sentMb.set(state.bytes / 1e6);
    state.onWire.push(deliveries);
    arrival.after(delay);
    finish(node);
  });
  const arrival = scope.event(() => {
    for (const { message, receivers, followed } of state.onWire.shift()!) {
      followed?.forEach((copy) => endJourney(copy, scope.nowMs, agents.isUp(copy.to)));
      ports.arrived(message, receivers);
    }
  });

  function finish(node: number): void {
    state.isBusy[node] = 0;
    wake(node);
  }

  context.integral('sentMbPerSecond', () => state.bytes / 1000);
  context.summary('messages', () => messages.total);
  context.summary('bytes', () => state.bytes);

  return {
    wake,
    stop(node) {
      thread.clear(node);
      deferred.cancel(node);
      state.isBusy[node] = state.recalculations[node] = 0;
      state.encoding.delete(node);
      outboxes.takeAll(node);
    },
  };
}
