import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { DIST } from '../../scripts/dist.js';
import { serveFolder } from '../support/serve.js';

export { expect };

/** Leaves a test to `npm run test:thorough`: one that goes through every page, or waits for long runs. */
export const THOROUGH = { tag: '@thorough' };

export const LESSONS = readdirSync(`${DIST}/site/lessons`).map((slug) => `lessons/${slug}/`);
export const LESSONS_WITH_FIGURES = LESSONS.filter((path) => existsSync(`${path}figures.ts`));

export const idsOn = (page) =>
  page.locator('[data-figure]').evaluateAll((all) => all.map(({ dataset }) => dataset.figure));

export const dataOf = (path) =>
  JSON.parse(
    /id="page-data">(.*)<\/script>/.exec(readFileSync(`${DIST}/site/${path}index.html`, 'utf8'))[1],
  );

/** The file that pressing the button downloads. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path());
}

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** site.spec.ts checks each lesson whole, so other tests need check only the figures that they woke. */
const UNTOUCHED =
  'article:has(> figure) > :is(p, ul, ol, pre, table, figure[data-state]:not([data-shown-ms], [data-state=error]))';

export async function expectAccessible(
  page,
  narrow = (axe) => axe.withTags(TAGS).exclude(UNTOUCHED),
) {
  // What is inside a still is inert, so axe would only walk its thousands of shapes.
  await page.evaluate(() =>
    document.querySelectorAll('[data-still] svg').forEach((svg) => svg.replaceChildren()),
  );
  // Listing what passed, and a second page for other origins' frames, would double its time.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await narrow(axe).analyze();
  const faults = violations.map(
    ({ id, nodes }) =>
      `${id}: ${nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`)}`,
  );
  expect(faults, page.url()).toEqual([]);
}

/** A theme changes only colours, so the second needs only the rules about them. */
export async function expectAccessibleInBothThemes(page) {
  await hideTab(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectAccessible(page, (axe) => axe.withTags(TAGS));
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page, (axe) => axe.withRules(['color-contrast', 'link-in-text-block']));
}

/** Stops every figure, which leaves the machine to axe. */
function hideTab(page) {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

/** Laying them out is most of a lesson's load, and a figure's size does not depend on them. */
function hideStills() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('[data-still] > * { display: none }');
  document.adoptedStyleSheets = [sheet];
}

/** Every test fails on a console error, a request outside the site, or an axe violation at its end. */
export const test = base.extend({
  /** Where else a test's own pages come from. */
  otherRoots: [[], { option: true }],
  showsStills: [false, { option: true }],
  page: async ({ page, context, baseURL, javaScriptEnabled, otherRoots, showsStills }, use) => {
    const faults = [];
    context.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) faults.push(message.text());
    });
    context.on('weberror', (error) => faults.push(error.error().message));
    // Routing would put every request through this process. The launch flags keep any from leaving.
    context.on('request', (request) => {
      const roots = [
        baseURL,
        ...otherRoots,
        pathToFileURL(`${DIST}/site/offline/`).href,
        'blob:',
        'data:',
      ];
      if (!roots.some((root) => request.url().startsWith(root))) {
        faults.push(`A request left the site: ${request.url()}`);
      }
    });
    if (javaScriptEnabled && !showsStills) await page.addInitScript(hideStills);
    await use(page);
    const isOurs = page.url().startsWith(baseURL) || page.url().startsWith('file:');
    if (javaScriptEnabled && isOurs) {
      await hideTab(page);
      await expectAccessible(page);
    }
    expect(faults).toEqual([]);
  },
});

/** The same, on another build than the usual one. */
export const testOn = (folder) =>
  test.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern
    baseURL: async ({}, use) => {
      const { url, close } = await serveFolder(folder);
      await use(url);
      close();
    },
  });

/** A figure, with the things that a reader does to it. */
export function figureOn(page, id) {
  const root = page.locator(`[data-figure="${id}"]`);
  const button = (name) => root.getByRole('button', { name, exact: true });
  const timeline = root.getByRole('slider', { name: 'Time', exact: true });
  const timeMs = async () => Number(await root.getAttribute('data-time-ms'));
  const settled = () =>
    expect
      .poll(() => root.evaluate(({ dataset }) => dataset.shownMs === dataset.timeMs))
      .toBe(true);

  /** Opens the menu, unless it is open. */
  async function more() {
    if ((await button('More').getAttribute('aria-expanded')) === 'false')
      await button('More').click();
  }
  async function fromMenu(name) {
    await more();
    await button(name).click();
  }

  return {
    root,
    more,
    fromMenu,
    button,
    timeline,
    timeMs,
    settled,
    marks: root.locator('.timeline').getByRole('img'),
    expectState: (state) => expect(root).toHaveAttribute('data-state', state),
    /** Scrolls to it, and waits until it has drawn, which it cannot do before the page is hydrated. */
    async reach() {
      await root.scrollIntoViewIfNeeded();
      await expect(
        root.and(page.locator('[data-shown-ms], :has([data-experiment])')),
      ).toBeVisible();
    },
    async seek(toMs) {
      await timeline.fill(String(toMs));
      await settled();
    },
    async expectToAdvance() {
      await expect(root).toHaveAttribute('data-state', 'playing');
      await expect.poll(timeMs).toBeGreaterThan(await timeMs());
    },
    async type(label, text) {
      const field = root.getByRole('textbox', { name: label });
      await field.fill(text);
      await field.press('Enter');
    },
    async link() {
      await fromMenu('Copy link');
      return root.getByRole('textbox', { name: 'Link to this moment' }).inputValue();
    },
  };
}

/** The lesson's other figures never learn that they are in view. Each would be seconds of simulation. */
function leaveOthersAsleep({ id, path }) {
  if (!location.pathname.endsWith(path)) return;
  const observe = (window.realObserve ??= IntersectionObserver.prototype.observe);
  IntersectionObserver.prototype.observe = function (element) {
    const name = element.closest('[data-figure]')?.dataset.figure ?? id;
    if (name === id || name === `${id}-run`) observe.call(this, element);
  };
}

export async function openFigure(page, id, path = 'lessons/jitter/') {
  await page.addInitScript(leaveOthersAsleep, { id, path });
  await page.goto(path);
  const figure = figureOn(page, id);
  await figure.reach();
  return figure;
}

/** Lets some animation frames pass, for checking that something does not happen. */
export function frames(page, count = 20) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

/** For checking the layout of many figures. site.spec.ts checks that a run's arrival changes none. */
export function leaveWorkersIdle(page) {
  return page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
}

/** Or axe takes the controls that have slid under the sandbox's pinned scene for its neighbours. */
export const scrollToTop = (page) => page.evaluate(() => scrollTo(0, 0));
