// weaveworks/mesh as protokube ran it. This file is a node's first thread, which holds the table's
// lock to handle each message and each link change.
import { InputError } from '../../../base/errors.ts';
import { asPort, definePart } from '../../../engine/part.ts';
import { forEachNode } from '../../nodes/each-node.ts';
import { nodeTable } from '../../nodes/node-table.ts';
import { Belief, PROTOCOL, runOnNodes } from '../agents.ts';
import { protokube } from '../protokube.ts';
import { createAnnouncer } from './announcer.ts';
import { codingMs, PASS_MS_PER_ENTRY } from './costs.ts';
import { meshDeclaration } from './declaration.ts';
import { Inboxes } from './inbox.ts';
import { createLinks } from './links.ts';
import type { PackedMessage } from './message.ts';
import { Outboxes } from './outbox.ts';
import { createOverlay } from './overlay.ts';
import { PeerTables } from './peer-tables.ts';
import { createSender } from './sender.ts';
import { rulesOf } from './versions.ts';

/** The library's limit on a message's size is reached at about 505 nodes. */
export const MOST_MESH_NODES = 400;
/** From v0.3 it garbage-collects unreachable peers no more often than this. */
const GC_PERIOD_MS = 1000;
const LINK_CHANGE_MS = 0.2;

export const mesh = asPort(
  PROTOCOL,
  definePart(meshDeclaration, (context) => {
    const agents = context.use(protokube);
    const { lockTurns, batch } = context.settings;
    const version = rulesOf(context.settings);
    const { capacity } = agents;
    if (capacity > MOST_MESH_NODES) {
      throw new InputError(
        `A mesh can have ${MOST_MESH_NODES} nodes, spare ones included, and this has ${capacity}. Choose another kind of gossip, or fewer nodes.`,
      );
    }
    const names = context.random('name');
    const dialOrder = context.random('dial-order');
    const state = context.state(() => {
      // Names are hashes, so their order is random.
      const hashes = Array.from({ length: capacity }, () => names.next());
      return {
        hashes: Float64Array.from(hashes),
        byName: Uint16Array.from(hashes.keys()).sort((a, b) => hashes[a] - hashes[b]),
        isBusy: new Uint8Array(capacity),
        turnsSinceLinkChange: new Uint16Array(capacity),
        lastGcMs: new Float64Array(capacity).fill(-Infinity),
        /** Route recalculations that the current batch has requested. */
        recalculations: new Uint16Array(capacity),
        passes: 0,
      };
    });
    const thread = agents.cgroup.addThreads('lock');
    const tables = new PeerTables(context.within('tables'), capacity);
    const inboxes = new Inboxes(context.within('post'), capacity);
    const outboxes = new Outboxes(context.within('outboxes'), capacity);
    const links = createLinks(context, { agents, wake });
    const backlog = (node: number): number => inboxes.waiting(node);
    const holdsLock = (node: number): boolean => state.isBusy[node] === 1;
    const overlay = context.settings.overlay
      ? createOverlay(context, { agents, links, backlog, holdsLock })
      : undefined;
    const parts = { agents, tables, links, outboxes };
    const announcer = createAnnouncer(context, {
      ...parts,
      overlay,
      wakeSender: (node) => sender.wake(node),
    });
    const sender = createSender(context, {
      ...parts,
      byName: state.byName,
      recalculated(node, passes) {
        state.passes += passes;
        announcer.routesRecalculated(node);
      },
      pickedUp: wake,
      arrived(message, addressed) {
        const receivers = addressed.filter(agents.isUp);
        inboxes.deliver(message, receivers);
        overlay?.delivered(message.from, receivers);
        receivers.forEach(wake);
      },
    });

    function walk(node: number, passes: number): number {
      state.passes += passes;
      return passes * tables.entries(node) * PASS_MS_PER_ENTRY;
    }

    function collectGarbage(node: number): number {
      if (version.defers && context.nowMs < state.lastGcMs[node] + GC_PERIOD_MS) return 0;
      state.lastGcMs[node] = context.nowMs;
      return walk(node, 1);
    }

    function forget(node: number, peer: number): void {
      tables.forget(node, peer);
      agents.beliefChanged.emit(node, peer);
    }

    /** Returns the CPU time that it took, as does `handle`. */
    function changeLink(node: number): number {
      state.turnsSinceLinkChange[node] = 0;
      const change = links.applyNextChange(node);
      if (!change) return LINK_CHANGE_MS;
      overlay?.tookTurn(node);
      if (change.kind === 'add' || change.kind === 'replace') overlay?.open(node, change.peer);
      announcer.linkChanged(node, change);
      state.recalculations[node] += 1;
      if (!agents.isUp(change.peer)) forget(node, change.peer);
      return (
        LINK_CHANGE_MS +
        (change.kind === 'delete' || change.kind === 'replace' ? collectGarbage(node) : 0)
      );
    }

    function handle(node: number, message: PackedMessage): number {
      const { from, origin, isBroadcast, peerCount, bytes } = message;
      // What was unread in a socket is lost when it closes.
      if (links.isClosed(node, from)) return 0;
      overlay?.tookTurn(node);
      const news: number[] = [];
      for (let index = 0; index < peerCount; index++) {
        const peer = message.peer(index);
        const record = message.record(index);
        const known = tables.record(node, peer);
        // Garbage collection would drop a dead peer again at once.
        if (record <= known || !agents.isUp(peer)) continue;
        tables.learn(node, peer, record);
        news.push(peer);
        agents.beliefChanged.emit(node, peer);
        if (known === 0) links.dial(node, peer);
      }
      if (news.length > 0) state.recalculations[node] += 1;
      if (news.length > 0 && !isBroadcast) announcer.gossip(node, news, from);
      const targets = message.targetsOf(node);
      if (targets) outboxes.broadcast(node, origin, message.peers, targets);
      state.turnsSinceLinkChange[node] = Math.min(lockTurns, state.turnsSinceLinkChange[node] + 1);
      // To find whom to relay a broadcast to, it searches in name order until it reaches itself.
      return (
        codingMs(bytes) + collectGarbage(node) + (isBroadcast ? walk(node, state.hashes[node]) : 0)
      );
    }

    function wake(node: number): void {
      if (state.isBusy[node] || !agents.isUp(node)) return;
      let workMs = 0;
      state.isBusy[node] = 1;
      state.recalculations[node] = 0;
      do {
        const hasMessage = inboxes.waiting(node) > 0;
        const isLinksTurn = !hasMessage || state.turnsSinceLinkChange[node] >= lockTurns;
        // A link change is not over until the writers have picked up its broadcast.
        const mayChange = links.hasChange(node) && !outboxes.hasOwnBroadcast(node);
        if (isLinksTurn && mayChange) workMs += changeLink(node);
        else if (hasMessage) workMs += handle(node, inboxes.take(node));
        else break;
      } while (workMs * agents.slowness(node) < batch);
      if (workMs === 0) {
        state.isBusy[node] = 0;
        return overlay?.lockFreed(node);
      }

      // Requests coalesce through one flag, so no more are served than fit in the batch's time.
      const roundMs =
        (1 + version.passesPerRecalculation) * tables.entries(node) * PASS_MS_PER_ENTRY;
      state.recalculations[node] = Math.min(
        state.recalculations[node],
        Math.ceil(workMs / roundMs),
      );
      thread.run(node, workMs * agents.slowness(node), batchDone.for(node));
    }

    const batchDone = context.event((node) => {
      state.isBusy[node] = 0;
      sender.wake(node, state.recalculations[node]);
      wake(node);
    });

    function start(node: number, peers: number): void {
      tables.create(node, peers);
      announcer.start(node, peers > 0);
    }

    context.summary('passes', () => Math.round(state.passes));

    return runOnNodes(context, context.use(nodeTable), {
      settle(nodes: number): void {
        links.settle(nodes);
        forEachNode(nodes, (node) => start(node, nodes));
      },
      /** Protokube lists every instance, and dials them all in no particular order. */
      boot(node: number): void {
        start(node, 0);
        const peers = [...Array(agents.count()).keys()].filter((peer) => peer !== node);
        while (peers.length > 0) {
          links.dial(node, peers.splice(Math.floor(dialOrder.between(0, peers.length)), 1)[0]);
        }
      },
      kill(node: number): void {
        thread.clear(node);
        state.isBusy[node] = 0;
        sender.stop(node);
        inboxes.discard(node);
        links.reset(node);
        forEachNode(
          agents.count(),
          (other) => agents.isUp(other) && !links.has(other, node) && forget(other, node),
        );
      },
      update(node: number): void {
        tables.raiseOwnVersion(node, 0);
        announcer.announce(node, [node]);
        sender.wake(node);
      },
      belief(node: number, peer: number): number {
        if (!tables.knows(node, peer)) return agents.isUp(peer) ? Belief.unknown : Belief.dead;
        const isCurrent =
          agents.isUp(peer) && tables.record(node, peer) === tables.record(peer, peer);
        return isCurrent ? Belief.current : Belief.stale;
      },
      hasLink: links.has,
      isDialling: links.isDialling,
      backlog,
      /** The table, and the messages that wait. */
      memoryBytes: (node: number): number =>
        tables.entries(node) * version.linkBytes + inboxes.waitingBytes(node),
      delayMs: context.settings.delay,
    });
  }),
);
