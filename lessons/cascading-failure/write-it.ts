import {
  countsAtMost,
  endsAtMost,
  mean,
  summary,
  type Result,
  type FigureSpec,
} from 'stampede/model';

const failedPercent =
  (span: { from?: string; to?: string }) =>
  (run: Result): number =>
    (100 * mean(run, 'failedCallsPerSecond', span)) / Number(run.settings.load);

const code = (body: string): { 'server.code': string } => ({
  'server.code': `export default ({ queued, oldestWaitMs }) => {\n  return ${body};\n};`,
});

export const writeIt: FigureSpec = {
  title: 'Write the admission rule',
  caption:
    'Four pods, each running your code, are cut to two at 0:30. It is then tried on requests that are four times as slow, and on quick ones that come a hundred at a time.',
  scenario: 'service',
  set: {
    ...{
      replicas: 4,
      threads: 4,
      requestCost: '100ms',
      load: 120,
      timeout: '5s',
      startupWork: '5s',
    },
    ...{ memoryLimit: '256Mi', baseMemory: '56Mi', memoryPerRequest: '2Mi' },
  },
  at: ['30s:replicas=2'],
  until: '80s',
  opensAt: '20s',
  speed: 6,
  waits: true,
  controls: ['server.code'],
  charts: [{ metric: 'goodputPerSecond', max: 200 }],
  goal: {
    title: 'Turn away what you cannot serve in time, and nothing else.',
    variants: [
      { requestCost: '100ms', load: 120, burst: 1, arrivals: 'poisson' },
      { requestCost: '400ms', load: 30, burst: 1, arrivals: 'poisson' },
      { requestCost: '10ms', load: 300, burst: 100, arrivals: 'even' },
    ],
    conditions: [
      {
        text: 'Before the cut, at most {limit} fail',
        judge: endsAtMost(failedPercent({ to: '30s' }), {
          label: 'failed before the cut',
          unit: '%',
          limit: 3,
        }),
      },
      {
        text: 'All but one answer in a hundred take at most {limit}',
        judge: endsAtMost(summary('p99LatencyMs'), {
          label: '99th percentile',
          unit: 'ms',
          limit: 2000,
        }),
      },
      {
        text: 'From 0:40, at most {limit} fail',
        judge: endsAtMost(failedPercent({ from: '40s' }), {
          label: 'failed after the cut',
          unit: '%',
          limit: 45,
        }),
      },
      { text: 'No OOM kill', judge: countsAtMost('oomKills', 0, 'OOM kill') },
    ],
    rivals: [
      { label: 'no limit', set: { queueLimit: 0 } },
      { label: 'a queue of 5', set: { queueLimit: 5 } },
      { label: 'a queue of 20', set: { queueLimit: 20 } },
      { label: 'a queue of 40', set: { queueLimit: 40 } },
    ],
    hints: [
      'A queue of 30 is a blink when requests are quick, and seconds when they are slow.',
      'Judge the queue by its age. Memory still sets a limit to its length.',
    ],
    solution: { set: code('oldestWaitMs < 500 && queued < 90') },
  },
};
