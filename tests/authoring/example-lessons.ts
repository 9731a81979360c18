// The lessons that these tests put into a copy of the project.
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';

export const GUIDE = ['authoring', 'lessons', 'models', 'drawing']
  .map((name) => readFileSync(`docs/${name}.md`, 'utf8'))
  .join('\n');
export const EXAMPLE = /<!-- (lessons\/\S+) -->\s+```\w+\n(.*?)```/gs;
export const STARTS = ['system', 'part', 'retry-storm'].map((start) => `from-${start}`);
export const RELEASED = readdirSync('tests/released/lessons');

/** The worked examples of the guide, each of which is a block under a comment that names its file. */
export function writeExamples({ read, write, edit }) {
  for (const [, path, text] of GUIDE.matchAll(EXAMPLE)) {
    // As Excel's "Unicode text" is.
    const isCsv = path.endsWith('.csv');
    write(path, isCsv ? `\uFEFF${text}` : text, isCsv ? 'utf16le' : 'utf8');
  }
  const prose = read('lessons/blip/lesson.md');
  for (const slug of ['noisy', 'app-tiers', 'drawn']) write(`lessons/${slug}/lesson.md`, prose);
  write('lessons/polling/lesson.md', `${prose}\n<Figure id="lanes" />\n\n<Figure id="ring" />\n`);
  write(
    'lessons/logs/lesson.md',
    '---\ntitle: Logs\ndescription: Disks fill.\nhidden: true\n---\n\nPods are `Evicted`. Run `df -h`.\n',
  );
  edit('lessons/blip/lesson.md', (text) =>
    `${text}\n<Answer />\n`
      .replace('title:', 'goals: [named-the-cause]\ntitle:')
      .replace('</script>', "import Answer from './Answer.svelte';\n</script>"),
  );
}

/** Those, a new lesson from each start, the released ones, a draft and a hidden one. */
export function writeEveryLesson(project) {
  const { copy, edit, task } = project;
  copy('tests/fixtures/alarms', 'lessons/alarms');
  copy('tests/fixtures/postmortem', 'lessons/postmortem');
  copy('tests/released/lessons', 'lessons');
  for (const slug of ['slow-rollout', 'unlisted']) expect(task('new', slug).status).toBe(0);
  for (const slug of STARTS) expect(task('new', slug, '--start', slug.slice(5)).status).toBe(0);
  writeExamples(project);
  copy('tests/fixtures/alarms', 'lessons/secret');
  edit('lessons/secret/lesson.md', (text) =>
    text.replace('title: Alarms', 'title: Top secret\ndraft: true'),
  );
  edit('lessons/secret/figures.ts', (text) => text.replace('Ten alarms', 'Top secret'));
  edit('lessons/secret/scenario.ts', (text) => text.replace('How many', 'Top secret'));
  edit('lessons/unlisted/lesson.md', (text) => text.replace('order: 100', 'hidden: true'));
  edit(
    'lessons/postmortem/lesson.md',
    (text) => `${text}\nSee [one](../alarms/), [a draft](../secret/) and [none](../deleted/#a).\n`,
  );
}
