import { definePart } from '../../engine/part.ts';
import { countOf } from '../../base/units.ts';
import {
  abandonUpTo,
  emptyBacklog,
  lengthOf,
  viewOf,
  type Backlog,
  type Request,
} from './backlog.ts';

interface Ports {
  receive(request: Request): void;
  receiveAll(backlog: Backlog): void;
}

/** The way to a server. It takes no time, except that an outage holds everything until its end. */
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
  (context, server: Ports) => {
    const state = context.state(() => ({
      held: emptyBacklog(),
      restoredMs: null as number | null,
    }));
    const restore = context.timers('restore', 1, () => {
      const { held } = state;
      state.held = emptyBacklog();
      state.restoredMs = context.nowMs;
      context.log('restored', `The network is back, with ${countOf(lengthOf(held), 'request')}.`);
      server.receiveAll(held);
    });
    const isDown = (): boolean => restore.dueMs() < Infinity;

    context.onAction('outage', (_, durationMs) => {
      restore.at(Math.max(context.nowMs + (durationMs as number), isDown() ? restore.dueMs() : 0));
    });

    return {
      send(request: Request): void {
        if (!isDown()) return server.receive(request);
        abandonUpTo(state.held, context.nowMs);
        state.held.wanted.push(request);
      },
      /** When the latest outage ended. Null before the first has, and during any. */
      restoredMs: (): number | null => (isDown() ? null : state.restoredMs),
      held: (): Backlog | undefined => (isDown() ? viewOf(state.held, context.nowMs) : undefined),
    };
  },
);
