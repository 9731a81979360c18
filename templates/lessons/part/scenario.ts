// A rule of your own. It keeps what changes in `context.state` or its timers, and draws only from
// `context.random`, so that a run can be rewound.
import { assumed, definePart, defineScenario, jitter, type Pictures } from 'stampede/model';

const AGENTS = 12;
const PERIOD_MS = 10_000;

const agents = definePart(
  {
    name: 'agents',
    title: 'Agents',
    parameters: {
      jitter: assumed('number', 'Jitter', '0', {
        min: '0',
        max: '1',
        live: 'cluster',
        help: 'Each sleep is longer by up to this share.',
      }),
    },
    metrics: { pollsPerSecond: { label: 'Polls', unit: '/s', actor: 'request', worse: 'higher' } },
  },
  (context) => {
    const polls = context.counter('pollsPerSecond');
    const sleeps = context.random('sleep', AGENTS);
    const wake = context.timers('wake', AGENTS, (agent) => {
      polls.add();
      wake.after(jitter(PERIOD_MS, context.settings.jitter, sleeps.next(agent)), agent);
    });
    const all = Array.from({ length: AGENTS }, (_, agent) => agent);
    context.onStart(() => all.forEach((agent) => wake.after(50 * agent, agent)));

    // What to draw: here, each timer on a clock face.
    return (): Pictures => ({
      clock: {
        periodMs: PERIOD_MS,
        timers: all.map((agent) => ({ name: `agent-${agent}`, dueMs: wake.dueMs(agent) })),
      },
    });
  },
);

export default defineScenario({
  title: 'Polling in step',
  summary: 'Agents that started together each poll every ten seconds.',
  modelVersion: 1,
  parts: [agents],
  run: { until: '2m' },
  frame: ({ use }) => use(agents),
});
