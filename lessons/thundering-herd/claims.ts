// Every number that the lesson states about a run, and the rows of its reality check.
import {
  mean,
  peak,
  summary,
  summaryOf,
  twinRatio,
  type Claim,
  type RealityRow,
  type Result,
  t,
} from 'stampede/model';

const RELOADS = 'reloadsPerHostPerSecond';
const OVERHEAD = 'overheadCoresPerHost';
const beforeUpgrade = { from: '1s', to: '8s' };
const inUpgrade = { from: '10s', to: '38s' };
const settled = { from: '5s' };
const flatOut = { figure: 'mitigation', with: { set: { changesPerSecond: 20 } } };
/** Long enough for the luck of the changes to average out, with no application to simulate. */
const long = { until: '10m', set: { 'app.load': '0' } };

const reloadRate = (run: Result): number => mean(run, RELOADS, settled);
const ratioOf = (metric: string): ReturnType<typeof twinRatio> =>
  twinRatio((run) => mean(run, metric, settled));

export const claims: Claim[] = [
  {
    says: 'from 50% to about 80%',
    figure: 'incident',
    measure: (run) => mean(run, 'nodeCpuPercent', beforeUpgrade),
    between: [48, 52],
  },
  {
    says: 'from 50% to about 80%',
    figure: 'incident',
    measure: (run) => mean(run, 'nodeCpuPercent', inUpgrade),
    between: [77, 85],
  },
  {
    says: 'nearly twice as long',
    figure: 'incident',
    measure: (run) =>
      mean(run, 'appLatencyMs', inUpgrade) / mean(run, 'appLatencyMs', beforeUpgrade),
    between: [1.6, 2.1],
  },
  {
    says: 'five changes cost three reloads',
    figure: 'one-host',
    measure: summary('reloadsPerHost'),
    between: [3, 3],
  },
  {
    says: 'about 14 seconds of CPU',
    figure: 'everyone',
    measure: (run) => (mean(run, 'overheadCores') * 17) / summaryOf(run, 'changes')!,
    between: [13.5, 14.5],
  },
  {
    says: 'comes to 24 seconds',
    figure: 'everyone',
    with: { set: { 'dns.cost': 0.65 } },
    measure: (run) => (mean(run, 'overheadCores') * 17) / summaryOf(run, 'changes')!,
    between: [23.5, 24.5],
  },
  { says: 'about 3.2 reloads a second', ...flatOut, measure: reloadRate, between: [3.1, 3.2] },
  {
    says: 'twice the hosts cost four times as much',
    figure: 'growth',
    with: { set: { hosts: 24, changesPerSecond: 0.2 } },
    twin: 'hosts=48',
    measure: ratioOf('overheadCores'),
    between: [3.8, 4.1],
  },
  {
    says: 'its slope falls towards 1',
    figure: 'growth',
    with: { set: { hosts: 96 } },
    twin: 'hosts=192',
    measure: ratioOf('overheadCores'),
    between: [2, 2.15],
  },
  {
    says: 'about a fifth as high',
    figure: 'jitter',
    measure: (fixed, jittered) =>
      peak(jittered, 'downloadsInFlight') / peak(fixed, 'downloadsInFlight'),
    between: [0.14, 0.26],
  },
  {
    says: 'Both clusters reload about once a second',
    figure: 'jitter',
    with: long,
    measure: (fixed, jittered) => reloadRate(jittered) / reloadRate(fixed),
    between: [0.97, 1.03],
  },
  {
    says: 'from about 1.3 cores to half of one',
    figure: 'mitigation',
    with: long,
    measure: (run) => mean(run, OVERHEAD, settled),
    between: [1.25, 1.35],
  },
  {
    says: 'from about 1.3 cores to half of one',
    figure: 'mitigation',
    measure: (_, throttled) => mean(throttled, OVERHEAD, settled),
    between: [0.48, 0.51],
  },
  {
    says: 'about a third of a second more staleness',
    figure: 'mitigation',
    measure: (run, throttled) =>
      mean(throttled, 'staleSeconds', settled) - mean(run, 'staleSeconds', settled),
    between: [0.28, 0.39],
  },
  {
    says: 'From about 150 hosts',
    figure: 'mitigation',
    with: { set: { hosts: 152, 'app.load': '0' } },
    measure: ratioOf(RELOADS),
    between: [0.98, 1.01],
  },
  {
    says: 'roughly doubles the staleness',
    figure: 'cpu-limit',
    measure: ratioOf('staleSeconds'),
    between: [1.8, 2.2],
  },
  {
    says: 'halves the application’s latency',
    figure: 'cpu-limit',
    measure: ratioOf('appLatencyMs'),
    between: [0.48, 0.6],
  },
  {
    says: 'It does not reload once',
    figure: 'debounce',
    measure: (_, debounced) => peak(debounced, 'reloadsSoFar', { to: '32s' }),
    between: [0, 0],
  },
  {
    says: 'half a minute out of date',
    figure: 'debounce',
    measure: (_, debounced) => peak(debounced, 'staleSeconds'),
    between: [29, 32],
  },
  {
    says: 'about a fortieth of the CPU',
    figure: 'deltas',
    with: long,
    measure: (run, deltas) => 1 / ratioOf(OVERHEAD)(run, deltas),
    between: [37, 44],
  },
];

const log = t('two seconds of one host’s log in rancher#8505');
const ownModel = {
  source: 'a separate model of the same loop',
  basis: 'cross-checked',
  unit: '/s',
  tolerance: 0.05,
} as const;

export const reality: RealityRow[] = [
  {
    quantity: 'Reloads on a host, with changes arriving faster than it reloads',
    source: `${log}, from which we took the 317 ms`,
    basis: 'fitted',
    unit: '/s',
    reference: 3.2,
    tolerance: 0.03,
    ...flatOut,
    measure: reloadRate,
  },
  {
    quantity: 'DNS rebuilds on a host, at four changes a second',
    source: `${log}: 2 to 3 a second`,
    basis: 'predicted',
    unit: '/s',
    reference: 2.5,
    tolerance: 0.2,
    figure: 'mitigation',
    measure: (run) => mean(run, 'dnsRebuildsPerSecond', settled),
  },
  {
    quantity: 'Reloads with the throttle',
    source: 'the limit in rancher-metadata 0.9.5, whose rule we follow',
    basis: 'fitted',
    unit: '/s',
    reference: 1,
    tolerance: 0.02,
    ...flatOut,
    measure: (_, throttled) => reloadRate(throttled),
  },
  {
    quantity: 'Reloads with the throttle, as a share of those without, when each takes 1.5 s',
    source: 'arithmetic on the same rule',
    basis: 'cross-checked',
    unit: '%',
    reference: 100,
    tolerance: 0.01,
    figure: 'mitigation',
    with: { set: { reloadCost: '1.5s', 'app.load': '0' } },
    measure: (run, throttled) => 100 * ratioOf(RELOADS)(run, throttled),
  },
  {
    quantity: 'Reloads at three random changes a second',
    ...ownModel,
    reference: 2.24,
    figure: 'jitter',
    with: { ...long, set: { ...long.set, reloadDelay: '0' } },
    measure: reloadRate,
  },
  {
    quantity: 'The same, after a random wait of up to a second',
    ...ownModel,
    reference: 1.06,
    figure: 'jitter',
    with: long,
    measure: (_, jittered) => reloadRate(jittered),
  },
];
