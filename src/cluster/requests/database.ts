// One server that takes requests in order, and does not know when a caller has given up.
import { definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { emptyQueue, expireUpTo, lengthOf, peek, shift, type RequestQueue } from './queue.ts';
import { answer, type Request } from './request.ts';

export const database = definePart(
  {
    name: 'database',
    title: 'Database',
    parameters: {
      capacity: {
        kind: 'number',
        label: 'Capacity',
        help: 'Requests a second. Each takes the same time, and the queue has no limit.',
        default: '300',
        min: '0.1',
        max: '5000',
        basis: 'assumed',
        live: 'cluster',
      },
      dropExpired: {
        kind: 'switch',
        label: 'Drop expired work',
        help: 'It skips, at no cost, any request that it could not answer by its deadline.',
        default: 'false',
        basis: 'assumed',
        live: 'cluster',
      },
      errorRate: {
        kind: 'number',
        label: 'Error rate',
        help: 'The share of requests that fail for no lasting reason, so that a retry would help.',
        default: '0',
        min: '0',
        max: '1',
        basis: 'assumed',
        live: 'cluster',
      },
    },
    metrics: {
      queuedQueries: {
        label: 'Queued at the database',
        unit: '',
        actor: 'server',
        worse: 'higher',
      },
      servedPerSecond: { label: 'Served, wanted or not', unit: '/s', actor: 'server' },
    },
  },
  (context) => {
    const { settings } = context;
    const state = context.state(() => ({
      queue: emptyQueue(),
      /** Null also while it serves one that is only a count. */
      serving: null as Request | null,
      sinceMs: 0,
    }));
    const { queue } = state;
    const errors = context.random('error');
    const queued = context.gauge('queuedQueries');
    const served = context.counter('servedPerSecond');
    const answered = new Signal<[request: Request]>();
    const serviceMsOf = (request?: Request | null): number =>
      request?.costMs ?? 1000 / settings.capacity;

    const finish = context.timers('finish', 1, () => {
      const request = state.serving;
      served.add();
      serveNext();
      if (!request) return;
      answer(context, request, errors.next() >= settings.errorRate ? 'ok' : 'error');
      answered.emit(request);
    });
    const isBusy = (): boolean => finish.dueMs() < Infinity;
    const progress = (): number =>
      isBusy() ? (context.nowMs - state.sinceMs) / (finish.dueMs() - state.sinceMs) || 0 : 0;

    function dropExpired(): void {
      queue.expired = 0;
      for (let next = peek(queue); next; next = peek(queue)) {
        if (next.deadlineMs > context.nowMs + serviceMsOf(next)) return;
        shift(queue);
      }
    }

    function serveNext(): void {
      if (settings.dropExpired) dropExpired();
      else expireUpTo(queue, context.nowMs);
      state.serving = null;
      if (lengthOf(queue) > 0) {
        if (queue.expired > 0) queue.expired -= 1;
        else (state.serving = shift(queue)).startedMs = context.nowMs;
        state.sinceMs = context.nowMs;
        finish.after(serviceMsOf(state.serving));
      }
      queued.set(lengthOf(queue));
    }

    function noteArrivals(): void {
      if (isBusy()) queued.set(lengthOf(queue));
      else serveNext();
    }

    return {
      name: context.instance ?? 'database',
      answered,
      receive(request: Request): void {
        request.arrivedMs = context.nowMs;
        queue.requests.push(request);
        noteArrivals();
      },
      /** They were sent after all that is here, so if any has expired, all of this has. */
      receiveHeld(held: RequestQueue): void {
        const requests = held.requests.slice(held.first);
        for (const request of requests) request.arrivedMs = context.nowMs;
        expireUpTo(queue, context.nowMs);
        queue.expired += held.expired;
        queue.requests = queue.requests.concat(requests);
        noteArrivals();
      },
      /** How long a request that came now would wait. */
      waitMs: (): number => (1000 * lengthOf(queue)) / settings.capacity,
      /** How far it is through the request in hand, from 0 to 1. */
      progress,
      served: (): number => served.total,
      queued: (): number => lengthOf(queue),
      inHand: () => ({
        queue,
        capacity: settings.capacity,
        dropsExpired: settings.dropExpired,
        serving: isBusy() ? { progress: progress(), request: state.serving } : undefined,
      }),
    };
  },
);
