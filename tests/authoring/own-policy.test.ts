// The example of `openPolicy` in docs/policies.md, which is a fragment, in a part of an author's own.
// @module-tag slow
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useProjectCopy } from '../support/project-copy.ts';

const [, opening, calling] = /```ts\n(const policy = openPolicy.*?\n\}\);)\n(.*?)```/s.exec(
  readFileSync('docs/policies.md', 'utf8'),
);

const SCENARIO = `import { definePart, defineScenario, openPolicy } from 'stampede/model';

const [agents, periodMs] = [12, 10_000];
const code = {
  kind: 'code', policy: 'poll', label: 'Polling policy', help: 'Return the ms until the next poll.',
  starter: 'export default ({ periodMs }) => periodMs;', default: '', basis: 'method',
} as const;

const pollers = definePart(
  { name: 'agents', title: 'Agents', parameters: { code }, metrics: { polls: { label: 'Polls', unit: '/s' } } },
  (context) => {
    const { settings } = context;
    const polls = context.counter('polls');
    ${opening}
    const wake = context.timers('wake', agents, (agent) => {
      polls.add();
      ${calling}
      wake.after(waitMs, agent);
    });
    context.onStart(() => Array.from({ length: agents }, (_, agent) => wake.after(0, agent)));
    return () => ({ clock: { periodMs, timers: [{ name: 'agent-0', dueMs: wake.dueMs(0) }] } });
  },
);

export default defineScenario({
  title: 'Polling', summary: 'Agents poll.', modelVersion: 1, parts: [pollers], run: { until: '2m' },
  frame: ({ use }) => use(pollers),
});`;

const FIGURES = `import { defineFigures, mean } from 'stampede/model';

const polling = { title: 'Polling', caption: 'Agents poll.', scenario: 'polling', speed: 4, charts: ['polls'] };

export default defineFigures({
  figures: {
    usual: polling,
    written: { ...polling, set: { 'agents.code': 'export default ({ periodMs }) => periodMs / 2;' } },
  },
  claims: [
    { says: '1.2 a second', figure: 'usual', measure: (run) => mean(run, 'polls'), between: [1.19, 1.21] },
    { says: '2.4 a second', figure: 'written', measure: (run) => mean(run, 'polls'), between: [2.39, 2.41] },
  ],
});`;

const PROSE = `---
title: Polling
description: A part with a policy of its own.
---

<script>
  import { Figure } from 'stampede/view';
</script>

They poll 1.2 a second by the part's own rule, and 2.4 a second by the policy.

<Figure id="usual" />

<Figure id="written" />
`;

const { task, write } = useProjectCopy();

test('it has no type error, and follows the code where there is any', () => {
  write('lessons/polling/scenario.ts', SCENARIO);
  write('lessons/polling/figures.ts', FIGURES);
  write('lessons/polling/lesson.md', PROSE);
  expect(task('check', 'polling', '--quick')).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringContaining('every claim holds'),
  });
});
