import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { COMMAND } from '../../scripts/dist.js';
import { expect, expectAccessible, openFigure, test, THOROUGH } from './reader.ts';

const goalOf = (figure) => figure.root.locator('[data-goal]');

test('the reader causes the outage, and the goal ticks itself', async ({ page }) => {
  const figure = await openFigure(page, 'overload');
  await figure.seek(540_000);
  await expect(goalOf(figure)).toHaveAttribute('data-goal', 'unmet');
  await figure.button('Hint').click();
  await expect(figure.root.getByText('A wave needs 64%')).toBeVisible();

  await figure.root
    .getByRole('slider', { name: 'Cores', exact: true })
    .click({ position: { x: 10, y: 16 } });
  await expect(goalOf(figure)).toHaveAttribute('data-goal', 'met');
  await figure.seek(300_000);
  await expect(goalOf(figure)).toHaveAttribute('data-goal', 'unmet');
});

test('a bad value names its cause, stays to be corrected, and changes nothing', async ({
  page,
}) => {
  const figure = await openFigure(page, 'joining-together');
  await figure.type('Join window', '<b>ten</b>');
  await expect(figure.root.getByRole('alert')).toHaveText(
    'Join window must be a duration with its unit (ms, s, min, h or d), from 0 to 1 h, not "<b>ten</b>".',
  );
  await expect(figure.root.getByRole('textbox', { name: 'Join window' })).toHaveValue('<b>ten</b>');
  expect(await figure.link()).not.toContain('joinWindow');
  await expectAccessible(page);
  await figure.type('Join window', '90s');
  await expect(figure.root.getByRole('alert')).toBeHidden();
  await expect(figure.root.getByRole('textbox', { name: 'Join window' })).toHaveValue('1 min 30 s');
});

test(
  'the challenge says how it was missed, and is won by trying again',
  THOROUGH,
  async ({ page }) => {
    const figure = await openFigure(page, 'rollout');
    await figure.type('Restart window', '2m30s');
    await figure.expectState('paused');
    await figure.seek(370_000);
    await figure.button('Restart kubelets').click();
    await figure.expectToAdvance();
    await figure.seek(540_000);
    await expect(figure.root.getByText('Missed: done at 8:41')).toBeVisible();

    await figure.seek(360_000);
    await figure.button('Restart kubelets').click();
    await figure.seek(22 * 60_000);
    await expect(figure.root.getByText(/Missed: API server CPU reached 3\d%/)).toBeVisible();

    await figure.root.getByRole('radio', { name: 'jittered' }).check();
    await figure.seek(22 * 60_000);
    await expect(goalOf(figure)).toHaveAttribute('data-goal', 'met');
    await expect(figure.marks).toHaveCount(3);
  },
);

test('a change takes effect at the playhead, and acting in the past forks the run', async ({
  page,
}) => {
  const figure = await openFigure(
    page,
    'sandbox',
    'sandbox/#run=heartbeats&set=nodes=50&t=10m&model=1&v=1',
  );
  await figure.root.getByRole('radio', { name: 'jittered' }).check();
  await expect(figure.marks).toHaveAccessibleName('10:00, Rule: jittered');
  await figure.seek(20 * 60_000);
  await figure.button('Stop kubelets').click();
  await figure.seek(25 * 60_000);
  await expect(figure.root).toContainText('50 marked Unknown');

  await figure.seek(5 * 60_000);
  await expect(figure.root.getByRole('radio', { name: 'fixed' })).toBeChecked();
  await expect(figure.marks).toHaveCount(2);
  await figure.button('Change status').click();
  await expect(figure.marks).toHaveAccessibleName('5:00, Change status');
  await figure.seek(25 * 60_000);
  await expect(figure.root).not.toContainText('50 marked Unknown');
});

test('a setting that 0 turns off says so, and takes that word back', async ({ page }) => {
  const figure = await openFigure(page, 'challenge', 'embed/thundering-herd/challenge/');
  const field = figure.root.getByRole('textbox', { name: 'Metadata CPU limit' });
  await expect(field).toHaveValue('none');
  await figure.type('Metadata CPU limit', '0.5');
  await expect(field).toHaveValue('500m');
  await figure.type('Metadata CPU limit', 'none');
  await expect(figure.root.getByRole('slider', { name: 'Metadata CPU limit' })).toHaveValue('0');
  await expect(figure.root.getByRole('alert')).toHaveCount(0);
});

test('what-if runs a twin on the same axes, and tells both stories', THOROUGH, async ({ page }) => {
  const figure = await openFigure(page, 'incident');
  await figure.seek(960_000);
  await figure.fromMenu('What if');
  await figure.root.getByRole('combobox', { name: 'What to change' }).selectOption('statusRule');
  await figure.root.getByRole('radio', { name: 'jittered' }).check();
  await expect(figure.root.locator('.chart').first().locator('.reading')).toHaveText([
    /fixed\s*6\d%/,
    /jittered\s*2\d%/,
  ]);
  await expect(figure.root.locator('canvas')).toHaveCount(2);
  await expectAccessible(page);

  await figure.fromMenu('What happened');
  await expect(figure.root.getByRole('group', { name: /Rule: jittered/ })).toContainText(
    'moved its next report',
  );
  await expect(figure.root.getByRole('group', { name: /Rule: fixed/ })).not.toContainText(
    'moved its next report',
  );
  await expectAccessible(page);

  await figure.fromMenu('What if');
  await figure.button('Remove the twin').click();
  await expect(figure.root.locator('canvas')).toHaveCount(1);
});

test('the page’s numbers are the command line’s, digit for digit', async ({ page }) => {
  const figure = await openFigure(page, 'silent-kubelets');
  await figure.seek(700_000);
  await figure.seek(500_000);
  await figure.button('Change status').click();
  await figure.seek(20 * 60_000);
  const link = await figure.link();

  await figure.fromMenu('Numbers');
  await expect(figure.root.getByRole('row', { name: /^7:00/ })).toHaveText(/7:00\s*6$/);
  const download = page.waitForEvent('download');
  await figure.button('Download every metric as CSV').click();
  const expected = execFileSync(
    process.execPath,
    [COMMAND, 'run', link, '--every', '2s', '--csv'],
    {
      encoding: 'utf8',
    },
  );
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(expected);
});

test('the sandbox has a control for everything, aims actions, and survives a reload', async ({
  page,
}) => {
  const figure = await openFigure(page, 'sandbox', 'sandbox/#run=heartbeats&model=1&v=1');
  const { parameters, actions } = JSON.parse(
    execFileSync(process.execPath, [COMMAND, 'describe', 'heartbeats', '--json'], {
      encoding: 'utf8',
    }),
  );
  for (const { label, kind } of Object.values(parameters))
    await expect(
      kind === 'code'
        ? figure.button(`Write it in code: ${label}`)
        : figure.root.getByLabel(label, { exact: true }),
    ).toHaveCount(1);
  for (const { label } of Object.values(actions)) await expect(figure.button(label)).toBeVisible();

  await figure.type('Nodes, typed', '40');
  await figure.type('Run length', '10m');
  await figure.seek(120_000);
  await figure.root.getByRole('radio', { name: 'one', exact: true }).check();
  await figure.type('Which node', '77');
  await figure.button('Stop kubelets').click();
  await expect(figure.root).toContainText('numbered 0 to 39');
  await figure.root.getByRole('radio', { name: 'some' }).check();
  await figure.type('Share of nodes', '25%');
  await figure.button('Stop kubelets').click();
  await figure.seek(200_000);
  await expect(figure.root).toContainText('10 marked Unknown');
  await figure.root.getByRole('checkbox', { name: 'Lease renewals' }).check();
  await expect(figure.root.getByRole('img', { name: 'Lease renewals over time' })).toBeVisible();

  await figure.button('Copy as a figure').click();
  await expect(figure.root.getByLabel('Figure definition')).toHaveValue(
    /at: \["2m:stop-kubelets@25%"\]/,
  );

  await expect(page).toHaveURL(/stop-kubelets/);
  await page.reload();
  await expect(figure.marks).toHaveAccessibleName('2:00, Stop kubelets on 25% of nodes');
});
