import {
  averagesBelow,
  defineFigures,
  mean,
  staysBelow,
  type FigureSpec,
  type Judge,
} from 'stampede/model';
import { claims, reality } from './claims.ts';
import { writeIt } from './write-it.ts';
import { AWS, CLIENTS, fluidRecoveryMs } from './references.ts';

const goodput = { metric: 'goodputPerSecond', max: 400 };
const offered = {
  metric: 'offeredPerSecond',
  max: 700,
  thresholds: [{ value: 300, label: 'capacity' }],
};
const storm = { scenario: 'retry-storm', at: ['20s:outage=10s'], opensAt: '17s' };
const answered = { measure: 'goodputPerSecond', says: 'answered in time' };
const pace = { slowFor: ['action', 'restored'], hurry: true };
const BUDGETS = [0.01, 0.03, 0.05, 0.06, 0.08, 0.1];

const isQueueGrowing: Judge = (run) => {
  if (!run.isOver) return { verdict: 'open' };
  const early = mean(run, 'queuedQueries', { from: '40s', to: '1m' });
  if (mean(run, 'queuedQueries', { from: '3m40s' }) > 1.1 * early) return { verdict: 'met' };
  return { verdict: 'missed', instead: 'the queue is not growing' };
};
isQueueGrowing.isOnMeans = true;

const startsLightlyLoaded: Judge = (run) => {
  const { verdict } = averagesBelow('servedPerSecond', 200, { from: '2s', to: '20s' })(run);
  return { verdict, instead: 'it was over two thirds busy before the outage' };
};

const hasRecoveredInTime: Judge = (run) => {
  const { verdict } = staysBelow('callTimeoutsPerSecond', 0, { from: '2m40s' })(run);
  return { verdict, instead: 'calls were still timing out after 2:40' };
};

const figures: Record<string, FigureSpec> = {
  incident: {
    title: 'A ten-second outage',
    caption:
      'Each wire is as wide as its traffic. A request moves along the lane as it waits, and turns hollow at the line. The network is cut from 0:20 to 0:30, and nothing else ever goes wrong.',
    ...storm,
    until: '2m',
    stillAt: '50s',
    speed: 2,
    pace: { ...pace, loop: true },
    charts: [goodput, offered],
  },

  'one-by-one': {
    title: 'One request at a time',
    caption:
      'This server does four requests a second, and is asked for one and a half. Callers wait two seconds, and retry once. The network is cut at 0:08, and whenever you press the button. Hold it for a longer cut.',
    scenario: 'retry-storm',
    set: { load: 1.5, capacity: 4, timeout: '2s' },
    at: ['8s:outage=5s'],
    until: '35s',
    opensAt: '5s',
    stillAt: '13.5s',
    every: '250ms',
    speed: 0.75,
    pace: { slowFor: ['restored'], hurry: true },
    actions: ['outage=2s'],
    charts: [{ metric: 'queuedQueries', max: 20 }],
  },

  'in-step': {
    title: 'Backing off, with and without jitter',
    caption:
      'A hundred clients round one row. A ring is a sleep running out, and the bars at the foot count the sleepers by when they will wake. Press a client to follow it.',
    scenario: 'contention',
    twin: 'backoff=full-jitter',
    until: '7s',
    stillAt: '1200ms',
    every: '20ms',
    step: '20ms',
    speed: 0.2,
    pace: { hurry: true },
    verdict: { measure: 'clientsLeft', says: 'still trying' },
    charts: [
      { metric: 'writesPerSecond', max: 3000, capped: true },
      { metric: 'clientsLeft', max: 100 },
    ],
  },

  strategies: {
    title: 'Five ways to sleep',
    caption:
      'Ten seeds for each point. Lower is better on both plots. Click a dot to watch that run.',
    scenario: 'contention',
    until: '2m',
    every: '100ms',
    speed: 0.5,
    charts: ['writesPerSecond', 'clientsLeft'],
    experiment: {
      sweep: 'clients=10,20,50,100,190',
      compare: `backoff=${Object.keys(AWS).join()}`,
      seeds: 10,
      measures: ['calls', 'completionMs'],
      logLog: true,
      references: {
        label: 'AWS’s simulator',
        points: Object.values(AWS).flatMap((measures) =>
          Object.entries(measures).flatMap(([measure, means]) =>
            means.map((y, index) => ({ x: CLIENTS[index], y, measure })),
          ),
        ),
      },
    },
  },

  'tipping-point': {
    title: 'Find the point of no return',
    caption: 'The same server and the same outage. Drag the callers’ rate up, and it runs again.',
    ...storm,
    opensAt: '1s',
    set: { load: 100 },
    until: '4m',
    stillAt: '1m',
    every: '2s',
    speed: 6,
    pace,
    replays: true,
    controls: [{ name: 'load', min: '100', max: '280' }],
    charts: [{ metric: 'queuedQueries', max: 5000 }, offered],
    moreCharts: [goodput],
    goal: {
      title: 'Make the outage last, on a server that is little more than half busy.',
      conditions: [
        {
          text: 'It starts under two thirds busy',
          judge: startsLightlyLoaded,
        },
        { text: 'Its queue is still growing at the end', judge: isQueueGrowing },
      ],
      hints: ['While every call times out, the server is sent twice the load.', 'Try 160.'],
      solution: { set: { load: 160 } },
    },
  },

  jittered: {
    title: 'Jitter, at a server with a limit',
    caption:
      'The same calls reach both servers. On the jittered side, each mark on the loop is a caller sleeping before its retry.',
    ...storm,
    twin: 'backoff=full-jitter',
    labels: ['At once', 'Jittered'],
    until: '2m',
    speed: 4,
    pace,
    verdict: answered,
    charts: [goodput, offered],
    prediction: {
      question:
        'Back at 280 a second, each retry now waits a random time of up to five seconds. When does the server recover?',
      options: [
        {
          text: 'In seconds',
          reason: 'The retries were never in step. They are spread out already, and too many.',
        },
        {
          text: 'In minutes',
          reason: 'The wait moves each retry a little later. The same number arrive.',
        },
        {
          text: 'Never',
          reason: 'After five seconds the rate is 560 again, as if there were no wait.',
          correct: true,
        },
      ],
    },
  },

  budget: {
    title: 'A retry budget of 10%',
    caption:
      'The box on the loop is the callers’ bucket of tokens. The queue with no budget runs off the top of its chart.',
    ...storm,
    twin: 'retryBudget=0.1',
    labels: ['No budget', '10%'],
    until: '5m',
    every: '2s',
    speed: 12,
    pace,
    verdict: answered,
    charts: [offered, { metric: 'queuedQueries', max: 8000, capped: true }],
    moreCharts: [goodput],
    prediction: {
      question: 'Retries may now add at most a tenth to the load. When does the server recover?',
      options: [
        { text: 'In seconds', reason: 'Even with no retries, the backlog takes two minutes.' },
        {
          text: 'In minutes',
          reason: 'That needs some capacity to spare, and a tenth on top of 280 leaves none.',
        },
        {
          text: 'Never',
          reason: '280 and a tenth is 308, and the server can do 300.',
          correct: true,
        },
      ],
    },
  },

  'budget-sweep': {
    title: 'How small a budget?',
    caption: 'Twenty minutes of each, on five seeds. “Never” means not by the end of the run.',
    ...storm,
    until: '20m',
    every: '5s',
    speed: 30,
    charts: [goodput, 'queuedQueries'],
    experiment: {
      sweep: `retryBudget=${BUDGETS.join()}`,
      seeds: 5,
      measures: ['recoveryMs'],
      references: {
        label: 'by arithmetic',
        points: BUDGETS.map((x) => ({ x, y: fluidRecoveryMs(x) })),
      },
    },
  },

  'ways-out': {
    title: 'Two ways out',
    caption:
      'At 0:50 the second server starts dropping expired work. Dragging the callers’ rate sets the load on both from 0:45, and plays it again.',
    ...storm,
    twin: '50s:dropExpired=true',
    labels: ['Serves all', 'Drops expired'],
    until: '4m',
    opensAt: '45s',
    replays: true,
    stillAt: '70s',
    speed: 3,
    pace: { slowFor: ['set'], holdOn: ['recovered'], hurry: true },
    verdict: answered,
    controls: [{ name: 'load', min: '20', max: '280' }],
    charts: [goodput, { metric: 'queuedQueries', max: 60_000 }],
  },

  challenge: {
    title: 'Hide the blips, survive the outage',
    caption:
      '250 calls a second, of which 3% fail for no lasting reason. The network is cut at 1:00, for ten seconds. Every change runs it again.',
    scenario: 'retry-storm',
    set: { load: 250, errorRate: 0.03 },
    at: ['1m:outage=10s'],
    until: '3m30s',
    opensAt: '2s',
    every: '2s',
    speed: 12,
    pace,
    waits: true,
    replays: true,
    controls: [
      { name: 'retryBudget', max: '0.3' },
      { name: 'retries', max: '4' },
    ],
    charts: [
      { ...goodput, thresholds: [{ value: 200, label: 'back by 2:40', from: '2m40s' }] },
      { metric: 'failedCallsPerSecond', max: 15, capped: true },
    ],
    goal: {
      challenge: true,
      title: 'Recover quickly, and still keep ordinary errors from your users.',
      conditions: [
        {
          text: 'Before the cut, failures average at most {limit}',
          judge: averagesBelow('failedCallsPerSecond', 1, { from: '2s', to: '1m' }),
        },
        {
          text: 'No timeouts after 2:40',
          judge: hasRecoveredInTime,
        },
      ],
      hints: [
        'The budget has to cover the share of calls that fail on a good day.',
        'The server has 20% to spare. Whatever the budget takes of that is not draining the queue.',
        'Try a budget of 0.05, with one retry.',
      ],
      solution: { set: { retryBudget: 0.05 } },
    },
  },

  'write-it': writeIt,
};

export default defineFigures({ figures, claims, reality });
