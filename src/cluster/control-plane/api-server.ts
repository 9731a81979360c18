// One priority level of API Priority and Fairness, after k8s.io/apiserver's
// filters/priority-and-fairness.go. Leases and status writes share the level `node-high`.
import type { Message } from '../../engine/kernel.ts';
import { definePart } from '../../engine/part.ts';
import { Cpu } from '../cpu/cpu.ts';
import { FAILED, SUCCEEDED, type RequestKind } from '../requests.ts';
import { apiServerDeclaration } from './api-server.declaration.ts';
import { createRetryAfter } from './retry-after.ts';

const NOBODY = -1;
/** The server has one to itself. */
const MACHINE = 0;
const SHARE_OF_TIMEOUT_IN_QUEUE = 1 / 4;

export const apiServer = definePart(apiServerDeclaration, (context) => {
  const { settings } = context;
  const state = context.state(() => ({
    /** In order of arrival, by the message that answers them. */
    waiting: new Map<Message, { kind: RequestKind; rejectAtMs: number }>(),
    replyOfSeat: [] as Message[],
    freeSeats: [] as number[],
    standingLeasesPerSecond: 0,
    /** Infinity while it is down. */
    upSinceMs: -Infinity,
  }));
  // No gauge: at an instant it only counts the busy cores, so it is read as a mean, as CPU always is.
  const cpuPercent = context.unchartedGauge('apiCpuPercent');
  context.integral('apiCpuPercent', () => cpuPercent.integral());
  const queued = context.gauge('queuedRequests');
  const rejections = context.counter('rejectionsPerSecond');
  const cpu = new Cpu(context.within('cpu'), 1, settings.cores, (_, share) =>
    cpuPercent.set(100 * share),
  );
  const handlers = cpu.root.addThreads();
  const otherWork = cpu.root.addDemand();
  const nextRetryAfterMs = createRetryAfter(context.within('retry-after'));

  const isDown = (): boolean => state.upSinceMs === Infinity;
  const seatsInUse = (): number => state.replyOfSeat.length - state.freeSeats.length;

  function costMs(kind: RequestKind): number {
    if (kind === 'status-write') return settings.statusWriteCost;
    return kind === 'lease-write' ? settings.leaseWriteCost : settings.readCost;
  }

  function serve(kind: RequestKind, reply: Message): void {
    const seat = state.freeSeats.pop() ?? state.replyOfSeat.length;
    state.replyOfSeat[seat] = reply;
    handlers.run(MACHINE, costMs(kind), served.for(seat));
  }

  const served = context.event((seat) => {
    const reply = state.replyOfSeat[seat];
    state.replyOfSeat[seat] = NOBODY;
    state.freeSeats.push(seat);
    fillFreeSeats();
    if (reply !== NOBODY) context.deliver(reply, SUCCEEDED);
  });

  function fillFreeSeats(): void {
    if (state.waiting.size === 0) return;
    for (const [reply, { kind }] of state.waiting) {
      if (seatsInUse() >= settings.seats) return;
      leaveQueue(reply);
      serve(kind, reply);
    }
  }

  function leaveQueue(reply: Message): void {
    state.waiting.delete(reply);
    queued.set(state.waiting.size);
  }

  function reject(reply: Message): void {
    rejections.add();
    context.deliver(reply, nextRetryAfterMs());
  }

  const patience = context.timers('patience', 1, () => {
    for (const [reply, { rejectAtMs }] of state.waiting) {
      if (rejectAtMs > context.nowMs) return patience.at(rejectAtMs);
      leaveQueue(reply);
      reject(reply);
    }
  });

  function applySettings(): void {
    const leaseCores = (state.standingLeasesPerSecond * settings.leaseWriteCost) / 1000;
    cpu.setCores(MACHINE, settings.cores);
    otherWork.set(MACHINE, isDown() ? 0 : settings.idleLoad + leaseCores);
    fillFreeSeats();
  }

  const comeBack = context.timers('come-back', 1, () => {
    state.upSinceMs = context.nowMs;
    applySettings();
    context.log('api-up', 'The API server is back.');
  });

  function goDown(durationMs: number): void {
    comeBack.at(Math.max(context.nowMs + durationMs, isDown() ? comeBack.dueMs() : 0));
    const replies = [...state.replyOfSeat.splice(0), ...state.waiting.keys()];
    state.upSinceMs = Infinity;
    state.freeSeats = [];
    state.waiting.clear();
    queued.set(0);
    handlers.clear(MACHINE);
    applySettings();
    for (const reply of replies) if (reply !== NOBODY) context.deliver(reply, FAILED);
  }

  context.onAction('outage', (_, durationMs) => goDown(durationMs as number));
  context.onStart(applySettings);
  context.onChange({ after: applySettings });
  context.summary('rejections', () => rejections.total);
  context.summary('meanApiCpuPercent', () =>
    context.nowMs > 0 ? cpuPercent.integral() / context.nowMs : null,
  );

  return {
    submit(kind: RequestKind, timeoutMs: number, reply: Message): void {
      if (isDown()) return context.deliver(reply, FAILED);
      if (seatsInUse() < settings.seats) return serve(kind, reply);
      if (state.waiting.size >= settings.queueLength) return reject(reply);
      const rejectAtMs = context.nowMs + timeoutMs * SHARE_OF_TIMEOUT_IN_QUEUE;
      state.waiting.set(reply, { kind, rejectAtMs });
      queued.set(state.waiting.size);
      if (rejectAtMs < patience.dueMs()) patience.at(rejectAtMs);
    },
    abandon(reply: Message): void {
      if (state.waiting.has(reply)) return leaveQueue(reply);
      // Work that has begun keeps its seat and its CPU to the end, for nothing.
      const seat = state.replyOfSeat.indexOf(reply);
      if (seat >= 0) state.replyOfSeat[seat] = NOBODY;
    },
    setStandingLeases(perSecond: number): void {
      state.standingLeasesPerSecond = perSecond;
      applySettings();
    },
    costMs,
    /** Infinity while it is down. */
    upSinceMs: (): number => state.upSinceMs,
    totals: () => ({ cpuPercentMs: cpuPercent.integral(), rejections: rejections.total }),
    view: () => ({
      seats: settings.seats,
      seatsInUse: seatsInUse(),
      queued: state.waiting.size,
      queueLength: settings.queueLength,
    }),
  };
});
