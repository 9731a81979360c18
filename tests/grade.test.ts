// `stampede grade` and `--policy`, on the built command.
// @module-tag slow
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { COMMAND } from '../scripts/dist.js';
import { extend, resolveFigure } from '../src/authoring/figure.ts';
import { findUnoffered } from '../src/authoring/grading/offered.ts';
import { encodeFragment } from '../src/run/link.ts';
import { resolveRun } from '../src/run/run-spec.ts';
import { lessonSlugs, loadFigures, loadModel } from '../src/worker/registry.ts';

const folder = mkdtempSync(join(tmpdir(), 'stampede-grade-'));
afterAll(() => rmSync(folder, { recursive: true }));

const stampede = (args, input) =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', input });

async function linkTo(id, more, changes = {}) {
  const spec = (await loadFigures('retry-storms')).figures[id];
  const { description } = await loadModel(spec.scenario);
  const run = { ...resolveRun(extend(spec, more), description), ...changes };
  return `https://example.org/lessons/retry-storms/${encodeFragment({ run, figure: id }, description)}`;
}
const written = (body) =>
  linkTo('write-it', {
    set: { 'backoff.code': `export default ({ attempt, random }) => ${body}` },
  });

test('each submission gets its row, whatever the others do', async () => {
  const budget = { retryBudget: 0.06 };
  const cases = [
    [await written('{ for (;;); }'), 'error', /endless loop/],
    [await written('random() * Math.min(2000, 5 * 2 ** attempt)'), 'met', /^$/],
    [
      await written('random() * 1000'),
      'missed',
      /clients=3, it misses “The whole takes at most 100 ms/,
    ],
    [await linkTo('write-it', { set: { clients: 10 } }), 'marked', /clients=10/],
    [await linkTo('challenge', { set: budget, seed: 'lucky' }), 'met', /^$/],
    [await linkTo('challenge', { set: { retryBudget: 0.05 } }), 'met', /lesson’s own solution/],
    [await linkTo('challenge', {}), 'missed', /On the seed ours, it misses “No timeouts/],
    [await linkTo('challenge', { set: { ...budget, capacity: 900 } }), 'marked', /capacity=900/],
    [await linkTo('challenge', { set: { ...budget, retries: 9 } }), 'marked', /retries=9/],
    [await linkTo('challenge', { set: budget }, { changes: [] }), 'marked', /no 1m:outage=10s/],
    [await linkTo('challenge', { set: budget, until: '70s' }), 'marked', /the run’s length/],
    [(await linkTo('challenge', {})).slice(0, -9), 'error', /cut short/],
  ];
  const csv = ['Name,Link', ...cases.map(([link], index) => `${index},${link}`)].join('\r\n');
  const { status, stdout } = stampede(
    ['grade', '-', '--seeds', 'ours, more', '--json'],
    Buffer.from(`\uFEFF${csv}`, 'utf16le'),
  );
  expect(status).toBe(0);
  const grades = JSON.parse(stdout);
  expect(grades).toMatchObject(
    cases.map(([, verdict, why], index) => ({
      name: `${index}`,
      verdict,
      why: expect.stringMatching(why),
    })),
  );
  expect(grades[1].measures['writes for each client']).toBeCloseTo(10.5, 0);
  expect(grades[1].units).toEqual({ 'writes for each client': '', 'total time ÷ clients': 'ms' });
  expect(grades[4].units).toMatchObject({ recoveryMs: 'ms' });
  // At its worst load, and not at the first that it missed.
  expect(grades[2].measures['writes for each client']).toBeGreaterThan(5);
});

test(
  'a module that is stuck in a built-in function costs only its row',
  { tags: ['thorough'] },
  async () => {
    const stuck = await written(`1; 'a'.repeat(2e6).indexOf('a'.repeat(1e6) + 'b')`);
    const good = await written('random() * Math.min(2000, 5 * 2 ** attempt)');
    const { stdout } = stampede(['grade', '-', '--seeds', 'ours', '--json'], `${stuck}\n${good}`);
    expect(JSON.parse(stdout)).toMatchObject([
      { verdict: 'error', why: expect.stringMatching(/backoff\.js .* busy for too long/) },
      { verdict: 'met' },
    ]);
  },
);

test('a link to another challenge than the one that was set is marked', async () => {
  const { stdout } = stampede(
    ['grade', '-', '--challenge', 'jitter/rollout', '--csv'],
    await linkTo('challenge', {}),
  );
  expect(stdout).toContain(',jitter/rollout,marked,It is a run of retry-storms/challenge.');
});

test.each(lessonSlugs)('each solution of %s uses only what its figure offers', async (slug) => {
  for (const [id, spec] of Object.entries((await loadFigures(slug)).figures)) {
    const { description } = await loadModel(spec.scenario);
    const figure = resolveFigure(id, spec, description);
    expect(findUnoffered(figure.goal?.solution ?? figure.run, figure, description), id).toEqual([]);
  }
});

test('--policy runs a file, whose link gives the same digest, and a bad one exits with 2', () => {
  const file = join(folder, 'policy.js');
  writeFileSync(
    file,
    '\uFEFF// Full jitter\r\nexport default ({ attempt, random }) => random() * 5 * 2 ** attempt;\r\n',
  );
  const { link, digest } = JSON.parse(
    stampede(['run', 'contention', '--policy', `backoff=${file}`, '--json']).stdout,
  );
  expect(JSON.parse(stampede(['run', link, '--json']).stdout).digest).toBe(digest);

  writeFileSync(file, 'export default () => "soon";');
  for (const [scenario, name] of [
    ['contention', 'backoff'],
    ['heartbeats', 'schedule'],
    ['service', 'balancer'],
    ['service', 'admission'],
  ]) {
    expect(stampede(['run', scenario, '--policy', `${name}=${file}`])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`The policy ${name}.js stopped the run`),
    });
  }
});
