import { endsAtMost, peak, summaryOf, type Result, type FigureSpec } from 'stampede/model';

const periodMsOf = ({ settings }: Result): number => Number(settings.reportPeriod);
const peakPercent = (run: Result): number =>
  (100 * peak(run, 'statusWritesPerSecond', { from: '5m' }) * periodMsOf(run)) /
  (1000 * Number(run.settings.nodes));
const gapPercent = (run: Result): number =>
  (100 * summaryOf(run, 'longestGapMs')!) / periodMsOf(run);

const code = (body: string): { 'status.code': string } => ({
  'status.code': `export default ({ periodMs, first, random }) => {\n  return ${body};\n};`,
});

export const writeIt: FigureSpec = {
  title: 'Write the schedule',
  caption:
    'A thousand kubelets join within a minute, each running your code. It is then tried with a period of 2 min, and on twice the nodes with one of 8 min. Leases are left out.',
  scenario: 'heartbeats',
  set: { nodes: 1000, leases: false },
  until: '20m',
  opensAt: '1m',
  every: '20s',
  speed: 90,
  waits: true,
  controls: ['status.code'],
  charts: [{ metric: 'statusWritesPerSecond', max: 20 }],
  goal: {
    title: 'Flatten the waves, and keep every status fresh.',
    variants: [
      { nodes: 1000, reportPeriod: '5m' },
      { nodes: 1000, reportPeriod: '2m' },
      { nodes: 2000, reportPeriod: '8m' },
    ],
    conditions: [
      {
        text: 'From 5:00, writes peak at no more than {limit} of an even spread',
        judge: endsAtMost(peakPercent, { label: 'peak, of an even spread', unit: '%', limit: 150 }),
      },
      {
        text: 'No report waits for more than {limit} of the period',
        judge: endsAtMost(gapPercent, {
          label: 'longest wait, of the period',
          unit: '%',
          limit: 160,
        }),
      },
    ],
    rivals: [
      { label: 'fixed', set: { statusRule: 'fixed' } },
      { label: '10% jitter', set: code('periodMs * (0.9 + 0.2 * random())') },
      { label: 'the kubelet’s', set: { statusRule: 'jittered' } },
      { label: 'Poisson', set: code('-periodMs * Math.log(1 - random())') },
    ],
    hints: [
      'A little jitter in every period takes days. One large step is enough.',
      'Make the step when first is true, anywhere within one period.',
    ],
    solution: { set: code('first ? periodMs * random() : periodMs') },
  },
};
