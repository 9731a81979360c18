// What the guide tells an author to write passes the checks, the linter and the import rules.
// @module-tag slow
import { beforeAll, expect, test } from 'vitest';
import { useProjectCopy } from '../support/project-copy.ts';
import { EXAMPLE, GUIDE, RELEASED, STARTS, writeEveryLesson } from './example-lessons.ts';

const project = useProjectCopy();
const { read, task, tool, withEdits } = project;
beforeAll(() => writeEveryLesson(project));

test('a new lesson, the guide’s examples and the released lessons pass their checks, types included', () => {
  const slugs = [
    'slow-rollout',
    'slow-database',
    ...STARTS,
    'blip',
    'app-tiers',
    'noisy',
    'polling',
    'drawn',
    'logs',
    ...RELEASED,
  ];
  const { status, stdout, stderr } = task('check', ...slugs);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout.match(/^[\w-]+(?=: every figure runs)/gm)).toEqual(slugs);
});

test('the guide shows no import outside those examples', () => {
  const rest = GUIDE.replace(EXAMPLE, '');
  expect(rest).not.toMatch(/^\s*import /m);
  expect(rest).not.toMatch(/`\s+from\s+`(?!stampede\/(model|view)`)[^`]*\//);

  const table = /^\| From `stampede\/view`.*?\n\n/ms.exec(rest)[0];
  const components = [...table.matchAll(/^\| `<(\w+)/gm)].map(([, name]) => name);
  expect(components.length).toBeGreaterThan(4);
  for (const name of components) expect(read('src/view.ts')).toContain(`default as ${name} }`);
});

test('the linter refuses what would make a model differ between runs or browsers, and nothing else', () => {
  const line = 'export const bad = [Math.random(), Date.now(), Math.log(2), 2 ** 0.5];\n';
  const edits = { 'lessons/slow-rollout/figures.ts': (text) => text + line };
  expect(withEdits(edits, () => tool('eslint', 'lessons').stdout)).toContain(' 4 problems');
});

test('the import rules refuse these, and none of the guide’s imports', () => {
  const planted = [
    ['engine-imports-only-downwards', 'src/engine/kernel.ts', '../cluster/kubelet/jitter.ts'],
    [
      'lessons-import-only-the-aliases',
      'lessons/slow-rollout/figures.ts',
      '../../src/base/units.ts',
    ],
    ['pages-load-no-model', 'src/figure/failure.ts', '../cluster/kubelet/jitter.ts'],
  ];
  const edits = planted.map(([, file, target]) => [file, (text) => `import '${target}';\n${text}`]);
  const { status, stdout } = withEdits(Object.fromEntries(edits), () =>
    tool('depcruise', '--config', 'scripts/import-rules.cjs', 'src', 'lessons'),
  );
  expect(status).not.toBe(0);
  const broken = [...stdout.matchAll(/error ([\w-]+): (\S+)/g)].map(([, rule, file]) => [
    rule,
    file,
  ]);
  expect(broken.sort()).toEqual(planted.map(([rule, file]) => [rule, file]));
});
