// API Priority and Fairness with its default levels, after k8s.io/apiserver's util/flowcontrol, or the
// plain limit that it replaced. A flow has its hand of queues to itself, as hands next to never coincide.
import { least, range, sum } from 'd3';
import { assumed } from '../../base/parameters.ts';
import { definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { apiServer } from '../control-plane/api-server.ts';
import {
  newTracker,
  nextRetryAfterMs,
  type RejectionTracker,
} from '../control-plane/retry-after.ts';
import { answer } from '../requests/request.ts';
import { REQUEST_TIMEOUT_MS, type Call, type Caller } from './call.ts';
import { MOST_SERVERS } from './server-pods.ts';

/** Seats of the 600, and how many of them a level lends while it does not use them. */
const LEVELS = {
  'workload-low': { seats: 245, lends: 220 },
  'workload-high': { seats: 98, lends: 49 },
  'global-default': { seats: 49, lends: 24 },
  'node-high': { seats: 98, lends: 24 },
  system: { seats: 74, lends: 24 },
};
export type Level = keyof typeof LEVELS | 'own' | 'exempt';
const SHARED_LEVELS = Object.keys(LEVELS) as (keyof typeof LEVELS)[];
export const FLOWS: Caller[] = ['agent', 'controller', 'dns', 'operator'];
/** A hand of six queues, of 50 each. */
const MOST_WAITING = 300;
const WIDEST_SHARE = 0.15;
const WAIT_LIMIT_MS = REQUEST_TIMEOUT_MS / 4;
const MOST_IN_FLIGHT = { reads: 400, writes: 200 };

interface Flow {
  waiting: Call[];
  seats: number;
  /** Those of its seats that writes hold. */
  writeSeats: number;
}

const idleFlows = (): Record<string, Flow> =>
  Object.fromEntries(
    [...FLOWS, 'admin'].map((caller) => [caller, { waiting: [], seats: 0, writeSeats: 0 }]),
  );

export const fairness = definePart(
  {
    name: 'fairness',
    title: 'Priority and Fairness',
    parameters: {
      enabled: {
        kind: 'switch',
        label: 'Priority and Fairness',
        help: 'Without it a server runs 400 reads and 200 writes at once, whoever sent them, and refuses the rest.',
        default: 'true',
        basis: 'sourced',
      },
      agentLevel: assumed('choice', 'Agent’s level', 'workload-low', {
        help: 'A service account in kube-system is workload-high, as the controllers and DNS are.',
        options: ['workload-low', 'workload-high'],
      }),
      agentSeats: assumed('count', 'Seats of its own', '0', {
        help: 'Gives the agent a level of its own on each server, which borrows nothing.',
        zeroMeans: 'none',
        min: '0',
        max: '600',
        live: 'cluster',
      }),
    },
    metrics: {
      waitingCalls: { label: 'Calls waiting for a seat', unit: '', actor: 'request' },
    },
  },
  (context) => {
    const { settings } = context;
    const api = context.use(apiServer);
    const servers = context.state(() => range(MOST_SERVERS).map(idleFlows));
    const waiting = context.gauge('waitingCalls');
    const trackers = context.state(
      () => range(MOST_SERVERS).map((): Partial<Record<Level, RejectionTracker>> => ({})),
      'trackers',
    );
    const seated = new Signal<[call: Call]>();

    function levelOf(caller: Caller): Level {
      if (caller === 'agent') return settings.agentSeats > 0 ? 'own' : settings.agentLevel;
      if (caller === 'admin') return 'exempt';
      return caller === 'operator' ? 'global-default' : 'workload-high';
    }
    const nominalSeats = (level: Level): number =>
      level === 'own' ? settings.agentSeats : level === 'exempt' ? Infinity : LEVELS[level].seats;
    const inUse = (server: number, level: Level): number =>
      sum(FLOWS, (caller) => (levelOf(caller) === level ? servers[server][caller].seats : 0));

    /** Loans are settled at once, where a real server reviews them every 10 s. */
    function limitOf(server: number, level: Level): number {
      if (level === 'own') return settings.agentSeats;
      const spareIn = (other: keyof typeof LEVELS): number =>
        Math.max(0, Math.min(LEVELS[other].lends, LEVELS[other].seats - inUse(server, other)));
      return (
        nominalSeats(level) + sum(SHARED_LEVELS, (other) => (other === level ? 0 : spareIn(other)))
      );
    }

    function addSeats({ to, kind, data }: Call, seats: number): void {
      const flow = servers[to][data.caller];
      flow.seats += seats;
      if (kind === 'write') flow.writeSeats += seats;
    }

    function seat(call: Call): void {
      addSeats(call, call.data.seats);
      seated.emit(call);
    }

    function reject(call: Call, retryAfterMs: number): void {
      call.retryAfterMs = retryAfterMs;
      api.countRejection();
      answer(context, call, 'rejected');
    }

    function rejectFromQueue(call: Call): void {
      const tracker = (trackers[call.to][levelOf(call.data.caller)] ??= newTracker());
      reject(call, nextRetryAfterMs(tracker, context.nowMs));
    }

    /** In each level the flow with the fewest seats goes first, once its call's whole width is free. */
    function dispatch(server: number): void {
      const flows = servers[server];
      for (const level of new Set(FLOWS.map(levelOf))) {
        for (;;) {
          const callers = FLOWS.filter(
            (each) => levelOf(each) === level && flows[each].waiting.length > 0,
          );
          const next = least(callers, (each) => flows[each].seats);
          if (!next) break;
          const used = inUse(server, level);
          if (used > 0 && used + flows[next].waiting[0].data.seats > limitOf(server, level)) break;
          waiting.add(-1);
          seat(flows[next].waiting.shift()!);
        }
      }
    }

    const waitLimit = context.timers('wait-limit', MOST_SERVERS, (server) => {
      let nextMs = Infinity;
      for (const caller of FLOWS) {
        const calls = servers[server][caller].waiting;
        while (calls.length > 0 && calls[0].arrivedMs! + WAIT_LIMIT_MS <= context.nowMs) {
          waiting.add(-1);
          rejectFromQueue(calls.shift()!);
        }
        nextMs = Math.min(nextMs, (calls[0]?.arrivedMs ?? Infinity) + WAIT_LIMIT_MS);
      }
      waitLimit.at(nextMs, server);
      dispatch(server);
    });

    function admitUpToLimit(call: Call): void {
      const isCounted = call.kind !== 'watch' && call.data.path !== 'stream';
      const pool = call.kind === 'write' ? 'writes' : 'reads';
      const inFlight = sum(Object.values(servers[call.to]), ({ seats, writeSeats }) =>
        pool === 'writes' ? writeSeats : seats - writeSeats,
      );
      call.data.seats = Number(isCounted);
      if (isCounted && inFlight >= MOST_IN_FLIGHT[pool] && call.data.caller !== 'admin')
        reject(call, 1000);
      else seat(call);
    }

    api.wentDown.on((server) => {
      const calls = Object.values(servers[server]).flatMap((flow) => flow.waiting);
      servers[server] = idleFlows();
      trackers[server] = {};
      waiting.add(-calls.length);
      for (const call of calls) answer(context, call, 'refused');
    });
    context.onChange({ after: () => range(MOST_SERVERS).forEach(dispatch) });

    return {
      seated,
      settings,
      levelOf,
      /** Oldest first. */
      queueOf: (server: number, caller: Caller): readonly Call[] => servers[server][caller].waiting,
      admit(call: Call, seats: number): void {
        if (!settings.enabled) return admitUpToLimit(call);
        const { to: server, data } = call;
        const level = levelOf(data.caller);
        const calls = servers[server][data.caller].waiting;
        if (calls.length >= MOST_WAITING) return rejectFromQueue(call);
        data.seats = Math.max(1, Math.min(seats, Math.ceil(WIDEST_SHARE * nominalSeats(level))));
        if (level === 'exempt') return seat(call);
        calls.push(call);
        waiting.add(1);
        if (calls.length === 1) dispatch(server);
        if (calls.length > 0 && waitLimit.dueMs(server) === Infinity)
          waitLimit.after(WAIT_LIMIT_MS, server);
      },
      reject,
      /** For one that has a seat. */
      release(call: Call): void {
        addSeats(call, -call.data.seats);
        if (settings.enabled) dispatch(call.to);
      },
      /** For one that may be waiting. */
      withdraw(call: Call): void {
        const calls = servers[call.to][call.data.caller].waiting;
        const index = calls.indexOf(call);
        if (index >= 0) waiting.add(-calls.splice(index, 1).length);
      },
      waiting: (server: number): number =>
        sum(Object.values(servers[server]), (flow) => flow.waiting.length),
    };
  },
);
