// The presenter view, the notes, the agendas and export.
import { readdirSync } from 'node:fs';
import jsQR from 'jsqr';
import { DIST } from '../../scripts/dist.js';
import {
  dataOf,
  expect,
  expectAccessible,
  figureOn,
  leaveWorkersIdle,
  openFigure,
  saved,
  test,
  THOROUGH,
} from './reader.ts';

const ROOM = 'http://192.0.2.7:8080/';

/** The pixels of a PNG, as the browser decodes it. */
function pixelsOf(page, png) {
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]), {
      resizeWidth: 500,
      resizeQuality: 'high',
    });
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    return { width, height, data: context.getImageData(0, 0, width, height).data };
  }, png.toString('base64'));
}

async function scan(page) {
  const { data, width, height } = await pixelsOf(
    page,
    await page.getByRole('img', { name: 'QR code' }).screenshot(),
  );
  return jsQR(data, width, height).data;
}

test('a clicker goes through a vote, its run and its held-back answer', async ({ page }) => {
  await page.goto('lessons/jitter/present/#two-days-vote');
  await page.getByRole('button', { name: 'One more vote for B' }).click();
  await expect(page.locator('.reason')).toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.press('PageDown');
  const figure = figureOn(page, 'two-days');
  await figure.expectToAdvance();
  await page.keyboard.press('Space');
  await figure.expectState('paused');
  await expectAccessible(page);

  // The arrows are the deck's again once a slider has been let go.
  await figure.timeline.click({ position: { x: 10, y: 10 } });
  await expect(page.locator('body')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('listitem').filter({ hasText: 'right' }).first()).toBeVisible();
  await expect(page.getByLabel('Votes for B')).toHaveText('1');
  await page.keyboard.press('f');
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await page.keyboard.press('PageUp');
  await figure.expectToAdvance();
});

test('its QR code opens the current run at the share address, which links use too', async ({
  page,
  baseURL,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'clipboard', { value: undefined }),
  );
  await page.goto('lessons/jitter/present/');
  await expect(page.getByText('The QR code needs a share address.')).toBeVisible();
  const address = page.getByRole('textbox', { name: 'Share address' });
  await address.fill('file:///site');
  await address.press('Enter');
  await expect(page.getByText('starts with http:// or https://')).toBeVisible();
  await address.fill('192.0.2.7:8080');
  await address.press('Enter');
  expect(await scan(page)).toBe(`${ROOM}lessons/jitter/`);

  await page.goto('lessons/jitter/present/#joining-together');
  const presented = figureOn(page, 'joining-together');
  await presented.type(/, typed$/, '45s');
  await presented.seek(40_000);
  await page.keyboard.press('q');
  const scanned = await scan(page);
  expect(scanned.startsWith(`${ROOM}lessons/jitter/#`)).toBe(true);

  await page.goto(scanned.replace(ROOM, baseURL));
  const opened = figureOn(page, 'joining-together');
  await expect(opened.root).toHaveAttribute('data-shown-ms', '40000');
  await expect(opened.root.getByRole('textbox', { name: /, typed$/ })).toHaveValue('45 s');
  expect(await opened.link()).toBe(scanned);
  await expect(opened.root).toContainText('Select it to copy it.');
});

for (const slug of readdirSync(`${DIST}/site/lessons`)) {
  test(
    `every presenter screen of ${slug} fits 1920 by 1080, in large type`,
    THOROUGH,
    async ({ page }) => {
      await leaveWorkersIdle(page);
      await page.setViewportSize({ width: 1920, height: 1080 });
      await page.goto(`lessons/${slug}/present/`);
      const bar = page.getByRole('navigation', { name: 'Presenter' });
      const count = Number(/of (\d+)/.exec(await bar.textContent())[1]);
      for (let screen = 1; screen <= count; screen++) {
        await expect(bar).toContainText(`${screen} of ${count}`);
        await expect
          .poll(() => bar.evaluate((nav) => Math.round(nav.getBoundingClientRect().bottom)))
          .toBe(1080);
        const scale = await page.locator('.sheet').evaluate(({ style }) => Number(style.scale));
        expect(scale, page.url()).toBeGreaterThan(1.5);
        // On a goal that waits, the first press starts it.
        const id = page.url().split('#')[1];
        const { goal, waits } = dataOf(`lessons/${slug}/present/`).content.figures[id] ?? {};
        if (goal && waits) await page.keyboard.press('PageDown');
        await page.keyboard.press('PageDown');
      }
    },
  );
}

test('an agenda leads to notes, whose solution opens in the lesson', async ({ page }) => {
  await page.goto('workshops/');
  await expectAccessible(page);
  await page.getByRole('region', { name: '30 minutes' }).getByRole('link').first().click();
  for (const name of ['Aims', 'Plan', 'Likely wrong answers', 'Key moments']) {
    await expect(page.getByRole('heading', { name })).toBeVisible();
  }
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Open the solution' }).nth(1).click();
  await expect(figureOn(page, 'rollout').marks.last()).toHaveAccessibleName(/Restart kubelets/);
});

test('a figure is saved as PNG, and a chart as SVG and CSV', THOROUGH, async ({ page }) => {
  const figure = await openFigure(page, 'incident');
  // Further than it can have played by itself, as the CSV has all that has been simulated.
  await figure.seek(1_500_000);
  await figure.fromMenu('Export');

  const png = await saved(page, figure.button('PNG'));
  expect(png.readUInt32BE(16)).toBe(
    2 * ((await figure.root.evaluate(({ offsetWidth }) => offsetWidth)) + 32),
  );
  const { data, width } = await pixelsOf(page, png);
  const coloured = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (Math.abs(data[at] - data[at + 2]) > 40) coloured[Number((at / 4) % width > width / 2)] += 1;
  }
  // Both the stage's canvas and the charts' lines.
  expect(Math.min(...coloured)).toBeGreaterThan(100);

  const svg = String(await saved(page, figure.button('SVG of API server CPU')));
  expect(svg).toMatch(/^<svg xmlns=.*<title>API server CPU<\/title>.*stroke="rgb\(163, 85, 0\)"/s);
  expect(svg).not.toMatch(/class=|var\(/);
  const rows = String(await saved(page, figure.button('CSV of API server CPU')))
    .trim()
    .split('\n');
  expect(rows[0]).toBe('timeMs,apiCpuPercent');
  expect(rows.at(-1)).toMatch(/^1500000,\d/);
});
