// SWIM's probe, with Lifeguard's health score, after probeNode in state.go and awareness.go.
import type { Agents } from '../agents.ts';
import type { MemberlistContext } from './declaration.ts';
import type { Members } from './members.ts';
import { SUSPECT, type Rumour } from './rumours.ts';
import type { Packet } from './transport.ts';

const PROBE_PERIOD_MS = 1000;
const DIRECT_TIMEOUT_MS = 500;
const INDIRECT_PROBES = 3;
const WORST_SCORE = 7;
const NO_TARGET = -1;

type Probe = NonNullable<Packet['probe']>;

interface Ports {
  agents: Agents;
  members: Members;
  send(
    kind: Packet['kind'],
    from: number,
    to: number,
    probe: Probe,
    isTcp?: boolean,
    extra?: Rumour,
  ): void;
}

export interface FailureDetector {
  start(node: number): void;
  handle(packet: Packet): void;
  adjustHealthScore(node: number, by: number): void;
}

export function createFailureDetector(context: MemberlistContext, ports: Ports): FailureDetector {
  const { agents, members, send } = ports;
  const { capacity } = agents;
  const { lifeguard } = context.settings;
  const scope = context.within('detector');
  const state = scope.state(() => ({
    /** 0 is healthy. A higher score lengthens the probe period. */
    healthScore: new Uint8Array(capacity),
    sequence: new Uint32Array(capacity),
    /** The member being probed, or NO_TARGET once it has answered. */
    target: new Int16Array(capacity).fill(NO_TARGET),
    incarnation: new Uint32Array(capacity),
    /** -1 if no indirect probe was sent. */
    nacksMissing: new Int8Array(capacity),
    ticksToWait: new Uint8Array(capacity),
    /** Unanswered pings that were sent on behalf of another node. */
    relayedPings: new Map<string, Probe>(),
  }));
  const phases = scope.random('phase');
  const probeOf = (prober: number): Probe => ({
    prober,
    sequence: state.sequence[prober],
    target: state.target[prober],
  });
  const relayKey = (node: number, { prober, sequence }: Probe): string =>
    `${node} ${prober} ${sequence}`;

  function adjustHealthScore(node: number, by: number): void {
    if (lifeguard)
      state.healthScore[node] = Math.max(0, Math.min(WORST_SCORE, state.healthScore[node] + by));
  }

  // A probe lasts one tick, plus one for each point of the health score. Probes do not overlap.
  const tick = scope.timers('tick', capacity, (node) => {
    if (!agents.isUp(node)) return;
    tick.after(PROBE_PERIOD_MS, node);
    if (state.target[node] !== NO_TARGET) {
      if (state.ticksToWait[node]-- > 0) return;
      suspectTarget(node);
    }
    const target = members.nextToProbe(node);
    if (target === undefined) return;
    const known = members.rumourOf(node, target);
    state.target[node] = target;
    state.incarnation[node] = known.incarnation;
    state.sequence[node] += 1;
    state.nacksMissing[node] = -1;
    state.ticksToWait[node] = state.healthScore[node];
    directTimeout.after(DIRECT_TIMEOUT_MS, node);
    // The ping tells a suspect of the suspicion, so that it can refute it.
    send(
      'ping',
      node,
      target,
      probeOf(node),
      false,
      lifeguard && known.status === SUSPECT ? known : undefined,
    );
  });

  const directTimeout = scope.timers('direct', capacity, (node) => {
    if (!agents.isUp(node)) return;
    const probe = probeOf(node);
    const relays = members.pick(node, INDIRECT_PROBES, false, probe.target);
    if (relays.length > 0) state.nacksMissing[node] = relays.length;
    for (const other of relays) send('indirect-ping', node, other, probe);
    send('ping', node, probe.target, probe, true);
  });

  function suspectTarget(node: number): void {
    const subject = state.target[node];
    state.target[node] = NO_TARGET;
    // A missing nack suggests that this node is the unhealthy one.
    adjustHealthScore(node, Math.abs(state.nacksMissing[node]));
    members.applyRumour(node, {
      status: SUSPECT,
      subject,
      incarnation: state.incarnation[node],
      accuser: node,
    });
  }

  const relayTimeout = scope.event((node, packed) => {
    const key = relayKey(node, {
      prober: packed % capacity,
      sequence: Math.floor(packed / capacity),
      target: 0,
    });
    const probe = state.relayedPings.get(key);
    state.relayedPings.delete(key);
    if (probe && lifeguard && agents.isUp(node)) send('nack', node, probe.prober, probe);
  });

  return {
    adjustHealthScore,
    start(node) {
      state.healthScore[node] = 0;
      state.target[node] = NO_TARGET;
      directTimeout.cancel(node);
      tick.after(phases.between(0, PROBE_PERIOD_MS), node);
    },
    handle({ kind, from, to: node, isTcp, probe }) {
      const { prober, sequence, target } = probe!;
      const isAwaited =
        prober === node && sequence === state.sequence[node] && state.target[node] !== NO_TARGET;
      if (kind === 'ping') {
        send('ack', node, from, probe!, isTcp);
      } else if (kind === 'indirect-ping') {
        state.relayedPings.set(relayKey(node, probe!), probe!);
        relayTimeout.after(DIRECT_TIMEOUT_MS, node, sequence * capacity + prober);
        send('ping', node, target, probe!);
      } else if (prober !== node) {
        if (state.relayedPings.delete(relayKey(node, probe!))) send('ack', node, prober, probe!);
      } else if (isAwaited && kind === 'nack') {
        state.nacksMissing[node] -= 1;
      } else if (isAwaited) {
        state.target[node] = NO_TARGET;
        directTimeout.cancel(node);
        adjustHealthScore(node, -1);
      }
    },
  };
}
