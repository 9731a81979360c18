import {
  assumed,
  createArrivals,
  definePart,
  defineScenario,
  jitter,
  ln,
  normal,
  poissonGapMs,
  SECOND_MS,
  type Message,
} from 'stampede/model';

export interface BoothFrame {
  queued: number[];
  focus?: string;
}

const booth = definePart(
  {
    name: 'booth',
    title: 'Booths',
    parameters: {
      lanes: assumed('count', 'Lanes', '2', { min: '1', max: '8', help: 'One booth each.' }),
      load: assumed('number', 'Cars', '2', {
        min: '0',
        max: '20',
        help: 'A second, in each lane.',
        zeroMeans: 'none',
        live: 'cluster',
      }),
      serviceTime: {
        kind: 'duration',
        label: 'Service time',
        help: 'For one car.',
        default: '300ms',
        min: '10ms',
        max: '2s',
        basis: 'fitted',
        upstream: '--service-time',
        live: 'node',
      },
      spread: {
        kind: 'choice',
        label: 'Spread',
        help: 'Of the service times.',
        options: ['jittered', 'exponential', 'normal'],
        default: 'jittered',
        basis: 'assumed',
      },
      receipts: assumed('switch', 'Receipts', 'true', { help: 'Printed after a moment.' }),
    },
    actions: {
      close: {
        label: 'Close',
        help: 'Serves nobody for a while.',
        value: { kind: 'duration', min: '1s', max: '1m', default: '10s' },
      },
      wave: { label: 'Wave through', help: 'Empties every queue.', isClusterWide: true },
    },
    metrics: {
      servedPerSecond: { label: 'Served', unit: '/s', actor: 'request' },
      queue: { label: 'Queue', unit: '', actor: 'trouble' },
      closedLanes: { label: 'Closed lanes', unit: '' },
    },
    summaries: {
      clearedMs: { label: 'Cleared at', unit: 'ms' },
      closings: { label: 'Closings', unit: '' },
    },
  },
  (context, { print }: { print(done: Message): void }) => {
    const { settings } = context;
    const state = context.state(() => ({
      queued: new Uint32Array(settings.lanes),
      clearedMs: null as number | null,
      closings: 0,
      receipts: 0,
    }));
    const served = context.counter('servedPerSecond');
    const queue = context.level('queue');
    const closed = context.tally('closed');
    const draws = context.random('service', settings.lanes);
    const serviceTimeMs = context.settingByNode('serviceTime');
    const printed = context.event(() => (state.receipts += 1));

    function serve(lane: number): void {
      const isFree = finish.dueMs(lane) === Infinity && reopen.dueMs(lane) === Infinity;
      if (!isFree || state.queued[lane] === 0) return;
      const meanMs = serviceTimeMs(lane);
      const takeMs = {
        jittered: () => jitter(meanMs, 0.1, draws.next(lane)),
        exponential: () => -meanMs * ln(1 - draws.next(lane)),
        normal: () => Math.abs(normal(meanMs, 0.1 * meanMs, draws, lane)),
      };
      finish.after(takeMs[settings.spread](), lane);
    }
    const finish = context.timers('finish', settings.lanes, (lane) => {
      state.queued[lane] -= 1;
      queue.add(-1);
      served.add();
      if (settings.receipts) print(printed.for(lane));
      if (queue.value === 0 && state.closings > 0) state.clearedMs ??= context.nowMs;
      serve(lane);
    });
    const reopen = context.timers('reopen', settings.lanes, (lane) => {
      closed.add(-1);
      context.log('reopened', `Lane ${lane} is open again.`);
      serve(lane);
    });
    const followLoad = createArrivals(
      context.within('road'),
      settings.lanes,
      () => settings.load,
      (lane) => {
        state.queued[lane] += 1;
        queue.add(1);
        serve(lane);
      },
    );

    context.onStart(followLoad);
    context.onChange({ after: followLoad });
    context.onAction('close', (lanes, forMs) => {
      state.closings += 1;
      for (const lane of lanes) {
        if (reopen.dueMs(lane) === Infinity) closed.add(1);
        finish.cancel(lane);
        reopen.at(context.nowMs + Number(forMs), lane);
      }
    });
    context.onAction('wave', (lanes) => {
      lanes.forEach((lane) => finish.cancel(lane));
      state.queued.fill(0);
      queue.set(0);
    });
    context.area('closedLanes', () => closed.area());
    context.summary('clearedMs', () => state.clearedMs);
    context.summary('closings', () => state.closings);
    return (_nowMs: number, focus?: string): BoothFrame => ({ queued: [...state.queued], focus });
  },
);

const printer = definePart({ name: 'printer', title: 'Printer' }, (context) => {
  const draws = context.random('delay');
  const print = context.event((_, done) => context.deliver(done));
  return (done: Message) => print.after(Math.min(SECOND_MS, poissonGapMs(10, draws)), 0, done);
});

export default defineScenario({
  title: 'A toll booth',
  summary: 'Cars queue in lanes.',
  modelVersion: 1,
  parts: [booth, printer],
  shortNames: { serviceTime: 'booth.serviceTime', close: 'booth.close' },
  maxima: { 'booth.lanes': '6' },
  nodeCount: 'booth.lanes',
  run: { seed: 'booth', until: '1m', every: '2s', maxUntil: '1h' },
  sandbox: { speed: 4, charts: ['queue'] },
  hasWideStage: true,
  wire: (simulation) => simulation.add(booth, { print: simulation.add(printer) }),
});
