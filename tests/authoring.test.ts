// What an author does first, in a copy of the project without its lessons.
// @module-tag slow
import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { ensureTestBrowser, QUIET_BROWSER_FLAGS } from '../scripts/browser.ts';
import { colors } from '../site.config.ts';
import releasedRuns from './released/lesson-runs.json';
import {
  copyProject,
  edit,
  options,
  read,
  root,
  stampede,
  task,
  tool,
  withEdits,
} from './support/project-copy.ts';

const GUIDE = ['authoring', 'lessons', 'models', 'drawing']
  .map((name) => readFileSync(`docs/${name}.md`, 'utf8'))
  .join('\n');
const EXAMPLE = /<!-- (lessons\/\S+) -->\s+```\w+\n(.*?)```/gs;
const STARTS = ['system', 'part', 'retry-storm'].map((start) => `from-${start}`);
const RELEASED = readdirSync('tests/released/lessons');

/** The worked examples of the guide, each of which is a block under a comment that names its file. */
function writeExamples() {
  for (const [, path, text] of GUIDE.matchAll(EXAMPLE)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    // As Excel's "Unicode text" is.
    const isCsv = path.endsWith('.csv');
    writeFileSync(join(root, path), isCsv ? `\uFEFF${text}` : text, isCsv ? 'utf16le' : 'utf8');
  }
  const prose = read('lessons/blip/lesson.md');
  for (const slug of ['noisy', 'app-tiers', 'drawn'])
    writeFileSync(join(root, `lessons/${slug}/lesson.md`), prose);
  writeFileSync(
    join(root, 'lessons/polling/lesson.md'),
    `${prose}\n<Figure id="lanes" />\n\n<Figure id="ring" />\n`,
  );
  writeFileSync(
    join(root, 'lessons/logs/lesson.md'),
    '---\ntitle: Logs\ndescription: Disks fill.\nhidden: true\n---\n\nPods are `Evicted`. Run `df -h`.\n',
  );
  edit('lessons/blip/lesson.md', (text) =>
    `${text}\n<Answer />\n`
      .replace('title:', 'goals: [named-the-cause]\ntitle:')
      .replace('</script>', "import Answer from './Answer.svelte';\n</script>"),
  );
}

beforeAll(() => {
  copyProject({
    title: 'Our outages',
    repository: 'https://example.org/ours',
    colors: { ...colors, paper: ['#fffefd', '#15171b'] },
  });
  cpSync('tests/fixtures/alarms', join(root, 'lessons/alarms'), { recursive: true });
  cpSync('tests/fixtures/postmortem', join(root, 'lessons/postmortem'), { recursive: true });
  cpSync('tests/released/lessons', join(root, 'lessons'), { recursive: true });
  for (const slug of ['slow-rollout', 'unlisted']) expect(task('new', slug).status).toBe(0);
  for (const slug of STARTS) expect(task('new', slug, '--start', slug.slice(5)).status).toBe(0);
  writeExamples();
  cpSync('tests/fixtures/alarms', join(root, 'lessons/secret'), { recursive: true });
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
});
afterAll(() => rmSync(root, { recursive: true }));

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

test('a new lesson is built and listed, and its own scenario reaches the command line', () => {
  expect(task('build').status).toBe(0);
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

describe('that build', () => {
  test('has no trace of a draft', () => {
    const files = readdirSync(join(root, 'dist'), { recursive: true }).filter((path) =>
      /\.(html|js)$/.test(path),
    );
    expect(files.length).toBeGreaterThan(50);
    expect(
      files.filter((path) => /Top secret|\/secret\//.test(path + read(`dist/${path}`))),
    ).toEqual([]);
  });

  test('has a hidden lesson, and does not list it', () => {
    expect(read('dist/site/lessons/unlisted/index.html')).toContain('data-figure="restart"');
    for (const page of ['', 'workshops/', 'lessons/slow-rollout/']) {
      expect(read(`dist/site/${page}index.html`)).not.toContain('unlisted');
    }
  });

  test('keeps the words of a link to a lesson that is not there', () => {
    expect(read('dist/site/lessons/postmortem/index.html')).toContain(
      'See <a href="../alarms/">one</a>, <span>a draft</span> and <span>none</span>.',
    );
  });

  test('gives a new lesson its embeds, presenter view, notes and offline file', () => {
    for (const page of [
      'embed/slow-rollout/spread/',
      'lessons/slow-rollout/present/',
      'lessons/slow-rollout/teaching/',
    ]) {
      expect(read(`dist/site/${page}index.html`)).toContain('A rolling restart');
    }
    expect(read('dist/site/offline/slow-rollout.html')).toContain('A rolling restart');
  });

  test('runs a new lesson on the command line', () => {
    expect(stampede('run', 'slow-rollout').params.nodes).toBe('300');
  });

  test.each(RELEASED)('has the released lesson %s, whose link runs as it did', (slug) => {
    expect(read(`dist/site/lessons/${slug}/index.html`)).toContain('data-figure=');
    const { link, ...pinned } = releasedRuns[slug];
    expect(stampede('run', link)).toMatchObject(pinned);
  });

  test('wears the fork’s title, repository and colours', () => {
    for (const page of ['index.html', 'offline/alarms.html']) {
      expect(read(`dist/site/${page}`)).toMatch(
        /--paper:light-dark\(#fffefd.*<title>[^<]*Our outages.*href="https:\/\/example.org\/ours"/s,
      );
    }
  });

  test('has a reference of the lesson’s own scenario', () => {
    expect(read('dist/site/reference/index.html')).toMatch(
      /id="alarms".*alarms\.count.*snooze.*ringsPerSecond/s,
    );
  });
});

describe('npm start', { tags: ['thorough'] }, () => {
  const SOON = { timeout: 60_000 };
  const errors = [];
  let server, baseURL, browser, page;

  beforeAll(async () => {
    const args = ['scripts/task.js', 'dev', '--port', '0', '--host', '127.0.0.1'];
    server = spawn(process.execPath, args, options);
    let output = '';
    server.stdout.on('data', (chunk) => (output += chunk));
    baseURL = await vi.waitUntil(() => /running at (\S+)\n/.exec(output)?.[1], SOON);
    browser = await chromium.launch({
      executablePath: ensureTestBrowser(),
      args: QUIET_BROWSER_FLAGS,
    });
  });
  beforeEach(async () => {
    page = await browser.newPage({ baseURL });
    page.on('pageerror', (error) => errors.push(error.message));
    return () => page.close();
  });
  afterAll(async () => {
    await browser?.close();
    server.kill();
    await once(server, 'exit');
  });

  test.each([
    ['noisy/main', 'node-0'],
    ['polling/main', 'agent-0'],
    ['polling/lanes', 'agent-0'],
    ['polling/ring', 'agent-0'],
  ])('draws the guide’s example %s on a shared stage', async (path, item) => {
    await page.goto(`embed/${path}/`);
    await page.locator(`[aria-valuetext="${item}"] canvas`).first().waitFor(SOON);
    const isPainted = () => {
      const canvas = document.querySelector('canvas');
      return (
        canvas.width > 0 &&
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)
      );
    };
    await page.waitForFunction(isPainted, undefined, SOON);
    expect(errors).toEqual([]);
  });

  test('draws the guide’s CSV over its chart', async () => {
    await page.goto('lessons/blip/');
    await page.locator('[data-shown-ms]').getByText('Tuesday').waitFor(SOON);
    expect((await page.locator('path.observed').getAttribute('d')).split('L')).toHaveLength(4);
    expect(errors).toEqual([]);
  });

  test('records the goal of the guide’s own component', async () => {
    await page.goto('lessons/blip/');
    await page.locator('[data-shown-ms]').waitFor(SOON);
    await page.getByRole('button', { name: 'It was the retries' }).click();
    const { lessons } = JSON.parse(await page.evaluate(() => localStorage['stampede-progress']));
    expect(lessons.blip.goals).toEqual(['named-the-cause']);
  });

  test('gives a released lesson’s stage all that it was given', async () => {
    await page.goto('embed/own-part/steady/?autoplay=false');
    const stage = page.locator('.stage .box > :not([data-still])').first();
    await stage.getByText('Busy lanes, one of 2, at 0 ms').waitFor(SOON);
    await stage.getByRole('button', { name: 'Watch lane 1' }).click();
    await stage.getByText('Asked for lane 1, and watching lane 1').waitFor(SOON);
    await stage.getByRole('button', { name: 'Close lane 0' }).click();
    await stage.getByText('Close: 5 s on node-0.').waitFor(SOON);
    await stage.getByText(/Playing at 4, with [\d.]+ waiting/).waitFor(SOON);
    expect(errors).toEqual([]);
  });

  test('deals a released lesson’s game', async () => {
    await page.goto('lessons/assembled/#seed=7');
    await page.waitForFunction(
      () => document.querySelector('.pager input').value === '7',
      undefined,
      SOON,
    );
    await page.getByRole('button', { name: 'Take the page' }).click();
    await page.locator('[data-figure="shift"][data-shown-ms]').waitFor(SOON);
    expect(errors).toEqual([]);
  });

  test('shows a draft', async () => {
    expect(await (await fetch(`${baseURL}lessons/secret/`)).text()).toContain('Top secret');
  });

  test('plays a new lesson, and shows an edit in the open page', async () => {
    await page.goto('lessons/slow-rollout/');
    await page.locator('[data-figure="restart"][data-state="playing"] canvas').waitFor(SOON);
    const path = 'lessons/slow-rollout/figures.ts';
    writeFileSync(join(root, path), read(path).replace('A rolling restart', 'A gentle restart'));
    await page.getByText('A gentle restart').waitFor(SOON);
    expect(errors).toEqual([]);
  });

  test('opens a lesson’s own scenario and stage in the sandbox, and switches to another', async () => {
    await page.goto('sandbox/#run=alarms&t=2s&model=1&v=1');
    await page.getByText('20 rings').waitFor(SOON);
    await page.getByRole('textbox', { name: 'Snooze, value' }).fill('3s');
    await page.getByRole('button', { name: 'Snooze' }).click();
    await page.waitForURL(/at=2s:snooze=3s/, SOON);
    await page.getByLabel('Scenario').scrollIntoViewIfNeeded();
    await page.getByLabel('Scenario').selectOption('heartbeats');
    await page.locator('[data-state="playing"] canvas').waitFor(SOON);
    expect(errors).toEqual([]);
  });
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
