// A course outside the checkout, as its author gets it. It installs from npm's registry.
// @module-tag thorough
import { chromium } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { version } from '../package.json';
import { ensureTestBrowser, QUIET_BROWSER_FLAGS } from '../scripts/browser.ts';
import { DIST } from '../scripts/dist.js';

const SOON = { timeout: 120_000 };
const INSTALL_MS = 1_200_000;
const folder = mkdtempSync(join(tmpdir(), 'stampede-course-'));
afterAll(() => rmSync(folder, { recursive: true }));

// Without what npm and Vitest have set for this process.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|VITEST|NODE_ENV)/.test(name),
  ),
);

function run(line, cwd) {
  const { status, stdout, stderr } = spawnSync(line, { cwd, env, shell: true, encoding: 'utf8' });
  expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
  return stdout + stderr;
}

/** The working tree, with what is not yet committed. */
function copySource(name) {
  const copy = join(folder, name);
  const files = run('git ls-files --cached --others --exclude-standard', '.').trim().split('\n');
  for (const file of files) cpSync(file, join(copy, file));
  return copy;
}

describe('from a tarball', () => {
  const course = join(folder, 'our-outages');
  const read = (path) => readFileSync(join(course, path), 'utf8');
  const write = (path, text) => writeFileSync(join(course, path), text);
  const configure = (settings) =>
    write(
      'site.config.ts',
      Object.entries(settings)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`)
        .join(''),
    );

  beforeAll(() => {
    const source = copySource('packed');
    cpSync(DIST, join(source, 'dist'), { recursive: true });
    run(`npm pack --ignore-scripts --pack-destination ..`, source);
    run(`npm exec --yes --package ./stampede-${version}.tgz -- stampede init our-outages`, folder);
    run('npm install', course);
  }, INSTALL_MS);

  test('it is a few files, which pass their checks and have their types', () => {
    expect(run('git ls-files --others --exclude-standard', course).trim().split('\n')).toHaveLength(
      8,
    );
    run('npm run new-lesson -- secret --start part', course);
    cpSync('tests/fixtures/alarms', join(course, 'lessons/alarms'), { recursive: true });
    expect(run('npm test -- --quick', course).match(/every figure runs/g)).toHaveLength(3);
    run('npm exec --no -- tsc', course);
  });

  test('its own scenario reaches the command line', () => {
    expect(run('npm run stampede -- describe secret', course)).toContain('agents.jitter');
  });

  test('its config adds, orders and leaves out lessons, and sets the title and colours', () => {
    configure({
      title: 'Our outages',
      builtInLessons: ['retry-storms'],
      leaveOut: ['alarms'],
      order: ['secret', 'retry-storms'],
      languages: ['en', 'ja'],
      colors: { paper: ['#fffefd', '#000001'] },
    });
    run('npm run build', course);
    const home = read('dist/site/index.html');
    expect(home).toMatch(/#fffefd,#000001.*<title>Our outages/s);
    expect(home.match(/(?<=<h3[^>]*><a href=".\/lessons\/)[\w-]+/g)).toEqual([
      'secret',
      'retry-storms',
      'rolling-restart',
    ]);
    expect(readdirSync(join(course, 'dist/site/ja/lessons'))).toEqual(['retry-storms']);
    expect(read('dist/site/offline/rolling-restart.html')).not.toMatch(
      /Polling in step|lessons\/secret/,
    );
    expect(read('dist/site/offline/stampede.course.html')).toContain('Polling in step');
  });

  test('its check lists what a translation lacks', () => {
    configure({});
    run('npm run translate -- de secret', course);
    const po = 'lessons/secret/de.po';
    write(po, read(po).replace('"Polls"\nmsgstr ""', '"Polls"\nmsgstr "Abfragen"'));
    const output = run('npm test -- secret --quick', course);
    expect(output).toMatch(
      /lessons\/secret\/de.po: \d+ strings will be shown untranslated.*"Jitter"/s,
    );
    expect(output).not.toContain('"Polls"');
  });

  test('it plays with live reload in each language, and finds a new lesson', async () => {
    const args = ['node_modules/.bin/stampede', 'dev', '--port', '0', '--host', '127.0.0.1'];
    const server = spawn(process.execPath, args, { cwd: course, env });
    const browser = await chromium.launch({
      executablePath: ensureTestBrowser(),
      args: QUIET_BROWSER_FLAGS,
    });
    try {
      let output = '';
      server.stdout.on('data', (chunk) => (output += chunk));
      const baseURL = await vi.waitUntil(() => /running at (\S+)\n/.exec(output)?.[1], SOON);
      const page = await browser.newPage({ baseURL });
      await page.goto('de/lessons/secret/');
      await page
        .locator('[data-state="playing"][data-shown-ms]')
        .getByText('Abfragen')
        .first()
        .waitFor(SOON);
      write('lessons/secret/de.po', read('lessons/secret/de.po').replace('Abfragen', 'Anfragen'));
      await page.getByText('Anfragen').first().waitFor(SOON);
      await page.goto('lessons/secret/');
      await page.locator('[data-state="playing"] canvas').first().waitFor(SOON);
      write('lessons/secret/lesson.md', `${read('lessons/secret/lesson.md')}\nA second thought.\n`);
      await page.getByText('A second thought.').waitFor(SOON);
      await page.goto('/');
      run('npm run new-lesson -- late-arrival', course);
      await page.getByRole('link', { name: 'Late arrival' }).waitFor(SOON);
      configure({ builtInLessons: ['retry-storm'] });
      await page.getByText('Did you mean "retry-storms"?').waitFor(SOON);
      configure({ heading: 'What we broke' });
      await page.getByRole('heading', { name: 'What we broke' }).waitFor(SOON);
    } finally {
      await browser.close();
      server.kill();
      await once(server, 'exit');
    }
  });

  test('a release that needs another tool installs it', () => {
    run('npm uninstall zimmerframe plural-forms', course);
    expect(run('npm test -- rolling-restart --quick', course)).toContain(
      'Installing what this release',
    );
    expect(JSON.parse(read('package.json')).devDependencies).toHaveProperty('plural-forms');
  });
});

test('from a git URL, it builds', { timeout: INSTALL_MS }, () => {
  const source = copySource('repository');
  // The build of every lesson is tested elsewhere, and takes minutes.
  for (const slug of readdirSync(join(source, 'lessons')).filter(
    (each) => each !== 'cache-stampede',
  ))
    rmSync(join(source, 'lessons', slug), { recursive: true });
  writeFileSync(
    join(source, 'site.config.ts'),
    readFileSync('site.config.ts', 'utf8').replace(
      /^export const (leaveOut|order|languages)\b[^;]*;/gm,
      '',
    ),
  );
  run(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm All',
    source,
  );
  const url = `git+${pathToFileURL(source)}`;
  run(`npm exec --yes --package "${url}" -- stampede init from-git`, folder);

  const course = join(folder, 'from-git');
  const { dependencies } = JSON.parse(readFileSync(join(course, 'package.json')));
  expect(dependencies.stampede).toBe(`${url}#${run('git rev-parse HEAD', source).trim()}`);
  run('npm install && npm test -- --quick && npm run build', course);
  expect(
    readFileSync(join(course, 'dist/site/lessons/rolling-restart/index.html'), 'utf8'),
  ).toContain('data-figure="restart"');
});
