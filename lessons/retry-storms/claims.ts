// Every number that the lesson states about a run, and the rows of its reality check.
import {
  mean,
  peak,
  SECOND_MS,
  summary,
  type Claim,
  type RealityRow,
  type Result,
} from 'stampede/model';
import { AWS, CLIENTS, fluidRecoveryMs } from './references.ts';

const OFFERED = 'offeredPerSecond';
const GOODPUT = 'goodputPerSecond';
const afterOutage = { from: '40s' };

const recoveryMs = summary('recoveryMs');
const recoverySeconds = (run: Result): number => (recoveryMs(run) ?? Infinity) / 1000;
const hundred = (backoff: string): Pick<Claim, 'figure' | 'with' | 'medianOf'> => ({
  figure: 'strategies',
  with: { set: { backoff } },
  medianOf: 10,
});
const calls = summary('calls');
const seconds = summary('completionMs', SECOND_MS);

export const claims: Claim[] = [
  {
    says: 'is sent 560 requests a second',
    figure: 'incident',
    measure: (run) => mean(run, OFFERED, afterOutage),
    between: [550, 570],
  },
  {
    says: 'answers none of them in time',
    figure: 'incident',
    measure: (run) => peak(run, GOODPUT, { from: '21s' }),
    between: [0, 0],
  },
  {
    says: 'This server gets through them',
    figure: 'one-by-one',
    measure: recoverySeconds,
    between: [0, 40],
  },
  {
    says: 'most of them are still waiting',
    figure: 'in-step',
    measure: (run) => mean(run, 'clientsLeft', { from: '6.9s' }),
    between: [51, 100],
  },
  { says: 'about 1,850 writes', ...hundred('exponential'), measure: calls, between: [1790, 1920] },
  { says: 'about a minute', ...hundred('exponential'), measure: seconds, between: [58, 68] },
  { says: 'about 800 writes', ...hundred('full-jitter'), measure: calls, between: [785, 810] },
  { says: 'and five seconds', ...hundred('full-jitter'), measure: seconds, between: [4.4, 5.5] },
  { says: 'done in two seconds', ...hundred('none'), measure: seconds, between: [1.95, 2.1] },
  { says: 'three times the writes', ...hundred('none'), measure: calls, between: [2300, 2500] },
  {
    says: 'At 100 a second it recovers in about 16 seconds',
    figure: 'tipping-point',
    medianOf: 5,
    measure: recoverySeconds,
    between: [14, 18],
  },
  {
    says: 'at 140 in two minutes',
    figure: 'tipping-point',
    with: { set: { load: 140 } },
    medianOf: 5,
    measure: recoverySeconds,
    between: [100, 140],
  },
  {
    says: 'the rate is 560 again',
    figure: 'jittered',
    measure: (_, jittered) => mean(jittered, OFFERED, afterOutage),
    between: [550, 570],
  },
  {
    says: 'from 560 to 308',
    figure: 'budget',
    measure: (_, budgeted) => mean(budgeted, OFFERED, afterOutage),
    between: [304, 312],
  },
  {
    says: 'the backlog takes two minutes',
    figure: 'budget',
    with: { set: { retries: 0 } },
    medianOf: 5,
    measure: recoverySeconds,
    between: [105, 140],
  },
  {
    says: 'At 5% it takes about seven minutes',
    figure: 'budget-sweep',
    with: { set: { retryBudget: 0.05 }, until: '10m' },
    medianOf: 5,
    measure: (run) => recoverySeconds(run) / 60,
    between: [6.3, 8.2],
  },
  {
    says: 'is back within seconds',
    figure: 'ways-out',
    measure: (_, dropping) => recoverySeconds(dropping) - 20,
    between: [0, 12],
  },
  {
    says: 'about 45 seconds more',
    figure: 'ways-out',
    with: { at: ['45s:load=50'] },
    measure: (run) => recoverySeconds(run) - 15,
    between: [40, 50],
  },
];

const aws = { source: 'AWS’s simulator, with nothing fitted', basis: 'cross-checked' } as const;
const separate = { source: 'a separate model of the same queue', basis: 'cross-checked' } as const;
const fluid = {
  source: 'arithmetic that treats requests as a fluid',
  basis: 'cross-checked',
  unit: 'ms',
  tolerance: 0.2,
  medianOf: 5,
  measure: recoveryMs,
} as const;
const HUNDRED = CLIENTS.indexOf(100);

export const reality: RealityRow[] = [
  ...Object.entries(AWS).flatMap(([backoff, means]): RealityRow[] => [
    {
      quantity: `Writes by 100 clients: ${backoff}`,
      ...aws,
      ...hundred(backoff),
      unit: '',
      reference: means.calls[HUNDRED],
      tolerance: 0.05,
      measure: calls,
    },
    {
      quantity: `Their time: ${backoff}`,
      ...aws,
      ...hundred(backoff),
      unit: 'ms',
      reference: means.completionMs[HUNDRED],
      tolerance: 0.15,
      measure: summary('completionMs'),
    },
  ]),
  {
    quantity: 'Requests sent after the outage',
    source: 'the paper’s thought experiment, as summarised',
    basis: 'cross-checked',
    unit: '/s',
    reference: 560,
    tolerance: 0.02,
    figure: 'incident',
    measure: (run) => mean(run, OFFERED, afterOutage),
  },
  {
    quantity: 'Answers in time at a load of 160, minutes later',
    ...separate,
    unit: '/s',
    reference: 0,
    tolerance: 0,
    figure: 'tipping-point',
    with: { set: { load: 160 } },
    measure: (run) => mean(run, GOODPUT, { from: '3m' }),
  },
  {
    quantity: 'The same at 280, with jitter',
    ...separate,
    unit: '/s',
    reference: 0,
    tolerance: 0,
    figure: 'jittered',
    measure: (_, jittered) => mean(jittered, GOODPUT, afterOutage),
  },
  {
    quantity: 'The same with a 10% budget',
    ...separate,
    unit: '/s',
    reference: 0,
    tolerance: 0,
    figure: 'budget',
    measure: (_, budgeted) => mean(budgeted, GOODPUT, afterOutage),
  },
  { quantity: 'Recovery at a load of 100', ...fluid, reference: 16_000, figure: 'tipping-point' },
  {
    quantity: 'Recovery at 140',
    ...fluid,
    reference: 118_000,
    figure: 'tipping-point',
    with: { set: { load: 140 } },
  },
  {
    quantity: 'Recovery at 280 with no retries',
    ...fluid,
    reference: fluidRecoveryMs(0)!,
    figure: 'budget',
    with: { set: { retries: 0 } },
  },
  {
    quantity: 'Recovery with a 5% budget',
    ...fluid,
    reference: fluidRecoveryMs(0.05)!,
    figure: 'budget-sweep',
    with: { set: { retryBudget: 0.05 }, until: '10m' },
  },
  {
    quantity: 'Recovery when expired work is dropped',
    ...separate,
    source: `${separate.source}, which gave 2 to 4 s`,
    unit: 'ms',
    reference: 3000,
    between: [2000, 6000],
    figure: 'incident',
    with: { set: { dropExpired: true } },
    medianOf: 5,
    measure: recoveryMs,
  },
];
