// No number and no tick that is not true.
import { expect, figureOn, openFigure, test } from './reader.ts';

const progressOn = (page) =>
  page.evaluate(() => JSON.parse(localStorage['stampede-progress']).lessons['retry-storms']);

test('paused, the stage, the chart and Numbers show one count', async ({ page }) => {
  const figure = await openFigure(
    page,
    'sandbox',
    'sandbox/#run=cgroup-leak&until=1d&t=10h48m&model=1&v=1',
  );
  await figure.settled();
  const chart = figure.root.locator('.chart').filter({ hasText: 'Leaked' });
  await expect(chart.locator('.name')).toContainText('now');
  const count = await chart.locator('.reading b').textContent();
  expect(count).toMatch(/^1,9\d\d$/);
  await expect(figure.root.locator('[data-stages]')).toContainText(count);
  await figure.fromMenu('Numbers');
  await expect(figure.root.getByRole('row', { name: /^Leaked.* now/ })).toContainText(count);
});

test('a prediction is marked only after a guess, and only on its own run', async ({ page }) => {
  const figure = await openFigure(page, 'jittered', 'lessons/retry-storms/');
  const verdict = figure.root.getByText(/Your guess.* is (right|wrong)/);
  const options = figure.root.getByRole('group').first().locator('[aria-pressed]');
  await figure.timeline.press('End');
  await figure.expectState('ended');
  await expect(figure.root.getByText('(right)')).toHaveCount(0);
  await options.first().click();
  await figure.button('Skip to the end').click();
  await expect(verdict).toBeVisible();

  await figure.button('Reset').click();
  await options.last().click();
  await expect(options.last()).toHaveAttribute('aria-pressed', 'true');
  await figure.fromMenu('What if');
  await figure.root.getByRole('radio', { name: 'exponential' }).check();
  await figure.timeline.press('End');
  await figure.expectState('ended');
  await expect(figure.root).toContainText('The question is about the run before it was changed');
  await expect(verdict).toBeHidden();
});

test('a goal met by a solution or by a link is helped, and one met from a teacher’s start is not', async ({
  page,
}) => {
  const path = 'lessons/retry-storms/';
  const figure = await openFigure(page, 'tipping-point', path);
  await figure.button('Load a solution').click();
  await figure.timeline.press('End');
  await expect.poll(() => progressOn(page)).toMatchObject({ helped: ['tipping-point'] });
  const link = await figure.link();
  await page.goto('./');
  await expect(page.getByText('1 of 3 goals met, 1 with help')).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect
    .poll(() => progressOn(page).catch(() => {}))
    .toMatchObject({ helped: ['tipping-point'] });

  await page.goto(link.replace('load=160', 'load=50'));
  await figureOn(page, 'tipping-point').type(/, typed$/, '165');
  await figure.timeline.press('End');
  await expect
    .poll(() => progressOn(page))
    .toEqual({ opened: true, read: false, goals: ['tipping-point'] });
});

test('a bare number far past a CPU slider is not taken for cores', async ({ page }) => {
  const figure = await openFigure(page, 'challenge', 'embed/starved-probes/challenge/');
  await figure.type('CPU request', '60');
  await expect(figure.root.getByRole('alert')).toContainText(
    '60 would be 60 cores. For thousandths of a core, write 60m.',
  );
  await figure.more();
  await expect(figure.button('Undo')).toBeDisabled();
});

test('notes open a waiting goal where it waits, and print with links that others can follow', async ({
  page,
}) => {
  await page.goto('lessons/jitter/teaching/');
  const moment = page.locator('#moment-rollout a').first();
  await expect(moment).toHaveText('Open it at 6:00');
  const inPrint = () =>
    moment.evaluate((anchor) => {
      dispatchEvent(new Event('beforeprint'));
      const href = anchor.getAttribute('href');
      dispatchEvent(new Event('afterprint'));
      return href;
    });
  await expect.poll(inPrint).toBeNull();
  await page.evaluate(
    () => (localStorage['stampede:share-address'] = 'https://school.example/workshops/'),
  );
  await page.reload();
  await expect
    .poll(inPrint)
    .toMatch(/^https:\/\/school.example\/workshops\/lessons\/jitter\/#figure=rollout&.*t=6m/);
  await expect(moment).toHaveAttribute('href', /^\.\./);
});
