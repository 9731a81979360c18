// The home page's course, and the progress that lessons add to it.
import { readFileSync } from 'node:fs';
import { expect, openFigure, test, THOROUGH } from './reader.ts';

const KEY = 'stampede-progress';
const RELEASED = readFileSync('tests/released/progress-format-1.json', 'utf8');

// Nothing here needs a figure to play.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

const cardOf = (page, slug) => page.locator(`li:has(a[href$="lessons/${slug}/"])`);
const switchOf = (page) => page.getByRole('checkbox', { name: 'Remember my progress' });
const storedBy = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function openHomeWith(page, text) {
  await page.goto('./');
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
  await page.reload();
}

function reset(page, answer) {
  page.once('dialog', (dialog) => dialog[answer]());
  return page.getByRole('button', { name: 'Reset progress' }).click();
}

test(
  'meeting a goal and reaching a lesson’s end show on the home page',
  THOROUGH,
  async ({ page }) => {
    const figure = await openFigure(page, 'overload');
    await figure.seek(540_000);
    await figure.root
      .getByRole('slider', { name: 'Cores', exact: true })
      .click({ position: { x: 10, y: 16 } });
    await expect(figure.root.locator('[data-goal]')).toHaveAttribute('data-goal', 'met');
    expect(JSON.parse(await storedBy(page)).lessons).toEqual({
      jitter: { opened: true, read: false, goals: ['overload'] },
    });

    const next = page.getByRole('link', { name: 'Next lesson' });
    await next.scrollIntoViewIfNeeded();
    await expect.poll(() => storedBy(page)).toContain('"read":true');
    await next.click();
    await expect.poll(() => storedBy(page)).toContain('thundering-herd');
    await page.getByRole('link', { name: 'Lessons', exact: true }).click();
    await expect(cardOf(page, 'jitter')).toContainText(/Read\s+1 of 3\s+goals met/);
    await expect(page.getByRole('link', { name: 'Continue with Thundering herds' })).toBeVisible();
  },
);

test('progress of format 1 is shown, and can be reset and switched off', async ({ page }) => {
  await openHomeWith(page, RELEASED);
  await expect(cardOf(page, 'thundering-herd')).toContainText(/Read\s+2 of 2\s+goals met/);
  await expect(cardOf(page, 'jitter')).toContainText(/Started\s+1 of 3\s+goals met/);
  await expect(page.getByRole('link', { name: 'Continue with Jitter' })).toBeVisible();

  await reset(page, 'dismiss');
  expect(await storedBy(page)).toBe(RELEASED);
  await reset(page, 'accept');
  await expect(page.getByRole('link', { name: 'Start the first lesson' })).toBeVisible();
  await switchOf(page).uncheck();
  expect(JSON.parse(await storedBy(page))).toEqual({ version: 1, remembers: false, lessons: {} });
});

test('a newer record is explained, and only a reset replaces it', async ({ page }) => {
  await openHomeWith(page, '{"version":2}');
  await expect(page.getByText('from a newer Stampede')).toBeVisible();
  await expect(switchOf(page)).toBeDisabled();
  expect(await storedBy(page)).toBe('{"version":2}');
  await reset(page, 'accept');
  await expect(switchOf(page)).toBeChecked();
});

test('where storage throws, a lesson works and the home page says so', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await openFigure(page, 'overload');
  await page.goto('./');
  await expect(page.getByText('not letting the site store anything')).toBeVisible();
});
