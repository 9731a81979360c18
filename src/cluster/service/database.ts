// One server that takes requests in order, and does not know when a caller has given up.
import { definePart } from '../../engine/part.ts';
import {
  abandonUpTo,
  emptyBacklog,
  lengthOf,
  takeWanted,
  viewOf,
  type Backlog,
  type Request,
} from './backlog.ts';

const NOBODY = -1;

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
      queuedQueries: { label: 'Requests in the queue', unit: '', actor: 'server' },
      servedPerSecond: { label: 'Served, wanted or not', unit: '/s', actor: 'server' },
    },
  },
  (context, { answer }: { answer(id: number, isSuccess: boolean): void }) => {
    const { settings } = context;
    const state = context.state(() => ({ queue: emptyBacklog(), servingId: NOBODY, sinceMs: 0 }));
    const { queue } = state;
    const errors = context.random('error');
    const queued = context.gauge('queuedQueries');
    const served = context.counter('servedPerSecond');

    const finish = context.timers('finish', 1, () => {
      const id = state.servingId;
      served.add();
      serveNext();
      if (id !== NOBODY) answer(id, errors.next() >= settings.errorRate);
    });
    const isBusy = (): boolean => finish.dueMs() < Infinity;
    const progress = (): number =>
      isBusy() ? (context.nowMs - state.sinceMs) / (finish.dueMs() - state.sinceMs) : 0;

    function serveNext(): void {
      const serviceMs = 1000 / settings.capacity;
      abandonUpTo(queue, context.nowMs + (settings.dropExpired ? serviceMs : 0));
      if (settings.dropExpired) queue.abandoned = 0;
      state.servingId = NOBODY;
      if (lengthOf(queue) > 0) {
        if (queue.abandoned > 0) queue.abandoned -= 1;
        else state.servingId = takeWanted(queue).id;
        state.sinceMs = context.nowMs;
        finish.after(serviceMs);
      }
      queued.set(lengthOf(queue));
    }

    function noteArrivals(): void {
      if (isBusy()) queued.set(lengthOf(queue));
      else serveNext();
    }

    return {
      receive(request: Request): void {
        queue.wanted.push(request);
        noteArrivals();
      },
      /** They were sent after all that is here, so if any has expired, all of this has. */
      receiveAll({ abandoned, wanted, first }: Backlog): void {
        abandonUpTo(queue, context.nowMs);
        queue.abandoned += abandoned;
        queue.wanted = queue.wanted.concat(wanted.slice(first));
        noteArrivals();
      },
      /** How long a request that came now would wait. */
      waitMs: (): number => (1000 * lengthOf(queue)) / settings.capacity,
      /** How far it is through the request in hand, from 0 to 1. */
      progress,
      served: (): number => served.total,
      queued: (): number => lengthOf(queue),
      view: () => ({
        queue: viewOf(queue, context.nowMs),
        capacity: settings.capacity,
        serving: isBusy() ? { id: state.servingId, progress: progress() } : undefined,
      }),
    };
  },
);
