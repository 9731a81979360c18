// Each node's own list of members and the rules for changing it, after state.go and suspicion.go.
import { ln } from '../../../engine/distributions.ts';
import type { Agents, Suspicion } from '../agents.ts';
import type { MemberlistContext } from './declaration.ts';
import { ALIVE, DEAD, SUSPECT, UNKNOWN, type Rumour } from './rumours.ts';

const SUSPICION_MS = 4000;
const LONGEST_SUSPICION_MULTIPLIER = 6;
const CONFIRMATIONS_EXPECTED = 2;
const GOSSIP_TO_THE_DEAD_MS = 30_000;

interface MemberList {
  status: Uint8Array;
  incarnation: Uint32Array;
  /** The first `size` are its members, in the order in which it probes them. */
  order: Uint16Array;
  size: number;
  next: number;
  /** For each member that is suspect or dead. */
  suspicions: Map<number, { sinceMs: number; accusers: number[]; shortestMs: number }>;
}

const emptyList = (capacity: number): MemberList => ({
  status: new Uint8Array(capacity),
  incarnation: new Uint32Array(capacity),
  order: new Uint16Array(capacity),
  size: 0,
  next: 0,
  suspicions: new Map(),
});

interface Ports {
  agents: Agents;
  spread(node: number, rumour: Rumour): void;
  refuted(node: number): void;
  changed(node: number, rumour: Rumour): void;
}

export interface Members {
  /** Starts a list that holds the first `peers` nodes. */
  create(node: number, peers: number): void;
  applyRumour(node: number, rumour: Rumour): void;
  /** The node's current entry for a member, as a rumour. */
  rumourOf(node: number, subject: number): Rumour;
  status(node: number, subject: number): number;
  incarnation(node: number, subject: number): number;
  size(node: number): number;
  suspicions(): Suspicion[];
  all(node: number): Rumour[];
  nextToProbe(node: number): number | undefined;
  /** Random live members. With `includeRecent`, suspects and the recently dead too. */
  pick(node: number, count: number, includeRecent: boolean, except?: number): number[];
}

export function createMembers(context: MemberlistContext, ports: Ports): Members {
  const { agents } = ports;
  const { capacity } = agents;
  const scope = context.within('members');
  const lists = scope.state((): MemberList[] => []);
  const draws = scope.random('choice');
  const randomBelow = (count: number): number => Math.floor(draws.next() * count);

  const rumourOf = (node: number, subject: number): Rumour => {
    const { status, incarnation } = lists[node];
    return { status: status[subject], subject, incarnation: incarnation[subject], accuser: node };
  };

  function insert(list: MemberList, subject: number): void {
    const place = randomBelow(list.size + 1);
    list.order[list.size++] = list.order[place];
    list.order[place] = subject;
    list.status[subject] = ALIVE;
  }

  function deadlineMs({ suspicions, size }: MemberList, subject: number): number {
    const { sinceMs, accusers, shortestMs } = suspicions.get(subject)!;
    if (!context.settings.lifeguard || size < 4) return sinceMs + shortestMs;
    // Each confirmation takes a logarithmic step from the longest wait to the shortest.
    const progress = ln(1 / accusers.length) / ln(1 / (CONFIRMATIONS_EXPECTED + 1));
    const longestMs = LONGEST_SUSPICION_MULTIPLIER * shortestMs;
    return sinceMs + Math.max(shortestMs, longestMs - (longestMs - shortestMs) * progress);
  }

  function scheduleExpiry(node: number, subject: number): void {
    expiry.at(Math.max(scope.nowMs, deadlineMs(lists[node], subject)), node, subject);
  }
  const expiry = scope.event((node, subject) => {
    const list = lists[node];
    if (!agents.isUp(node) || list.status[subject] !== SUSPECT) return;
    if (deadlineMs(list, subject) <= scope.nowMs)
      applyRumour(node, { ...rumourOf(node, subject), status: DEAD });
  });

  function confirm(node: number, rumour: Rumour): void {
    const { accusers } = lists[node].suspicions.get(rumour.subject)!;
    const isWanted = context.settings.lifeguard && accusers.length <= CONFIRMATIONS_EXPECTED;
    if (!isWanted || accusers.includes(rumour.accuser)) return;
    accusers.push(rumour.accuser);
    ports.spread(node, rumour);
    scheduleExpiry(node, rumour.subject);
  }

  function applyRumour(node: number, rumour: Rumour): void {
    const list = lists[node];
    const { status, subject, incarnation } = rumour;
    const before = list.status[subject];
    if (status === ALIVE) {
      if (before === UNKNOWN) insert(list, subject);
      else if (incarnation <= list.incarnation[subject]) return;
    } else if (before === UNKNOWN || before === DEAD || incarnation < list.incarnation[subject]) {
      return;
    } else if (subject === node) {
      ports.refuted(node);
      return applyRumour(node, { ...rumour, status: ALIVE, incarnation: incarnation + 1 });
    } else if (status === SUSPECT && before === SUSPECT) {
      return confirm(node, rumour);
    }

    list.status[subject] = status;
    list.incarnation[subject] = incarnation;
    if (status === ALIVE) {
      list.suspicions.delete(subject);
    } else {
      const shortestMs = SUSPICION_MS * Math.max(1, -ln(1 / list.size) / Math.LN10);
      list.suspicions.set(subject, {
        sinceMs: scope.nowMs,
        accusers: [rumour.accuser],
        shortestMs,
      });
    }
    if (status === SUSPECT) scheduleExpiry(node, subject);
    ports.spread(node, rumour);
    ports.changed(node, rumour);
  }

  const isLongDead = (list: MemberList, subject: number): boolean =>
    list.status[subject] === DEAD &&
    scope.nowMs - list.suspicions.get(subject)!.sinceMs > GOSSIP_TO_THE_DEAD_MS;

  /** Drops members that have long been dead, and shuffles the rest. */
  function startProbeRound(list: MemberList): void {
    const old = list.order.slice(0, list.size);
    list.size = list.next = 0;
    for (const subject of old) {
      const status = isLongDead(list, subject) ? UNKNOWN : list.status[subject];
      if (status === UNKNOWN) list.suspicions.delete(subject);
      else insert(list, subject);
      list.status[subject] = status;
    }
  }

  return {
    applyRumour,
    rumourOf,
    create(node, peers) {
      while (lists.length < node) lists.push(emptyList(capacity));
      lists[node] = emptyList(capacity);
      for (let peer = 0; peer < peers; peer++) insert(lists[node], peer);
      lists[node].next = randomBelow(peers);
    },
    status: (node, subject) => lists[node]?.status[subject] ?? UNKNOWN,
    incarnation: (node, subject) => lists[node]?.incarnation[subject] ?? 0,
    suspicions() {
      const first = new Map<number, Suspicion>();
      for (const [accuser, list] of lists.entries()) {
        for (const [subject, { sinceMs }] of agents.isUp(accuser) ? list.suspicions : []) {
          const untilMs = list.status[subject] === SUSPECT ? deadlineMs(list, subject) : Infinity;
          if (untilMs < (first.get(subject)?.untilMs ?? Infinity))
            first.set(subject, { accuser, subject, sinceMs, untilMs });
        }
      }
      return [...first.values()];
    },
    size: (node) => lists[node].size,
    all: (node) =>
      Array.from(lists[node].order.subarray(0, lists[node].size), (subject) =>
        rumourOf(node, subject),
      ),
    nextToProbe(node) {
      const list = lists[node];
      for (let tries = 2 * list.size; tries > 0; tries--) {
        if (list.next >= list.size) startProbeRound(list);
        const subject = list.order[list.next++];
        if (subject !== node && list.status[subject] !== DEAD) return subject;
      }
      return undefined;
    },
    pick(node, count, includeRecent, except) {
      const list = lists[node];
      const chosen: number[] = [];
      for (let tries = 3 * list.size; tries > 0 && chosen.length < count; tries--) {
        const subject = list.order[randomBelow(list.size)];
        const isEligible = includeRecent
          ? !isLongDead(list, subject)
          : list.status[subject] === ALIVE;
        if (isEligible && subject !== node && subject !== except && !chosen.includes(subject))
          chosen.push(subject);
      }
      return chosen;
    },
  };
}
