// A node's second thread: it scans for new peers, recalculates routes, and then encodes and sends.
import { MOST_NODES_ON_A_RING, noteFlight, type Agents, type Flight } from '../agents.ts';
import {
  codingMs,
  ENVELOPE_BYTES,
  LINK_BYTES,
  PASS_MS_PER_ENTRY,
  PASSES_PER_RECALCULATION,
  RECORD_BYTES,
} from './costs.ts';
import type { MeshContext } from './declaration.ts';
import type { Letter } from './letter.ts';
import type { Links } from './links.ts';
import type { Names, Outboxes } from './outbox.ts';
import { degreeOf, type Tables } from './tables.ts';

/** v0.4 puts a recalculation off by this much, so that requests coalesce. */
const DEFERRAL_MS = 100;

interface Parcel {
  letter: Letter;
  receivers: number[];
}

interface Ports {
  agents: Agents;
  tables: Tables;
  links: Links;
  outboxes: Outboxes;
  /** Every node, lowest name first. */
  byName: Uint16Array;
  recalculated(node: number, passes: number): void;
  /** Its slots are empty again. */
  pickedUp(node: number): void;
  arrived(letter: Letter, receivers: number[]): void;
}

export interface Sender {
  /** `recalculations` is how many have been asked for, after coalescing. */
  wake(node: number, recalculations?: number): void;
  stop(node: number): void;
  flights: Flight[];
}

export function createSender(context: MeshContext, ports: Ports): Sender {
  const { agents, tables, links, outboxes } = ports;
  const { version, delay } = context.settings;
  const scope = context.within('sender');
  const state = scope.state(() => ({
    isBusy: new Uint8Array(agents.capacity),
    recalculations: new Uint16Array(agents.capacity),
    /** Being encoded, by node, and then on the wire, oldest first. */
    encoding: new Map<number, Parcel[]>(),
    onWire: [] as Parcel[][],
    flights: [] as Flight[],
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
    else if (version === '2017') recalculate(node);
    else deferred.after(DEFERRAL_MS, node);
  }

  // Sending waits for this. Each round is a discovery scan and a recalculation.
  function recalculate(node: number): void {
    const rounds = version === '2017' ? state.recalculations[node] : 1;
    const passes = rounds * (1 + PASSES_PER_RECALCULATION[version]);
    state.recalculations[node] = 0;
    ports.recalculated(node, passes);
    work(node, passes * tables.entries(node) * PASS_MS_PER_ENTRY, recalculated);
  }
  const deferred = scope.timers('deferred', agents.capacity, recalculate);
  const recalculated = scope.event(encode);

  function write(from: number, origin: number, names: Names, isBroadcast: boolean): Letter {
    const peers = (names ?? [...Array(agents.count()).keys()]).filter((peer) =>
      tables.knows(from, peer),
    );
    let bytes = ENVELOPE_BYTES;
    const records = peers.map((peer) => {
      const record = tables.record(from, peer);
      bytes += RECORD_BYTES + LINK_BYTES[version] * degreeOf(record);
      return record;
    });
    return { from, origin, isBroadcast, bytes: Math.round(bytes), peers, records };
  }

  /** Whoever the origin has no link to gets it from the lowest-named neighbour of both. */
  function relaysFor(origin: number): Letter['relays'] {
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
    const byNames = new Map<Names, Parcel>();
    for (const [target, slots] of gossip) {
      for (const names of isOpen(target) ? slots : []) {
        if (!byNames.has(names))
          byNames.set(names, { letter: write(node, node, names, false), receivers: [] });
        byNames.get(names)!.receivers.push(target);
      }
    }
    const parcels = [...byNames.values()];
    for (const [origin, { names, targets }] of broadcasts) {
      const letter = write(node, origin, names, true);
      if (origin === node) letter.relays = relaysFor(node);
      parcels.push({
        letter,
        receivers: (origin === node ? links.neighbours(node) : targets).filter(isOpen),
      });
    }
    if (parcels.length === 0) return finish(node);
    state.encoding.set(node, parcels);
    const workMs = parcels.reduce(
      (sum, { letter, receivers }) => sum + codingMs(letter.bytes) * receivers.length,
      0,
    );
    work(node, workMs, encoded);
    ports.pickedUp(node);
  }

  const encoded = scope.event((node) => {
    const parcels = state.encoding.get(node)!;
    state.encoding.delete(node);
    for (const { letter, receivers } of parcels) {
      messages.add(receivers.length);
      state.bytes += letter.bytes * receivers.length;
      if (agents.count() > MOST_NODES_ON_A_RING) continue;
      const kind = letter.isBroadcast ? 'news' : 'state';
      for (const to of receivers)
        noteFlight(state.flights, {
          from: node,
          to,
          sentMs: scope.nowMs,
          bytes: letter.bytes,
          kind,
        });
    }
    sentSoFar.set(messages.total);
    sentMb.set(state.bytes / 1e6);
    state.onWire.push(parcels);
    landed.after(delay);
    finish(node);
  });
  const landed = scope.event(() => {
    for (const { letter, receivers } of state.onWire.shift()!) ports.arrived(letter, receivers);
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
    flights: state.flights,
  };
}
