// The drawing kit and the frame round it, on the lesson that is drawn with them.
import { quantile } from 'd3';
import {
  dataOf,
  expect,
  figureOn,
  frames,
  LESSONS_WITH_FIGURES,
  openFigure,
  test,
} from './reader.ts';

const LESSON = 'lessons/retry-storms/';

test('holding the cut is one edit of that length, which a link carries and Undo takes back', async ({
  page,
}) => {
  const figure = await openFigure(page, 'one-by-one', LESSON);
  await figure.seek(20_000);
  await figure.button('Hold to cut').hover();
  await page.mouse.down();
  await expect.poll(figure.timeMs).toBeGreaterThan(22_300);
  await page.mouse.up();
  await expect(figure.marks).toHaveCount(2);
  const link = decodeURIComponent(await figure.link());
  expect(link).toMatch(/20s:outage=[\d.]+s/);
  expect(link).not.toMatch(/20s:outage=(2|35)s/);
  await figure.fromMenu('Undo');
  await expect(figure.marks).toHaveCount(1);

  await figure.button('Hold to cut').press('Enter');
  await expect(figure.marks.last()).toHaveAccessibleName(/Cut the network: 2 s$/);
});

test('a knob on the stage sets its parameter, by drag and by key', async ({ page }) => {
  const figure = await openFigure(page, 'tipping-point', LESSON);
  const knob = figure.root.getByRole('slider', { name: 'Drag the callers’ rate' });
  const load = figure.root.getByRole('textbox', { name: 'Load' });
  await knob.press('ArrowUp');
  await expect(load).toHaveValue('110');
  await expect(async () => {
    await knob.hover();
    await page.mouse.down();
    await page.mouse.move((await knob.boundingBox()).x, 1, { steps: 3 });
    await page.mouse.up();
    await expect(load).toHaveValue('280', { timeout: 1000 });
  }).toPass();
});

test('marks are inspected by key, events are said on the stage, and it zooms in and out', async ({
  page,
}) => {
  const figure = await openFigure(page, 'incident', LESSON);
  await figure.seek(30_500);
  await expect(figure.root.locator('[data-news]')).toContainText('The network is back');
  await expect(figure.root.locator('[data-described]')).toContainText(
    /[\d,]+ abandoned requests wait/,
  );
  const picture = figure.root.getByRole('slider', { name: /^Inspect/ });
  await picture.press('End');
  const { 0: call } = /^Call [\d,]+ /.exec(await picture.getAttribute('aria-valuetext'));
  // It is the call that is followed, and not its place in the list.
  await figure.timeline.evaluate((slider) => {
    slider.value = 30_800;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  });
  await figure.settled();
  expect(await picture.getAttribute('aria-valuetext')).toContain(call);

  await figure.button('Zoom in').click();
  await expect(figure.root.getByText('wasted')).toBeHidden();
  await figure.button('Zoom out').click();
  await expect(figure.root.getByText('wasted')).toBeVisible();
  await expect(picture).toBeFocused();
  await figure.button('Zoom in').click();
  await figure.button('Reset').click();
  await expect(figure.button('Zoom in')).toBeVisible();
});

test('the alarm goes to the worse twin, and on a phone they stack', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const figure = await openFigure(page, 'ways-out', LESSON);
  await figure.seek(70_000);
  const [first, second] = await figure.root.locator('[data-stage]').all();
  await expect(first.locator('[data-verdict=worse]')).toContainText(/^\s*0\/s\s+answered in time/);
  await expect(second.locator('[data-verdict=""]')).toContainText(/^\s*[23]\d\d\/s/);
  const [above, below] = [await first.boundingBox(), await second.boundingBox()];
  expect(below.y).toBeGreaterThanOrEqual(above.y + above.height);
});

test('a paced figure says that it hurries and then loops, unless its embed has a speed', async ({
  page,
}) => {
  const figure = await openFigure(page, 'incident', 'embed/retry-storms/incident/');
  await figure.seek(105_000);
  await figure.button('Play').click();
  await expect(figure.root.locator('[data-status]')).toContainText(/Hurrying|Slowed/);
  await expect.poll(figure.timeMs).toBeLessThan(100_000);

  await page.goto('embed/retry-storms/incident/?speed=2');
  await figure.more();
  await expect(figure.root.getByLabel('Speed')).toHaveValue('2');
});

test('the menu adds and removes charts, and Escape closes it', async ({ page }) => {
  const figure = await openFigure(page, 'tipping-point', LESSON);
  await figure.more();
  await figure.root.getByRole('checkbox', { name: 'Answered in time' }).check();
  await figure.root.getByRole('checkbox', { name: 'Queued at the database' }).uncheck();
  await figure.root.getByLabel('Add a chart').selectOption('Timeouts');
  await expect(figure.root.locator('.chart .name')).toHaveText([/sent/, /Answered/, /Timeouts/]);
  await figure.button('Step').press('Escape');
  await expect(figure.button('Step')).toBeHidden();
  await expect(figure.button('More')).toBeFocused();
});

test('the home page falls over and is saved in two presses, and its cards load no model', async ({
  page,
}) => {
  const asked = [];
  page.context().on('request', (request) => asked.push(request.url()));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  const hero = figureOn(page, 'home');
  await hero.reach();
  const verdict = hero.root.locator('.verdict');
  await hero.button('Cut the network for 10 s').click();
  await expect(verdict).toContainText(/^\s*0\/s/);
  await hero.button('Save it: drop expired work').click();
  await expect(verdict).toContainText(/^\s*[23]\d\d\/s/);

  asked.length = 0;
  const card = page.locator('[data-frame]').first();
  await card.scrollIntoViewIfNeeded();
  await frames(page);
  await expect(card).toHaveAttribute('data-frame', '0');
  await page.getByRole('button', { name: 'Move the pictures' }).click();
  await card.scrollIntoViewIfNeeded();
  await expect(card).not.toHaveAttribute('data-frame', '0');
  expect(asked.filter((url) => url.endsWith('.js'))).toEqual([]);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the stage is at least 55% of the median playing figure', async ({ page }) => {
    await page.setViewportSize({ width: 1440, height: 900 });
    const shares = [];
    for (const path of LESSONS_WITH_FIGURES) {
      await page.goto(path);
      const shareOf = (all) =>
        all.map(
          (figure) => figure.querySelector('[data-stages]').offsetHeight / figure.offsetHeight,
        );
      shares.push(...(await page.locator('figure[data-state]').evaluateAll(shareOf)));
    }
    console.log(`Stages' shares: ${[0, 0.5, 1].map((p) => quantile(shares, p).toFixed(2))}`);
    expect(quantile(shares, 0.5)).toBeGreaterThanOrEqual(0.55);
  });

  test('every stage and experiment is a picture, and no chart gives a prediction away', async ({
    page,
  }) => {
    for (const path of [
      ...LESSONS_WITH_FIGURES,
      'sandbox/',
      'embed/retry-storms/incident/',
      './',
    ]) {
      await page.goto(path);
      const places = page.locator('[data-stage], .experiment-space');
      const drawn = places.filter({
        has: page.locator('[data-still] :is(svg, .terminal):visible'),
      });
      expect(await places.count(), path).toBeGreaterThan(0);
      expect(await drawn.count(), path).toBe(await places.count());
      expect(await page.locator('#page').innerHTML(), path).not.toMatch(/="[^"]*(NaN|undefined)/);
    }
    for (const path of LESSONS_WITH_FIGURES) {
      for (const { id, waits, opensAtMs, run, preview = [] } of Object.values(
        dataOf(path).content.figures,
      )) {
        for (const { timeMs } of preview.flatMap(Object.values)) {
          if (waits) expect(timeMs.at(-1) ?? 0, id).toBeLessThanOrEqual(opensAtMs);
          else expect(timeMs.at(-1), id).toBeGreaterThan(run.untilMs / 2);
        }
      }
    }
  });
});
