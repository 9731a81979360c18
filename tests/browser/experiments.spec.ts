import { csvParse } from 'd3';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { COMMAND } from '../../scripts/dist.js';
import { expect, figureOn, openFigure, scrollToTop, test } from './reader.ts';

const stateOf = (root) => root.locator('[data-experiment]');

test('an experiment gives the command line’s numbers on four workers, and a dot opens its run', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 64 }),
  );
  const { root, button } = await openFigure(page, 'strategies', 'lessons/retry-storms/');
  await expect(stateOf(root)).toHaveAttribute('data-experiment', 'done');
  expect(page.workers()).toHaveLength(4);

  await button('Numbers').click();
  const download = page.waitForEvent('download');
  await button('Download CSV').click();
  const command =
    'run contention --until 2m --runs 10 --sweep clients=10,20,50,100,190 ' +
    '--sweep backoff=none,exponential,equal-jitter,full-jitter,decorrelated';
  const rows = csvParse(readFileSync(await (await download).path(), 'utf8'));
  const expected = csvParse(
    execFileSync(process.execPath, [COMMAND, ...command.split(' ')], {
      encoding: 'utf8',
    }),
  );
  // The command line leaves "never" empty, and gives a mean the measure's bare name.
  const asOnPage = ([name, value]) => [
    /\.|^(clients|backoff|runs)$/.test(name) ? name : `${name}.mean`,
    value || 'never',
  ];
  expect([...rows]).toMatchObject(
    expected.map((row) => Object.fromEntries(Object.entries(row).map(asOnPage))),
  );
  expect(rows.columns.slice(0, 3)).toEqual(['clients', 'backoff', 'calls.median']);
  expect(rows[0]).toMatchObject({
    scenario: 'contention',
    until: '2m',
    firstRun: expect.stringContaining('clients=10'),
  });

  const plot = root.getByRole('slider', { name: /Runs by Writes sent/ });
  const { x, y, width, height } = await plot.locator('.median').nth(4).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  const [, writes, seed] = /Clients 190, none: ([\d,]+) on seed (\S+);/.exec(
    await root.innerText(),
  );
  await page.mouse.click(x + width / 2, y + height / 2);
  const player = figureOn(page, 'strategies-run');
  await expect(player.root).toContainText(`Clients: 190, Back-off: none, on the seed ${seed}`);
  await player.timeline.press('End');
  await expect(player.root).toContainText(`Every client is done, after ${writes} writes.`);

  await page.goto(await player.link());
  await page.reload();
  await expect(player.root).toContainText(`Every client is done, after ${writes} writes.`);
});

test('the sandbox sweeps any parameter, can be cancelled and resumed, and plays meanwhile', async ({
  page,
}) => {
  const player = await openFigure(
    page,
    'sandbox',
    'sandbox/#run=retry-storm&at=5s:outage&until=2h&model=1&v=1',
  );
  const form = page.getByRole('region', { name: 'Experiment' });
  const run = form.getByRole('button', { name: 'Run the experiment' });
  await form.getByLabel('Values').fill('100, lots');
  await run.click();
  await expect(form.getByRole('alert')).toContainText('load must be a number from 0 to 2000');

  // Far more than could ever end during the test.
  await form.getByLabel('Values').fill('1, 2000');
  await form.getByLabel('Seeds').fill('200');
  await run.click();
  await expect(form).toContainText(/[1-9]\d* of 400/);
  await player.reach();
  await player.expectToAdvance();
  await form.getByRole('button', { name: 'Cancel' }).dblclick();
  await expect(stateOf(form)).toHaveAttribute('data-experiment', 'cancelled');
  await expect(form.getByRole('button', { name: 'Run the rest' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(stateOf(form)).toHaveAttribute('data-experiment', 'running');

  await form.getByLabel('Values').fill('1, 2, 4');
  await form.getByLabel('Seeds').fill('3');
  await form.getByLabel('Measure').selectOption('goodputPerSecond');
  await run.click();
  await expect(stateOf(form)).toHaveAttribute('data-experiment', 'done');
  await form.getByLabel('Log-log').check();
  await expect(form).toContainText(/slope (1|0\.99)\b/);
  await form.getByRole('slider', { name: /Runs by/ }).press('Enter');
  expect(await figureOn(page, 'sandbox-run').link()).toMatch(/seed=stampede\/\d.*set=load=1&/);
  await scrollToTop(page);
});

test('a challenge is judged on other seeds too, and one that fails can be watched', async ({
  page,
}) => {
  const figure = await openFigure(page, 'challenge', 'lessons/retry-storms/');
  const goal = figure.root.locator('[data-goal]');
  await figure.type('Retry budget', '0.09');
  await figure.seek(210_000);
  await expect(figure.root).toContainText('That was luck');
  await expect(goal).toHaveAttribute('data-goal', 'unmet');
  await figure.button('Watch that seed').click();
  await figure.seek(210_000);
  await expect(figure.root).toContainText('Missed');

  await figure.button('Load a solution').click();
  await figure.seek(210_000);
  await expect(figure.root).toContainText('Goal met, on this seed and three others.');
  await expect(goal).toHaveAttribute('data-goal', 'met');
});
