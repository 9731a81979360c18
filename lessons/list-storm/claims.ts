// Every number that the lesson states about a run, and the rows of its reality check.
import {
  mean,
  MINUTE_MS,
  summary,
  timesOf,
  twinRatio,
  type Claim,
  type RealityRow,
  t,
} from 'stampede/model';

const oomKills = summary('oomKills');
const cpuSeconds = summary('listCpuSeconds');
const peakMb = summary('peakMemoryMB');
const removedMs = summary('removedMs');
const isRemoved: Claim['measure'] = (run) => Number(removedMs(run) !== null);

export const claims: Claim[] = [
  { says: 'under 2 GB', figure: 'square', measure: peakMb, between: [500, 2000] },
  {
    says: 'a hundred times the work',
    figure: 'square',
    measure: twinRatio(cpuSeconds),
    between: [95, 125],
  },
  {
    says: 'Restarting one server does no harm',
    figure: 'restart',
    with: { at: ['10s:restart-server=0'], until: '2m' },
    measure: cpuSeconds,
    between: [0, 0],
  },
  {
    says: 'five minutes in, three quarters of the nodes still work',
    figure: 'dns',
    measure: (_, cached) => mean(cached, 'dnsFailingPercent', { from: '5m', to: '5m30s' }),
    between: [18, 28],
  },
  {
    says: 'no node ever fails',
    figure: 'dns',
    with: { set: { 'cluster-dns.withoutWatch': 'last-copy' }, until: '5m' },
    measure: (run) => mean(run, 'dnsFailingPercent'),
    between: [0, 0],
  },
  { says: 'Left alone, it never ends', figure: 'locked-out', measure: isRemoved, between: [0, 0] },
  {
    says: 'Doubling the memory is seldom enough',
    medianOf: 7,
    figure: 'locked-out',
    with: { at: ['3m:serverMemory=64G'] },
    measure: isRemoved,
    between: [0, 0],
  },
  {
    says: 'four times is',
    figure: 'locked-out',
    with: { at: ['3m:serverMemory=128G'] },
    measure: isRemoved,
    between: [1, 1],
  },
  {
    says: 'three quarters of them',
    figure: 'locked-out',
    with: { at: ['3m:shrink=3000'] },
    measure: isRemoved,
    between: [1, 1],
  },
  {
    says: 'The servers barely notice',
    figure: 'own-node',
    measure: (_, own) => peakMb(own),
    between: [3000, 6000],
  },
  {
    says: 'the storm is back',
    figure: 'own-node',
    with: { set: { listFrom: 'etcd' } },
    measure: (_, own) => oomKills(own),
    between: [6, 20],
  },
  { says: 'keep dying', figure: 'back-off', medianOf: 5, measure: oomKills, between: [4, 15] },
  {
    says: 'at most one',
    figure: 'back-off',
    medianOf: 5,
    measure: (_, patient) => oomKills(patient),
    between: [0, 1],
  },
  {
    says: 'stay under 10 GB',
    figure: 'stream',
    measure: (_, streamed) => peakMb(streamed),
    between: [4000, 10_000],
  },
  {
    says: 'no server dies',
    figure: 'isolate',
    measure: (_, own) => oomKills(own),
    between: [0, 0],
  },
  {
    says: 'In stages of 50 the rollout kills nothing',
    figure: 'challenge',
    with: { set: { stageNodes: 50 } },
    measure: (run) => timesOf(run, 'oom-killed').filter((atMs) => atMs < 11 * MINUTE_MS).length,
    between: [0, 0],
  },
  {
    says: 'the restart is as fatal as ever',
    figure: 'challenge',
    with: { set: { stageNodes: 50 } },
    measure: oomKills,
    between: [6, 15],
  },
];

type Settings = Record<string, string | number | boolean>;

/** Exempt clients of one server, which has no agent. */
const listing = (
  clients: number,
  set: Settings,
  until = '1m',
): Pick<RealityRow, 'figure' | 'with'> => ({
  figure: 'restart',
  with: { set: { installed: false, servers: 1, ...set }, at: [`2s:list=${clients}`], until },
});

function measured(
  what: string,
  clients: number,
  set: Settings,
  seconds: number,
  mb: number,
): RealityRow[] {
  const row = {
    ...listing(clients, { nodes: 400, podsPerNode: 20, serverCores: 2, ...set }),
    source: 'measured on a real API server',
    basis: 'fitted',
    tolerance: 0.3,
  } as const;
  return [
    { ...row, quantity: `CPU for ${what}`, unit: 's', reference: seconds, measure: cpuSeconds },
    { ...row, quantity: 'Its peak memory', unit: 'MB', reference: mb, measure: peakMb },
  ];
}

/** 400 Secrets of 1 MB as protobuf. The report gives no memory limit. */
const secrets = { nodes: 400, podsPerNode: 1, podSize: '1.3M', format: 'protobuf' };
const kep = {
  source: 'KEP-3157; the limit of 32 GB is ours',
  basis: 'fitted',
  unit: '',
  tolerance: 0,
  measure: oomKills,
} as const;

export const reality: RealityRow[] = [
  ...measured(t('16 lists of 8,000 pods from the cache, on 1.30'), 16, {}, 8.33, 2298),
  ...measured(t('the same on 1.34'), 16, { version: '1.34' }, 12.3, 1354),
  ...measured(t('the same streamed, on 1.30'), 16, { listFrom: 'stream' }, 20.4, 970),
  ...measured(t('four such lists from etcd, on 1.30'), 4, { listFrom: 'etcd' }, 4.34, 1668),
  {
    quantity: 'Servers killed by 16 informers that list 400 MB from etcd',
    ...kep,
    ...listing(16, { ...secrets, listFrom: 'etcd' }),
    reference: 1,
  },
  {
    quantity: 'Servers killed by 1,024 that stream it',
    ...kep,
    ...listing(1024, { ...secrets, listFrom: 'stream' }, '10m'),
    reference: 0,
  },
  {
    quantity: 'Servers of 64 GB killed by a restart, with 225 nodes that list 13,500 pods',
    source: 'multus-admission-controller#40: all three, over and over',
    basis: 'predicted',
    unit: '',
    reference: 3,
    between: [0, 0],
    figure: 'back-off',
    with: { set: { serverMemory: '64G' } },
    measure: oomKills,
  },
  {
    quantity: 'From the rollout until the first cluster is back',
    source: 'OpenAI; we chose when the agent is blocked',
    basis: 'fitted',
    unit: 'ms',
    reference: 84 * MINUTE_MS,
    tolerance: 0.05,
    figure: 'incident',
    measure: (run) => removedMs(run)! - 2 * MINUTE_MS,
  },
];
