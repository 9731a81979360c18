import {
  averagesBelow,
  countsAtMost,
  defineFigures,
  exceeds,
  happensBy,
  mean,
  peak,
  SECOND_MS,
  staysBelow,
  summary,
  summaryOf,
  timesOf,
  trough,
  twinRatio,
  valuesOf,
  type Claim,
  type FigureSpec,
  type Judge,
  type RealityRow,
  type Result,
} from 'stampede/model';
import served from './served.csv';

const steady: FigureSpec = {
  title: 'A steady road',
  caption: 'Half the cars, and half as many served.',
  scenario: 'own-part',
  seed: 'steady',
  twin: 'booth.load=1',
  labels: ['Busy', 'Quiet'],
  speed: 4,
  every: '5s',
  step: '1s',
  stillAt: '30s',
  view: 'lanes',
  wide: false,
  heavy: true,
  controls: ['booth.load', { name: 'serviceTime', min: '100ms', max: '1s' }],
  charts: [
    {
      metric: 'servedPerSecond',
      max: 8,
      capped: true,
      thresholds: [{ value: 6, label: 'Capacity', from: '10s' }],
      observed: { csv: served, label: 'Counted', column: 'Served', at: '5s', scale: 1 },
    },
    'queue',
  ],
  prediction: {
    question: 'How many are served?',
    options: [
      { text: 'All', reason: 'It has time to spare.', correct: true },
      { text: 'Half', reason: 'Only a slower booth would.' },
    ],
  },
};

const reopens: Judge = (run: Result) => {
  if (timesOf(run, 'reopened').length > 0) return { verdict: 'met' };
  return run.isOver ? { verdict: 'missed', instead: 'it stayed shut' } : { verdict: 'open' };
};

const claims: Claim[] = [
  {
    says: 'about 4 a second',
    figure: 'steady',
    measure: (run) => mean(run, 'servedPerSecond'),
    between: [3, 5],
  },
  {
    says: 'half as many served',
    figure: 'steady',
    measure: twinRatio((run) => mean(run, 'servedPerSecond')),
    medianOf: 3,
    between: [0.35, 0.65],
  },
  {
    says: 'leaves a queue behind it',
    figure: 'closed',
    with: { set: { 'booth.spread': 'normal' }, until: '50s' },
    twin: '12s:booth.wave',
    measure: (run, twin) => peak(run, 'queue') - trough(twin, 'queue', { from: '12s', to: '16s' }),
    between: [10, 100],
  },
  {
    says: 'A closed booth',
    figure: 'closed',
    measure: (run) => Math.max(...valuesOf(run, 'closedLanes')) * summaryOf(run, 'closings')!,
    between: [2, 2],
  },
];

const reality: RealityRow[] = [
  {
    quantity: 'Cars served',
    unit: '/s',
    source: 'arithmetic',
    basis: 'cross-checked',
    figure: 'steady',
    measure: (run) => mean(run, 'servedPerSecond'),
    reference: 4,
    tolerance: 0.25,
  },
  {
    quantity: 'The queue has cleared by',
    unit: 's',
    source: 'none',
    basis: 'predicted',
    figure: 'closed',
    with: { set: { serviceTime: '100ms' } },
    measure: summary('clearedMs', SECOND_MS),
    reference: null,
    between: [20, 30],
  },
];

export default defineFigures({
  figures: {
    steady,
    closed: {
      title: 'A closed booth',
      caption: 'Both lanes close at 0:10.',
      scenario: 'own-part',
      set: { serviceTime: '450ms' },
      at: ['10s:close'],
      until: '1m',
      opensAt: '10s',
      waits: true,
      replays: true,
      speed: 10,
      controls: ['serviceTime'],
      actions: ['close@50%=2s', 'booth.wave'],
      charts: ['queue', 'closedLanes'],
      goal: {
        title: 'Clear the queue.',
        challenge: true,
        conditions: [
          { text: 'Clear by 0:30', judge: happensBy('clearedMs', '30s', 'clear') },
          { text: 'It opens again', judge: reopens },
          { text: 'One closing', judge: countsAtMost('closings', 1, 'closing') },
          { text: 'A burst', judge: exceeds('servedPerSecond', 8) },
          { text: 'No jam', judge: staysBelow('queue', 100) },
          { text: 'Calm after', judge: averagesBelow('queue', 2, { from: '40s', to: '1m' }) },
        ],
        hints: ['Serve faster.'],
        solution: { at: ['10s:serviceTime=100ms'] },
      },
    },
    sweep: {
      title: 'More lanes',
      caption: 'Each serves its own cars.',
      scenario: 'own-part',
      speed: 4,
      charts: ['servedPerSecond'],
      experiment: {
        sweep: 'booth.lanes=1,2,4',
        compare: 'booth.spread=jittered,exponential',
        seeds: 3,
        measures: ['servedPerSecond'],
        logLog: true,
        slope: true,
        references: { label: 'Arithmetic', points: [{ x: 2, y: 4, measure: 'servedPerSecond' }] },
      },
    },
  },
  claims,
  reality,
});
