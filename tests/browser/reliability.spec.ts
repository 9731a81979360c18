import { readdirSync, readFileSync } from 'node:fs';
import seedrandom from 'seedrandom';
import { DIST } from '../../scripts/dist.js';
import { cornerOf } from '../support/corners.ts';
import { installMonkey } from './monkey.js';
import { dataOf, expect, figureOn, idsOn, LESSONS_WITH_FIGURES, test, THOROUGH } from './reader.ts';

const SEED = process.env.PROPERTY_SEED ?? 'stampede';
const MOVES = [
  'play',
  'play',
  'step',
  'scrub',
  'scrub',
  'change',
  'change',
  'act',
  'act',
  'gesture',
  'gesture',
  'undo',
  'solve',
  'reset',
  'hide',
];
const MOVES_IN_A_ROUND = 9;
const MAX_WORKERS = 4;

const stateOf = (page, id) => page.evaluate((id) => window.monkey.stateOf(id), id);

test.describe('after random input', THOROUGH, () => {
  // Figures then play only when they are told to, and leave the machine to the one on trial.
  test.use({ reducedMotion: 'reduce' });

  for (const path of LESSONS_WITH_FIGURES) {
    test(`every figure of ${path} is as a fresh load of its link`, async ({ page }) => {
      await page.addInitScript(installMonkey);
      await page.addInitScript(() =>
        Object.defineProperty(navigator, 'hardwareConcurrency', { value: 64 }),
      );
      await page.addInitScript(leaveOthersAsleep);
      await page.goto(path);
      const ends = [];
      for (let id of await idsOn(page)) {
        let figure = figureOn(page, id);
        await figure.root.scrollIntoViewIfNeeded();
        if (!(await figure.root.getAttribute('data-state'))) {
          id = await openFirstDot(page, figure, id);
          figure = figureOn(page, id);
        }
        await figure.button('Reset').click();
        await figure.button('Play').click();
        await figure.expectToAdvance();

        const random = seedrandom(`${SEED}/${path}${id}`);
        for (const width of [360 + Math.round(600 * random()), 1280]) {
          const moves = Array.from({ length: MOVES_IN_A_ROUND }, () => [
            MOVES[Math.floor(random() * MOVES.length)],
            random(),
          ]);
          await page.evaluate(([id, moves]) => window.monkey.make(id, moves), [id, moves]);
          await page.setViewportSize({ width, height: 900 });
        }
        const state = await stateOf(page, id);
        expect(state, id).toMatchObject({
          state: expect.stringMatching(/paused|ended/),
          nonNumbers: undefined,
        });

        ends.push({ id, state, link: await figure.link() });
      }
      expect(page.workers().length).toBeLessThanOrEqual(MAX_WORKERS);

      for (const { id, state, link } of ends) {
        await page.goto('about:blank');
        await page.goto(link);
        await expect(figureOn(page, id).root).toHaveAttribute('data-shown-ms', state.timeMs);
        expect(await stateOf(page, id), link).toEqual(state);
      }
    });
  }
});

/** No figure is prepared for being near, which for some is seconds of work. */
function leaveOthersAsleep() {
  const { observe } = IntersectionObserver.prototype;
  IntersectionObserver.prototype.observe = function (element) {
    const isForNearness = this.rootMargin.startsWith('400px') && element.matches('[data-state]');
    if (!isForNearness) observe.call(this, element);
  };
}

async function openFirstDot(page, figure, id) {
  await expect(figure.root.locator('.median').first()).toBeVisible();
  // Or the rest of its runs would hold up the figures below.
  await figure.root.evaluate((root) =>
    [...root.querySelectorAll('button')]
      .find(({ textContent }) => textContent === 'Cancel')
      ?.click(),
  );
  await figure.root.getByRole('slider').first().press('Enter');
  return `${id}-run`;
}

test(
  'the sandbox draws every scenario at both ends of all its ranges',
  THOROUGH,
  async ({ page }) => {
    await page.goto('sandbox/');
    const figure = figureOn(page, 'sandbox');
    for (const description of dataOf('sandbox/').descriptions) {
      for (const end of [0, 1]) {
        const set = Object.entries(cornerOf(description, () => end)).map(
          (pair) => `set=${pair.join('=')}`,
        );
        const until = `${end + 1}s`;
        await page.goto(
          `sandbox/#run=${description.name}&until=${until}&${set.join('&')}&t=${until}&model=${description.modelVersion}&v=1`,
        );
        await expect(figure.root).toHaveAttribute('data-shown-ms', `${1000 * (end + 1)}`);
        await expect(figure.root.locator('[data-stages] .box > *').first()).toBeVisible();
        expect(await figure.root.innerHTML(), description.name).not.toMatch(
          /NaN|undefined|Infinity/,
        );
      }
    }
  },
);

test('markup in a link stays text', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  const field = encodeURIComponent(markup);
  await page.goto(`sandbox/#run=contention&seed=${field}&t=0&model=1&v=1`);
  await expect(page.getByRole('textbox', { name: 'Seed', exact: true })).toHaveValue(markup);
  for (const key of ['set', 'at', 'twin', 't', 'until']) {
    await page.goto(`sandbox/#run=contention&${key}=${field}&model=1&v=1`);
    await expect(page.getByRole('alert')).toContainText('<img src');
  }
  await expect(page.locator('img')).toHaveCount(0);
});

test('every page has a policy that names no host, and the browser enforces it', async ({
  browser,
  baseURL,
}) => {
  const files = readdirSync(`${DIST}/site`, { recursive: true }).filter((name) =>
    name.endsWith('.html'),
  );
  for (const file of files) {
    const [, policy] =
      /<head>\s*<meta charset="utf-8">\s*<meta http-equiv="Content-Security-Policy" content="(.*?)">/.exec(
        readFileSync(`${DIST}/site/${file}`, 'utf8'),
      );
    const sources = policy.split('; ').flatMap((directive) => directive.split(' ').slice(1));
    expect(policy).toMatch(/^default-src /);
    expect(policy).not.toMatch(/script-src[^;]*('unsafe|data:|blob:)/);
    expect(
      sources.filter((source) => !/^('[^']+'|data:|blob:)$/.test(source)),
      file,
    ).toEqual([]);
  }

  // The same test server under another name is another origin.
  const page = await browser.newPage();
  await page.goto(`${baseURL}inspect/`);
  const blocked = await page.evaluate(
    (url) => {
      fetch(url, { mode: 'no-cors' }).catch(() => {});
      return new Promise((resolve) =>
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective)),
      );
    },
    baseURL.replace('127.0.0.1', 'localhost'),
  );
  expect(blocked).toBe('connect-src');
  await page.close();
});

test('a lesson that an extension has rewritten can still be read', async ({ browser, baseURL }) => {
  const page = await browser.newPage();
  const html = readFileSync(`${DIST}/site/lessons/cpu-limits/index.html`, 'utf8');
  const url = `${baseURL}lessons/cpu-limits/`;
  await page.route(url, (route) =>
    route.fulfill({ contentType: 'text/html', body: html.replaceAll('<h2', '<hr><h2') }),
  );
  const failure = page.waitForEvent('console', (message) => message.type() === 'error');
  await page.goto(url);
  await failure;
  await expect(page.getByText('Linux cuts time into')).toBeVisible();
  await expect(page.locator('[data-figure]')).toHaveCount(8);
  await page.close();
});
