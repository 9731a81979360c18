// What "npm run build" makes of a fork's own lessons and settings.
// @module-tag slow
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { colors } from '../../site.config.ts';
import releasedRuns from '../released/lesson-runs.json';
import { useProjectCopy } from '../support/project-copy.ts';
import { RELEASED, writeEveryLesson } from './example-lessons.ts';

const BUILD_MS = 600_000;

const project = useProjectCopy({
  title: 'Our outages',
  repository: 'https://example.org/ours',
  colors: { ...colors, paper: ['#fffefd', '#15171b'] },
});
const { root, read, stampede, task } = project;
beforeAll(() => writeEveryLesson(project));
beforeAll(() => {
  expect(task('build').status).toBe(0);
}, BUILD_MS);

test('a new lesson is built and listed, and its own scenario reaches the command line', () => {
  expect(read('dist/site/lessons/slow-rollout/index.html')).toContain('data-figure="restart"');
  expect(read('dist/site/index.html')).toMatch(
    /href="\.\/lessons\/slow-rollout\/"[^>]*>Slow rollout/,
  );

  // A lesson of prose alone takes its place by its order, with the goal that it declares.
  expect(read('dist/site/index.html')).toMatch(/Slow rollout.*A postmortem.*0 of 1\s+goal met/s);
  expect(read('dist/site/lessons/slow-rollout/index.html')).toContain('lessons/postmortem/');
  expect(read('dist/site/field-guide/index.html')).toMatch(/Disks fill up.*id="postmortem"/s);
  expect(read('dist/site/field-guide/index.html')).not.toContain('slow-rollout');

  const { series } = stampede('run', 'alarms', '--at', '5s:snooze@50%=10.5s');
  expect(series.ringsPerSecond).toEqual([10, 5, 5, 10]);
});

test('it has no trace of a draft', () => {
  const files = readdirSync(join(root, 'dist'), { recursive: true }).filter((path) =>
    /\.(html|js)$/.test(path),
  );
  expect(files.length).toBeGreaterThan(50);
  expect(files.filter((path) => /Top secret|\/secret\//.test(path + read(`dist/${path}`)))).toEqual(
    [],
  );
});

test('it has a hidden lesson, and does not list it', () => {
  expect(read('dist/site/lessons/unlisted/index.html')).toContain('data-figure="restart"');
  for (const page of ['', 'workshops/', 'lessons/slow-rollout/']) {
    expect(read(`dist/site/${page}index.html`)).not.toContain('unlisted');
  }
});

test('it keeps the words of a link to a lesson that is not there', () => {
  expect(read('dist/site/lessons/postmortem/index.html')).toContain(
    'See <a href="../alarms/">one</a>, <span>a draft</span> and <span>none</span>.',
  );
});

test('it gives a new lesson its embeds, presenter view, notes and offline file', () => {
  for (const page of [
    'embed/slow-rollout/spread/',
    'lessons/slow-rollout/present/',
    'lessons/slow-rollout/teaching/',
  ]) {
    expect(read(`dist/site/${page}index.html`)).toContain('A rolling restart');
  }
  expect(read('dist/site/offline/slow-rollout.html')).toContain('A rolling restart');
});

test('it runs a new lesson on the command line', () => {
  expect(stampede('run', 'slow-rollout').params.nodes).toBe('300');
});

test.each(RELEASED)('it has the released lesson %s, whose link runs as it did', (slug) => {
  expect(read(`dist/site/lessons/${slug}/index.html`)).toContain('data-figure=');
  const { link, ...pinned } = releasedRuns[slug];
  expect(stampede('run', link)).toMatchObject(pinned);
});

test('it wears the fork’s title, repository and colours', () => {
  for (const page of ['index.html', 'offline/alarms.html']) {
    expect(read(`dist/site/${page}`)).toMatch(
      /--paper:light-dark\(#fffefd.*<title>[^<]*Our outages.*href="https:\/\/example.org\/ours"/s,
    );
  }
});

test('it has a reference of the lesson’s own scenario', () => {
  expect(read('dist/site/reference/index.html')).toMatch(
    /id="alarms".*alarms\.count.*snooze.*ringsPerSecond/s,
  );
});
