// Clients that each update one shared row once, after aws-samples/aws-arch-backoff-simulator.
// The server takes no time and has no limit. A write fails only if the row changed since its read.
import { plural } from '../../base/messages.ts';
import { normal } from '../../engine/distributions.ts';
import { endJourney, type Followed } from '../../engine/journeys.ts';
import { asPort, definePart } from '../../engine/part.ts';
import { forEachNode } from '../nodes/each-node.ts';
import { backoff, checkSleep, CLIENT_COUNT } from './backoff.ts';

const MESSAGES_FOLLOWED = 32;

/** An attempt is four messages, and then the client is done or asleep. */
export type Step = 'read' | 'version' | 'write' | 'accepted' | 'conflict' | 'asleep' | 'done';

export interface RowClient {
  step: Step;
  fromMs: number;
  untilMs: number;
  failures: number;
  lastSleepMs: number;
  version: number;
}

/** Apart from the row, because the back-off needs their number first. */
export const rowClients = asPort(
  CLIENT_COUNT,
  definePart(
    {
      name: 'clients',
      title: 'Clients',
      renamed: { 'row.clients': 'count' },
      parameters: {
        count: {
          kind: 'count',
          label: 'Clients',
          help: 'All start at once, and each must update the same row.',
          default: '100',
          min: '1',
          max: '1000',
          basis: 'sourced',
        },
      },
    },
    (context) => context.settings.count,
  ),
);

export const row = definePart(
  {
    name: 'row',
    title: 'Clients',
    parameters: {
      delay: {
        kind: 'duration',
        label: 'Network delay',
        help: 'The mean for one message, which is normally distributed.',
        default: '10ms',
        min: '1ms',
        max: '1s',
        basis: 'sourced',
      },
      delayDeviation: {
        kind: 'duration',
        label: 'Its deviation',
        help: 'The standard deviation of that delay.',
        default: '2ms',
        min: '0',
        max: '1s',
        basis: 'sourced',
      },
    },
    metrics: {
      writesPerSecond: { label: 'Writes', unit: '/s', actor: 'server' },
      clientsLeft: { label: 'Clients still trying', unit: '', actor: 'request', worse: 'higher' },
    },
    summaries: {
      calls: { label: 'Writes sent', unit: '' },
      completionMs: { label: 'Time until all are done', unit: 'ms', worse: 'higher' },
    },
  },
  (context) => {
    const { delay, delayDeviation } = context.settings;
    const clients = context.use(CLIENT_COUNT);
    const nextSleepMs = context.use(backoff);
    const state = context.state(() => ({
      version: 0,
      completionMs: null as number | null,
      clients: Array.from({ length: clients }, (): RowClient => ({
        step: 'read',
        fromMs: 0,
        untilMs: 0,
        failures: 0,
        lastSleepMs: 0,
        version: 0,
      })),
    }));
    const inFlight = context.state(
      () => new Array<Followed | undefined>(clients).fill(undefined),
      'messages',
    );
    const toRow = context.within('up').journeys({ from: 'client', to: 'row' }, MESSAGES_FOLLOWED);
    const fromRow = context
      .within('down')
      .journeys({ from: 'row', to: 'client' }, MESSAGES_FOLLOWED);
    const delays = context.random('delay', clients);
    const writes = context.counter('writesPerSecond');
    const left = context.gauge('clientsLeft');

    function enter(index: number, step: Step, lastsMs: number): void {
      const client = state.clients[index];
      client.step = step;
      client.fromMs = context.nowMs;
      client.untilMs = context.nowMs + lastsMs;
      if (step !== 'done' && lastsMs !== Infinity) stepEnded.after(lastsMs, index);
    }

    function send(index: number, kind: Step): void {
      const isCall = kind === 'read' || kind === 'write';
      const [from, to] = isCall ? [index, 0] : [0, index];
      const message = { id: context.nextId(), kind, from, to, sizeBytes: 0, sentMs: context.nowMs };
      inFlight[index] = (isCall ? toRow : fromRow).offer(message) ? message : undefined;
      enter(index, kind, Math.abs(normal(delay, delayDeviation, delays, index)));
    }

    const stepEnded = context.event((index) => {
      endJourney(inFlight[index], context.nowMs, true);
      inFlight[index] = undefined;
      const client = state.clients[index];
      switch (client.step) {
        case 'asleep':
          return send(index, 'read');
        case 'read':
          client.version = state.version;
          return send(index, 'version');
        case 'version':
          return send(index, 'write');
        case 'write':
          writes.add();
          if (client.version !== state.version) return send(index, 'conflict');
          state.version += 1;
          return send(index, 'accepted');
        case 'conflict':
          return backOff(index, client);
        default:
          return finish(index);
      }
    });

    /** One that gives up sleeps for ever, as its work is never done. */
    function backOff(index: number, client: RowClient): void {
      const sleepMs = nextSleepMs(++client.failures, client.lastSleepMs, index);
      if (sleepMs === null) return enter(index, 'asleep', Infinity);
      checkSleep(context, sleepMs, client.failures);
      enter(index, 'asleep', (client.lastSleepMs = sleepMs));
    }

    function finish(index: number): void {
      enter(index, 'done', 0);
      left.add(-1);
      if (left.value > 0) return;
      state.completionMs = context.nowMs;
      context.log(
        'done',
        plural(
          'Every client is done, after {count} write.',
          'Every client is done, after {count} writes.',
          { count: writes.total },
        ),
      );
    }

    context.onStart(() => {
      left.set(clients);
      forEachNode(clients, (index) => send(index, 'read'));
    });
    context.summary('calls', () => writes.total);
    context.summary('completionMs', () => state.completionMs);

    return {
      view: () => ({
        version: state.version,
        writes: writes.total,
        clients: state.clients.map((client) => ({ ...client })),
      }),
    };
  },
);
