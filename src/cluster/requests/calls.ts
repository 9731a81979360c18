// Calls that each have a timeout and some retries, whoever makes them.
import type { Context } from '../../engine/context.ts';
import { definePort } from '../../engine/port.ts';
import { Signal } from '../../engine/signal.ts';
import { backoff, checkSleep } from './backoff.ts';
import type { callsDeclaration } from './callers.declaration.ts';
import { Client } from './client.ts';
import type { Request, Server } from './request.ts';

/** Whom the callers call. */
export const SERVER = definePort<Server>('callee');

/** A call that is waiting for an answer, or asleep before a retry. */
export interface Call {
  /** The same through all its tries. */
  serial: number;
  /** Which of the callers made it, and a number of that caller's own. */
  from: number;
  token: number;
  startedMs: number;
  failures: number;
  lastSleepMs: number;
  isAsleep: boolean;
  fromMs: number;
  untilMs: number;
}

export interface Calls {
  start(from?: number, token?: number): void;
  /** Drops that caller's calls, and tells nobody. */
  cancelAll(from: number): void;
  /** For each try. */
  ended: Signal<[request: Request<Call>]>;
  /** For each call, after its last try. */
  finished: Signal<[call: Call, isAnswered: boolean]>;
  calls(): Call[];
  tokens(): number;
  totals(): Record<
    'offered' | 'answered' | 'failed' | 'timedOut' | 'firstTries' | 'retries',
    number
  >;
}

/** The calls of an instance, whether its users or its pods make them. */
export const CALLS = definePort<Calls>('calls');

/** `caller` is its actor in a journey. */
export function createCalls(context: Context<typeof callsDeclaration>, caller: string): Calls {
  const { settings } = context;
  const nextSleepMs = context.use(backoff);
  const state = context.state(() => ({
    /** By serial. */
    asleep: new Map<number, Call>(),
    nextSerial: 0,
    tokens: settings.bucket,
  }));
  const offered = context.counter('offeredPerSecond');
  const goodput = context.counter('goodputPerSecond');
  const timeouts = context.counter('callTimeoutsPerSecond');
  const failed = context.counter('failedCallsPerSecond');
  const ended: Calls['ended'] = new Signal();
  const finished: Calls['finished'] = new Signal();

  const retries = (): number => offered.total - state.nextSerial;
  // An integral over milliseconds, so that a bucket's mean is a rate a second.
  context.integral('retriesPerSecond', () => 1000 * retries());

  const client = new Client<Call>(context, caller, context.use(SERVER), (request) => {
    ended.emit(request);
    if (request.outcome === 'ok') return finish(request.data, true);
    if (request.outcome === 'timeout') timeouts.add();
    fail(request.data);
  });

  function finish(call: Call, isAnswered: boolean): void {
    (isAnswered ? goodput : failed).add();
    finished.emit(call, isAnswered);
  }

  function wait(call: Call, isAsleep: boolean, forMs: number): void {
    call.isAsleep = isAsleep;
    call.fromMs = context.nowMs;
    call.untilMs = context.nowMs + forMs;
  }

  function attempt(call: Call): void {
    const timeoutMs = settings.timeout;
    wait(call, false, timeoutMs);
    offered.add();
    const isRetry = call.failures > 0;
    client.send(client.create({ kind: 'query', from: call.from, timeoutMs, isRetry, data: call }));
  }

  const wake = context.event((_, serial) => {
    const call = state.asleep.get(serial);
    state.asleep.delete(serial);
    if (call) attempt(call);
  });

  function fail(call: Call): void {
    const hasBudget = settings.retryBudget > 0;
    if (call.failures >= settings.retries || (hasBudget && state.tokens < 1))
      return finish(call, false);
    const sleepMs = nextSleepMs(++call.failures, call.lastSleepMs);
    if (sleepMs === null) return finish(call, false);
    if (hasBudget) state.tokens -= 1;
    call.lastSleepMs = sleepMs;
    checkSleep(context, call.lastSleepMs, call.failures);
    if (!(call.lastSleepMs > 0)) return attempt(call);
    wait(call, true, call.lastSleepMs);
    state.asleep.set(call.serial, call);
    wake.after(call.lastSleepMs, 0, call.serial);
  }

  return {
    ended,
    finished,
    start(from = 0, token = 0) {
      state.tokens = Math.min(settings.bucket, state.tokens + settings.retryBudget);
      attempt({
        serial: state.nextSerial++,
        from,
        token,
        startedMs: context.nowMs,
        failures: 0,
        lastSleepMs: 0,
        isAsleep: false,
        fromMs: 0,
        untilMs: 0,
      });
    },
    cancelAll(from) {
      for (const request of client.unanswered()) if (request.from === from) client.cancel(request);
      for (const call of state.asleep.values())
        if (call.from === from) state.asleep.delete(call.serial);
    },
    calls: () => [...client.unanswered().map(({ data }) => data), ...state.asleep.values()],
    tokens: () => state.tokens,
    totals: () => ({
      offered: offered.total,
      answered: goodput.total,
      failed: failed.total,
      timedOut: timeouts.total,
      firstTries: state.nextSerial,
      retries: retries(),
    }),
  };
}
