import fc from 'fast-check';
import { formatDuration } from '../../src/base/units.ts';
import { runOf } from './runs.ts';

export const UNTIL_MS = 900_000;

/** Often on a bucket's edge or the run's, where the mistakes are. */
export const moments = fc.oneof(
  fc.integer({ min: 0, max: UNTIL_MS }),
  fc.integer({ min: 0, max: 90 }).map((bucket) => bucket * 10_000),
  fc.constantFrom(0, 300_000, UNTIL_MS),
);

const changes = fc
  .tuple(
    moments,
    fc.constantFrom(
      'restart-kubelets',
      'restart-kubelets@30%',
      'stop-kubelets@1',
      'change-status',
      'change-status@0',
      'lease.block@50%',
      'statusRule=jittered',
      'statusRule@12.5%=v1.32.0',
      'restartWindow=1m30s',
      'reportPeriod=2m',
      'status.tick=7s',
      'status.tickJitter=0.5',
      'api.cores=1',
      'api.seats=7',
      'api.idleLoad=1500m',
      'api.queueLength=2',
      'controller.gracePeriod=15s',
    ),
  )
  .map(([atMs, what]) => `${formatDuration(atMs)}:${what}`);

export const changeLists = fc.array(changes, { maxLength: 6 });

/** Small clusters, on servers that are often too small for them. */
export const specs = fc.record({
  seed: fc.string({ minLength: 1, unit: 'grapheme', maxLength: 8 }),
  until: fc.constant(formatDuration(UNTIL_MS)),
  set: fc.record({
    nodes: fc.integer({ min: 2, max: 60 }),
    joinWindow: fc.constantFrom('0', '5s', '1m'),
    statusRule: fc.constantFrom('fixed', 'v1.32.0', 'jittered'),
    leases: fc.constantFrom(true, true, false),
    'lease.standingLoad': fc.constantFrom(false, false, true),
    'status.skipQuietTicks': fc.boolean(),
    'api.cores': fc.constantFrom(2, 96),
    'api.seats': fc.constantFrom(3, 98),
    'api.idleLoad': fc.constant('500m'),
  }),
  at: changeLists,
});

export const runs = specs.map(runOf);
