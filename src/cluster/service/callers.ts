// An open stream of calls, each with a timeout and some retries.
import { definePart } from '../../engine/part.ts';
import { createArrivals } from '../arrivals.ts';
import { checkSleep, type NextSleep } from '../clients/backoff.ts';
import type { Request } from './backlog.ts';
import { callersDeclaration } from './callers.declaration.ts';

/** A call that is waiting for an answer, or asleep before a retry. */
export interface Call {
  /** The same through all its tries. */
  serial: number;
  failures: number;
  lastSleepMs: number;
  isAsleep: boolean;
  fromMs: number;
  untilMs: number;
}

interface Ports {
  send(request: Request): void;
  nextSleepMs: NextSleep;
  timedOut(): void;
}

export const callers = definePart(callersDeclaration, (context, ports: Ports) => {
  const { settings } = context;
  const state = context.state(() => ({
    /** By the id of its present try or sleep. */
    calls: new Map<number, Call>(),
    nextId: 0,
    nextSerial: 0,
    tokens: settings.bucket,
  }));
  const offered = context.counter('offeredPerSecond');
  const goodput = context.counter('goodputPerSecond');
  const timeouts = context.counter('callTimeoutsPerSecond');
  const failed = context.counter('failedCallsPerSecond');

  function wait(call: Call, isAsleep: boolean, forMs: number): number {
    const id = state.nextId++;
    call.isAsleep = isAsleep;
    call.fromMs = context.nowMs;
    call.untilMs = context.nowMs + forMs;
    state.calls.set(id, call);
    waitEnded.after(forMs, 0, id);
    return id;
  }

  function take(id: number): Call | undefined {
    const call = state.calls.get(id);
    state.calls.delete(id);
    return call;
  }

  function attempt(call: Call): void {
    const id = wait(call, false, settings.timeout);
    offered.add();
    ports.send({ id, deadlineMs: call.untilMs, isRetry: call.failures > 0 });
  }

  const waitEnded = context.event((_, id) => {
    const call = take(id);
    if (!call) return;
    if (call.isAsleep) return attempt(call);
    timeouts.add();
    ports.timedOut();
    fail(call);
  });

  function fail(call: Call): void {
    const hasBudget = settings.retryBudget > 0;
    if (call.failures >= settings.retries || (hasBudget && state.tokens < 1)) return failed.add();
    if (hasBudget) state.tokens -= 1;
    call.lastSleepMs = ports.nextSleepMs(++call.failures, call.lastSleepMs);
    checkSleep(context, call.lastSleepMs, call.failures);
    if (call.lastSleepMs > 0) wait(call, true, call.lastSleepMs);
    else attempt(call);
  }

  const followLoad = createArrivals(
    context,
    1,
    () => settings.load,
    () => {
      state.tokens = Math.min(settings.bucket, state.tokens + settings.retryBudget);
      const serial = state.nextSerial++;
      attempt({ serial, failures: 0, lastSleepMs: 0, isAsleep: false, fromMs: 0, untilMs: 0 });
    },
  );
  context.onStart(followLoad);
  context.onChange({ after: followLoad });
  context.summary('failedCalls', () => failed.total);

  return {
    settings,
    answer(id: number, isSuccess: boolean): void {
      const call = take(id);
      if (call && isSuccess) goodput.add();
      else if (call) fail(call);
    },
    isWaitingFor: (id: number): boolean => state.calls.has(id),
    calls: (): Iterable<Call> => state.calls.values(),
    tokens: (): number => state.tokens,
    totals: () => ({
      offered: offered.total,
      answered: goodput.total,
      failed: failed.total,
      firstTries: state.nextSerial,
    }),
  };
});
