// What an author is told about each mistake.
// @module-tag slow
import { beforeAll, expect, test } from 'vitest';
import { useProjectCopy } from '../support/project-copy.ts';
import { writeExamples } from './example-lessons.ts';

const project = useProjectCopy();
const { copy, task, withEdits } = project;
beforeAll(() => {
  expect(task('new', 'slow-rollout').status).toBe(0);
  copy('tests/fixtures/alarms', 'lessons/alarms');
  writeExamples(project);
});

test.each([
  ['new', 'slow-rollout', 'already exists'],
  ['new', '../escape', 'cannot be a lesson'],
  ['check', 'slow-rolout', 'Did you mean "slow-rollout"?'],
])('%s %s is refused', (name, slug, message) => {
  expect(task(name, slug)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('a stray mark fails the check before the compiler can', () => {
  const edits = {
    'lessons/slow-rollout/lesson.md': (text) => text.replace('Watch', 'It takes <5 ms. Watch'),
  };
  expect(withEdits(edits, () => task('check', 'slow-rollout'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('lessons/slow-rollout/lesson.md: Line 13 has a stray <'),
  });
});

test('each mistake fails the quick check with its file and its place', () => {
  const edits = {
    'lessons/slow-rollout/figures.ts': (text) =>
      text
        .replace('between: [90, 100]', 'between: [1, 2]')
        .replace('speed: 30,', 'speed: 30, markers: [],'),
    'lessons/slow-rollout/lesson.md': (text) => text.replace('order:', 'author: me\norder:'),
    'lessons/slow-rollout/teaching.md': (text) => text.replace('`spread`', '`rolling`'),
    'lessons/polling/figures.ts': (text) =>
      text.replace("view: 'ring'", "view: 'queue', waits: 'yes'"),
    'lessons/polling/scenario.ts': (text) =>
      text
        .replace('const polls =', 'let sent = 0;\nconst polls =')
        .replace('polls.add();', 'polls.add(++sent % 5);')
        .replace('metrics: {', "metrics: { lost: { label: 'Lost', unit: '' },"),
  };
  const { status, stderr } = withEdits(edits, () =>
    task('check', 'slow-rollout', 'polling', '--quick'),
  );
  expect(status).toBe(1);
  for (const line of [
    /^lessons\/slow-rollout\/figures.ts: Claim "passes 90% CPU": .* but 1 seed gave/m,
    /^lessons\/slow-rollout\/figures.ts: figures.restart: There is no key "markers"/m,
    /^lessons\/slow-rollout\/lesson.md: Its front matter: There is no key "author"/m,
    /^lessons\/slow-rollout\/teaching.md: Line 14: There is no figure "rolling"/m,
    /^lessons\/polling\/figures.ts: Line 15: Type 'string' is not assignable to type 'boolean/m,
    /^lessons\/polling\/scenario.ts: Figure "main": Rewound to .* the part "agents"/m,
    /^lessons\/polling\/scenario.ts: .*Nothing is behind the metric lost/m,
    /^Warning: lessons\/polling\/figures.ts: Figure "ring": Its stage would be blank/m,
  ]) {
    expect(stderr).toMatch(line);
  }
});

test('a type error in a lesson’s own stage fails the check', { tags: ['thorough'] }, () => {
  const edits = {
    'lessons/alarms/Stage.svelte': (text) => text.replace('{frame.rings}', '{frame.ring}'),
  };
  expect(withEdits(edits, () => task('check', 'alarms', '--quick'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(
      "lessons/alarms/Stage.svelte: Line 7: Property 'ring' does not exist",
    ),
  });
});
