import { plural } from '../../base/messages.ts';
import { definePart } from '../../engine/part.ts';
import { database } from './database.ts';
import { emptyQueue, expireUpTo, lengthOf, type RequestQueue } from './queue.ts';
import type { Request } from './request.ts';

/** The way to the database. It takes no time, except that an outage holds everything until its end. */
export const network = definePart(
  {
    name: 'network',
    title: 'Network',
    actions: {
      outage: {
        label: 'Cut the network',
        help: 'Holds every request for this long, and then delivers them all.',
        isClusterWide: true,
        value: { kind: 'duration', default: '10s', min: '1ms', max: '1h' },
      },
    },
  },
  (context) => {
    const server = context.use(database);
    const state = context.state(() => ({
      held: emptyQueue(),
      restoredMs: null as number | null,
    }));
    const restore = context.timers('restore', 1, () => {
      const { held } = state;
      state.held = emptyQueue();
      state.restoredMs = context.nowMs;
      context.log(
        'restored',
        plural(
          'The network is back, with {count} request.',
          'The network is back, with {count} requests.',
          { count: lengthOf(held) },
        ),
      );
      server.receiveHeld(held);
    });
    const isDown = (): boolean => restore.dueMs() < Infinity;

    context.onAction('outage', (_, durationMs) => {
      restore.at(Math.max(context.nowMs + (durationMs as number), isDown() ? restore.dueMs() : 0));
    });

    return {
      name: server.name,
      receive(request: Request): void {
        if (!isDown()) return server.receive(request);
        expireUpTo(state.held, context.nowMs);
        state.held.requests.push(request);
      },
      /** When the latest outage ended. Null before the first has, and during any. */
      restoredMs: (): number | null => (isDown() ? null : state.restoredMs),
      heldQueue: (): RequestQueue | undefined => (isDown() ? state.held : undefined),
    };
  },
);
