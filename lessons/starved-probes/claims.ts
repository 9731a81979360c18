// Every number that the lesson states about a run, and the rows of its reality check.
import {
  mean,
  MINUTE_MS,
  peak,
  SECOND_MS,
  summary,
  summaryOf,
  timesOf,
  twinRatio,
  type Claim,
  type RealityRow,
  type Result,
  t,
} from 'stampede/model';

const FAILURES = ['livenessTimeouts', 'livenessRefusals', 'liveness503s'];
const CPU = 'containerMillicores';
/** A crash loop is noisy, so its figures are medians. */
const typical = { figure: 'incident', medianOf: 20 };
const withNeighbours = { from: '13m' };

const restarts = (run: Result): number => summaryOf(run, 'restarts')!;
const startsBy = (minutes: number) => (run: Result) =>
  timesOf(run, 'started').filter((timeMs) => timeMs <= minutes * MINUTE_MS).length;
const shareOf = (failure: string) => (run: Result) =>
  (100 * summaryOf(run, failure)!) / FAILURES.reduce((sum, name) => sum + summaryOf(run, name)!, 0);

/** From each exit, two seconds after its kill, to the next start. */
function waitsSeconds(run: Result): number[] {
  const killsMs = timesOf(run, 'killed');
  return timesOf(run, 'started')
    .slice(1)
    .map((startMs, index) => (startMs - killsMs[index]) / 1000 - 2);
}

export const claims: Claim[] = [
  {
    says: 'within about a minute',
    figure: 'healthy',
    with: { at: ['2m:hang'] },
    measure: (run) => summaryOf(run, 'hangCaughtMs')! / 1000 - 120,
    between: [50, 61],
  },
  {
    says: 'At a load of 0.95 it gets all of the 62m that it wants',
    figure: 'fill-the-node',
    with: { set: { neighbourLoad: 0.95 } },
    measure: (run) => mean(run, CPU, { from: '1m' }),
    between: [61.5, 62.5],
  },
  {
    says: 'which comes to 11m',
    figure: 'fill-the-node',
    with: { set: { neighbourLoad: 1, liveness: false } },
    measure: (run) => mean(run, CPU),
    between: [10.5, 11.5],
  },
  {
    says: 'takes about 45 seconds',
    figure: 'fill-the-node',
    with: { set: { neighbourLoad: 1 } },
    measure: summary('startupMs', SECOND_MS),
    between: [43, 47],
  },
  {
    says: 'BestEffort neighbours cannot do this',
    figure: 'incident',
    with: { set: { neighbourRequest: '0' } },
    measure: restarts,
    between: [0, 0],
  },
  {
    says: 'the 503s disappear',
    figure: 'three-ways',
    with: { at: ['40s:neighbours.swing=0'], until: '112m' },
    measure: (run) => shareOf('liveness503s')(run),
    between: [0, 1],
  },
  {
    says: 'Ready for less than a fifth of the time',
    ...typical,
    measure: (run) => mean(run, 'readyPercent', withNeighbours),
    between: [5, 20],
  },
  {
    says: 'The first five restarts are immediate',
    figure: 'back-off',
    measure: (run) => waitsSeconds(run).findIndex((seconds) => seconds > 0),
    between: [5, 5],
  },
  {
    says: 'a wait of about a minute and a half',
    figure: 'back-off',
    measure: (run) => waitsSeconds(run)[5],
    between: [80, 95],
  },
  {
    says: 'pairs, five minutes apart',
    figure: 'back-off',
    measure(run) {
      const [first, second, third] = waitsSeconds(run).slice(7);
      return second === 0 ? (first + third) / 2 : null;
    },
    between: [300, 315],
  },
  { says: 'restarts about 25 times', ...typical, measure: restarts, between: [23, 27] },
  {
    says: 'Half of the failures are timeouts',
    ...typical,
    measure: shareOf('livenessTimeouts'),
    between: [45, 55],
  },
  {
    says: 'still restarts about 21 times',
    figure: 'longer-timeout',
    measure: (_, patient) => restarts(patient),
    between: [20, 22],
  },
  {
    says: 'three quarters of the failures are now 503s',
    figure: 'longer-timeout',
    measure: (_, patient) => shareOf('liveness503s')(patient),
    between: [70, 81],
  },
  {
    says: 'needs three minutes',
    figure: 'startup-probe',
    measure: (_, patient) => summaryOf(patient, 'startupMs')! / MINUTE_MS,
    between: [2.85, 3.1],
  },
  {
    says: 'It never opens its port',
    figure: 'startup-probe',
    with: { until: '1h' },
    measure: (run) => timesOf(run, 'listening').length,
    between: [0, 0],
  },
  {
    says: 'it starts once',
    figure: 'startup-probe',
    measure: (_, patient) => restarts(patient),
    between: [0, 0],
  },
  {
    says: 'leaves about 22 restarts',
    ...typical,
    with: { set: { startup: true, startupFailureThreshold: 30 } },
    measure: restarts,
    between: [21, 23],
  },
  {
    says: 'killed on a node that is 97% idle',
    figure: 'throttled',
    measure: (run) => (restarts(run) > 0 ? 100 - mean(run, 'nodeCpuPercent') : null),
    between: [97, 98],
  },
  {
    says: 'was never throttled',
    figure: 'incident',
    measure: (run) => peak(run, 'throttledPercent'),
    between: [0, 0],
  },
  {
    says: 'The neighbours give up about 3% of their CPU',
    figure: 'request',
    measure: (run, fixed) =>
      100 -
      (100 * mean(fixed, 'neighbourCores', withNeighbours)) /
        mean(run, 'neighbourCores', withNeighbours),
    between: [2.5, 3.5],
  },
  {
    says: 'the timeouts are back as well',
    figure: 'throttled',
    with: { set: { cpuLimit: '10m' } },
    measure: shareOf('livenessTimeouts'),
    between: [15, 60],
  },
  {
    says: 'removes only about a quarter of the restarts',
    figure: 'incident',
    medianOf: 5,
    twin: 'cpuRequest=30m',
    measure: twinRatio(restarts),
    between: [0.65, 0.85],
  },
  ...['55m', '90m', '100m'].map((cpuRequest): Claim => ({
    says: 'is healthy from about 55m, and so at both 90m and 100m',
    figure: 'incident',
    with: { set: { cpuRequest } },
    measure: restarts,
    between: [0, 0],
  })),
  {
    says: 'is healthy from about 55m',
    figure: 'incident',
    with: { set: { cpuRequest: '45m' } },
    measure: restarts,
    between: [1, 20],
  },
  ...['10m', '28m'].map((cpuRequest): Claim => ({
    says: 'That earns 28m here',
    figure: 'cgroup-v2',
    with: { set: { cpuRequest } },
    measure: (_, v2) => mean(v2, CPU),
    between: [27.5, 28.5],
  })),
  {
    says: 'one millicore more doubles the weight',
    figure: 'cgroup-v2',
    with: { set: { cpuRequest: '29m' } },
    measure: (_, v2) => mean(v2, CPU),
    between: [54, 57],
  },
  {
    says: 'Calico restarts about 21 times',
    ...typical,
    with: { set: { cgroups: 'v2' } },
    measure: restarts,
    between: [20, 22],
  },
];

const fitted = { ...typical, source: 'kops#7930', basis: 'fitted' } as const;
const pointsFrom = (reference: number): { unit: '%'; reference: number; tolerance: number } => ({
  unit: '%',
  reference,
  tolerance: 10 / reference,
});
const trace = {
  figure: 'back-off',
  medianOf: 20,
  source: 'a real crash loop in kubernetes#99697',
  basis: 'predicted',
  unit: 'ms',
  tolerance: 0.05,
} as const;

export const reality: RealityRow[] = [
  {
    quantity: 'Starts in the first 40 minutes',
    ...fitted,
    unit: '',
    reference: 11,
    between: [8, 12],
    measure: startsBy(40),
  },
  {
    quantity: 'Starts in 112 minutes',
    ...fitted,
    source: 'another model’s estimate from kops#7930, whose own count is frozen at 11',
    unit: '',
    reference: 25,
    tolerance: 4 / 25,
    measure: startsBy(112),
  },
  {
    quantity: 'Liveness failures that are timeouts',
    ...fitted,
    ...pointsFrom(51),
    measure: shareOf('livenessTimeouts'),
  },
  {
    quantity: 'Those that are refusals',
    ...fitted,
    ...pointsFrom(29),
    measure: shareOf('livenessRefusals'),
  },
  {
    quantity: 'Those that are 503s',
    ...fitted,
    ...pointsFrom(20),
    measure: shareOf('liveness503s'),
  },
  {
    quantity: 'The first back-off',
    ...fitted,
    basis: 'predicted',
    unit: 'ms',
    source: 'kops#7930; ours comes a few minutes early',
    reference: 28 * MINUTE_MS,
    between: [20 * MINUTE_MS, 28 * MINUTE_MS],
    measure: (run) => timesOf(run, 'back-off')[0],
  },
  ...[
    ['90m', t('the default in kops 1.15 to 1.17, which the thread blames')],
    ['100m', t('the default from kops 1.18')],
    ['250m', t('the default today')],
  ].map(([cpuRequest, source]): RealityRow => ({
    quantity: `Restarts with a request of ${cpuRequest}`,
    figure: 'incident',
    with: { set: { cpuRequest } },
    source,
    basis: 'predicted',
    unit: '',
    reference: null,
    between: [0, 0],
    measure: restarts,
  })),
  {
    quantity: 'Restarts at 10m with idle neighbours',
    figure: 'incident',
    unit: '',
    reference: 0,
    tolerance: 0,
    measure: restarts,
    source: 'kops#7930 needs a full node to reproduce it',
    basis: 'predicted',
    with: { set: { neighbourLoad: 0 } },
  },
  {
    quantity: 'With a probe that always fails, the fifth restart',
    ...trace,
    reference: 346_000,
    measure: (run) => timesOf(run, 'started')[5],
  },
  {
    quantity: 'The sixth, after the first wait',
    ...trace,
    reference: 511_000,
    measure: (run) => timesOf(run, 'started')[6],
  },
  {
    quantity: 'The seventh',
    ...trace,
    source: 'the same. It is a close call, which our median run can miss: see below',
    reference: 576_000,
    between: [570_000, 745_000],
    measure: (run) => timesOf(run, 'started')[7],
  },
  {
    quantity: 'Time for 50 ms of work at weight 15, beside a busy loop at 1,024',
    source: 'timed on one core under Linux 7.3',
    basis: 'predicted',
    unit: 'ms',
    reference: 3546,
    tolerance: 0.15,
    figure: 'fill-the-node',
    with: {
      set: {
        cores: 1,
        cpuRequest: '15m',
        neighbourRequest: '1',
        neighbourLoad: 1,
        startupWork: '50ms',
      },
    },
    measure: summary('startupMs'),
  },
];
