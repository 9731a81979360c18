// The lessons' own pages are checked in site.spec.ts, once all their figures are drawn.
import { readdirSync } from 'node:fs';
import { DIST } from '../../scripts/dist.js';
import { formatValue } from '../../src/base/parameters.ts';
import { labelChange } from '../../src/run/change.ts';
import {
  dataOf,
  expect,
  expectAccessibleInBothThemes,
  frames,
  leaveWorkersIdle,
  LESSONS,
  openFigure,
  test,
  THOROUGH,
} from './reader.ts';

const MOST_TAB_STOPS = 60;
const OTHER_PAGES = [
  './',
  'field-guide/',
  'sandbox/',
  'inspect/',
  'reference/',
  'workshops/',
  'grade/',
  'embed/sandbox/',
  'embed/on-call/game/',
  'embed/retry-storms/write-it/',
];

const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

test.describe('at 200% zoom', THOROUGH, () => {
  // What a 1280 by 900 window becomes.
  test.use({ viewport: { width: 640, height: 450 }, reducedMotion: 'reduce' });

  for (const [name, paths] of Object.entries({
    'the site’s own pages': OTHER_PAGES,
    'the presenter views': LESSONS.map((path) => `${path}present/`),
    'the teaching notes': LESSONS.map((path) => `${path}teaching/`),
  })) {
    test(`${name} fit, and pass axe in both themes`, async ({ page }) => {
      for (const path of paths) {
        await page.goto(path);
        expect(await overflowOf(page), path).toBe(0);
        await expectAccessibleInBothThemes(page);
      }
    });
  }

  test('the lessons fit, and so they do with only the text doubled', async ({ page }) => {
    await leaveWorkersIdle(page);
    for (const path of LESSONS) {
      await page.setViewportSize({ width: 640, height: 450 });
      await page.goto(path);
      expect(await overflowOf(page), path).toBe(0);
      await page.setViewportSize({ width: 1280, height: 900 });
      await page.addStyleTag({ content: 'html { font-size: 200% }' });
      expect(await overflowOf(page), path).toBe(0);
    }
  });
});

test.describe('by keyboard alone, with reduced motion', THOROUGH, () => {
  test.use({ reducedMotion: 'reduce' });

  async function pressOn(page, control, ...keys) {
    for (
      let stop = 0;
      !(await control.evaluate((each) => each === document.activeElement));
      stop++
    ) {
      expect(stop, `Tab never reaches ${control}`).toBeLessThan(MOST_TAB_STOPS);
      await page.keyboard.press('Tab');
    }
    for (const key of keys) await page.keyboard.press(key);
  }

  async function set(page, parameter, value) {
    const { kind, label, options } = parameter;
    if (kind === 'switch')
      return pressOn(page, page.getByRole('checkbox', { name: label }), 'Space');
    if (kind === 'choice') {
      const chosen = page
        .getByRole('radiogroup', { name: label })
        .getByRole('radio', { checked: true });
      const steps = options.indexOf(value) - options.indexOf(await chosen.inputValue());
      return pressOn(
        page,
        chosen,
        ...Array(Math.abs(steps)).fill(steps > 0 ? 'ArrowRight' : 'ArrowLeft'),
      );
    }
    if (kind === 'code') {
      await pressOn(page, page.getByRole('button', { name: 'Write it in code' }), 'Enter');
      const editor = page.getByRole('textbox', { name: label });
      await expect(editor).toBeFocused();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.insertText(value);
      return page.keyboard.press('Control+Enter');
    }
    const field = page.getByRole('textbox', { name: `${label}, typed`, exact: true });
    return pressOn(page, field, 'ControlOrMeta+a', ...formatValue(parameter, value), 'Enter');
  }

  test('a shift is played, and its screens fit a phone and pass axe', async ({ page }) => {
    async function expectFit() {
      expect(await overflowOf(page)).toBe(0);
      await expectAccessibleInBothThemes(page);
    }
    const button = (name) => page.getByRole('button', { name, exact: true });
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto('embed/on-call/game/#seed=5&v=2&level=hard');
    await expect(page.getByRole('checkbox', { name: /^Harder/ })).toBeChecked();
    await pressOn(page, button('Take the page'), 'Enter');
    const prompt = page.getByRole('textbox', { name: 'Command' });
    await pressOn(page, prompt, ...'kubectl get pods -l app=shop', 'Enter');
    await expect(page.getByRole('group', { name: 'Output' })).toContainText('CrashLoopBackOff');
    await pressOn(page, page.getByLabel('The cause'), ...'A CPU');
    await pressOn(page, page.getByLabel('What it set off'), ...'A casc');
    await pressOn(page, button('Give the shop a 250m request and no limit'), 'Enter');
    await expectFit();
    await pressOn(page, button('Skip to the debrief'), 'Enter');
    await pressOn(page, button('End the shift'), 'Enter');
    await expect(page.getByText('You named it.')).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Not the cause' })).toBeVisible();
    await expectFit();
  });

  const withGoals = readdirSync(`${DIST}/site/embed`, { recursive: true })
    .filter((name) => /^[^/]+\/[^/]+\/index\.html$/.test(name))
    .map((name) => `embed/${name.replace('index.html', '')}`)
    .map((path) => ({ path, ...dataOf(path) }))
    .filter(({ figure }) => figure?.goal);

  for (const {
    path,
    figure: { id, run, goal },
    descriptions: [description],
  } of withGoals) {
    test(`the goal of ${path} is met with its own controls`, async ({ page }) => {
      const figure = await openFigure(page, id, path);
      await figure.expectState(/paused|ended/);
      await pressOn(page, figure.button('Reset'), 'Enter');
      for (const [name, value] of Object.entries(goal.solution.params)) {
        if (run.params[name] !== value) await set(page, description.parameters[name], value);
      }
      const given = run.changes.map((change) => JSON.stringify(change));
      for (const change of goal.solution.changes.filter(
        (each) => !given.includes(JSON.stringify(each)),
      )) {
        while ((await figure.timeMs()) < change.atMs)
          await pressOn(page, figure.timeline, 'ArrowRight');
        const parameter = description.parameters[change.name];
        if (parameter) await set(page, parameter, change.value);
        else await pressOn(page, figure.button(labelChange(change, description)), 'Enter');
      }
      await pressOn(page, figure.timeline, 'End');
      await expect(figure.root.getByRole('status').first()).toHaveText(/Goal met|Met on this seed/);
    });
  }
});

test(
  'a screen reader hears the figure that has the focus, and no other',
  THOROUGH,
  async ({ page }) => {
    const figure = await openFigure(page, 'incident', 'lessons/starved-probes/');
    const narration = figure.root.locator('[data-narration]');
    await figure.expectToAdvance();
    await expect(figure.timeline).toHaveAttribute('aria-valuetext', 'Playing');
    await expect(narration).toBeEmpty();
    await figure.button('Pause').focus();
    await expect(narration).toHaveText(/^At \d+:\d\d: \w/);
    await figure.timeline.press('End');
    await expect(narration).toHaveText(/^The run has ended. Restarts: \d+\./);
    await figure.timeline.blur();
    await expect(narration).toBeEmpty();
  },
);

test('with forced colours, actors keep theirs and a chosen option stands out', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const figure = await openFigure(page, 'rollout', 'embed/jitter/rollout/');
  const styleOf = (selector, property) =>
    figure.root
      .locator(selector)
      .first()
      .evaluate((each, name) => getComputedStyle(each)[name], property);
  expect(await styleOf(':checked + span', 'backgroundColor')).not.toBe(
    await styleOf('.help', 'backgroundColor'),
  );
  expect(await styleOf('.reading', 'color')).not.toBe(await styleOf('.clock', 'color'));
  expect(await styleOf('canvas', 'forcedColorAdjust')).toBe('none');
});

test.describe('by touch at 360 pixels', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a heavy figure waits for a tap', async ({ page }) => {
    const figure = await openFigure(page, 'cpu-limit', 'lessons/thundering-herd/');
    await frames(page);
    await figure.expectState('paused');
    await figure.button('Play').tap();
    await figure.expectToAdvance();
  });

  test('a figure is paused and scrubbed, and a swipe on it scrolls the page', async ({
    page,
    context,
  }) => {
    const figure = await openFigure(page, 'incident');
    await figure.expectToAdvance();
    await figure.button('Pause').tap();
    await figure.timeline.tap({ position: { x: 20, y: 16 } });
    expect(await figure.timeMs()).toBeLessThan(180_000);
    await expect(figure.root.locator('.chart').last()).toBeVisible();

    const stage = figure.root.locator('[data-stages]');
    await stage.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await stage.boundingBox();
    const cdp = await context.newCDPSession(page);
    const touch = (type, ...ups) =>
      cdp.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: ups.map((up) => ({ x: x + width / 2, y: y + height - 30 - up })),
      });
    await touch('touchStart', 0);
    for (const up of [30, 60, 90, 120]) await touch('touchMove', up);
    await touch('touchEnd');
    await expect.poll(async () => (await stage.boundingBox()).y).toBeLessThan(y - 50);
  });
});
