// An author's lessons in a browser, under "npm start".
// @module-tag thorough
import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { ensureTestBrowser, QUIET_BROWSER_FLAGS } from '../../scripts/browser.ts';
import { useProjectCopy } from '../support/project-copy.ts';
import { writeEveryLesson } from './example-lessons.ts';

const SOON = { timeout: 60_000 };
const errors = [];
let server, baseURL, browser, page;

const project = useProjectCopy();
const { edit, options } = project;
beforeAll(() => writeEveryLesson(project));
beforeAll(async () => {
  const args = ['scripts/task.js', 'dev', '--port', '0', '--host', '127.0.0.1'];
  server = spawn(process.execPath, args, options);
  let output = '';
  server.stdout.on('data', (chunk) => (output += chunk));
  baseURL = await vi.waitUntil(() => /running at (\S+)\n/.exec(output)?.[1], SOON);
  browser = await chromium.launch({
    executablePath: ensureTestBrowser(),
    args: QUIET_BROWSER_FLAGS,
  });
});
beforeEach(async () => {
  page = await browser.newPage({ baseURL });
  page.on('pageerror', (error) => errors.push(error.message));
  return () => page.close();
});
afterAll(async () => {
  await browser?.close();
  server.kill();
  await once(server, 'exit');
});

test.each([
  ['noisy/main', 'node-0'],
  ['polling/main', 'agent-0'],
  ['polling/lanes', 'agent-0'],
  ['polling/ring', 'agent-0'],
])('draws the guide’s example %s on a shared stage', async (path, item) => {
  await page.goto(`embed/${path}/`);
  await page.locator(`[aria-valuetext="${item}"] canvas`).first().waitFor(SOON);
  const isPainted = () => {
    const canvas = document.querySelector('canvas');
    return (
      canvas.width > 0 &&
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)
    );
  };
  await page.waitForFunction(isPainted, undefined, SOON);
  expect(errors).toEqual([]);
});

test('draws the guide’s CSV over its chart', async () => {
  await page.goto('lessons/blip/');
  await page.locator('[data-shown-ms]').getByText('Tuesday').waitFor(SOON);
  const points = async () => (await page.locator('path.observed').getAttribute('d')).split('L');
  // What lies ahead would answer the figure's question.
  expect(await points()).toHaveLength(1);
  await page.getByRole('slider', { name: 'Time', exact: true }).press('End');
  await expect.poll(points, SOON).toHaveLength(4);
  expect(errors).toEqual([]);
});

test('records the goal of the guide’s own component', async () => {
  await page.goto('lessons/blip/');
  await page.locator('[data-shown-ms]').waitFor(SOON);
  await page.getByRole('button', { name: 'It was the retries' }).click();
  const { lessons } = JSON.parse(await page.evaluate(() => localStorage['stampede-progress']));
  expect(lessons.blip.goals).toEqual(['named-the-cause']);
});

test('gives a released lesson’s stage all that it was given', async () => {
  await page.goto('embed/own-part/steady/?autoplay=false');
  const stage = page.locator('.stage .box > :not([data-still])').first();
  await stage.getByText('Busy lanes, one of 2, at 0 ms').waitFor(SOON);
  await stage.getByRole('button', { name: 'Watch lane 1' }).click();
  await stage.getByText('Asked for lane 1, and watching lane 1').waitFor(SOON);
  await stage.getByRole('button', { name: 'Close lane 0' }).click();
  await stage.getByText('Close: 5 s on node-0.').waitFor(SOON);
  await stage.getByText(/Playing at 4, with [\d.]+ waiting/).waitFor(SOON);
  expect(errors).toEqual([]);
});

test('deals a released lesson’s game', async () => {
  await page.goto('lessons/assembled/#seed=7');
  await page.waitForFunction(
    () => document.querySelector('.pager input').value === '7',
    undefined,
    SOON,
  );
  await page.getByRole('button', { name: 'Take the page' }).click();
  await page.locator('[data-figure="shift"][data-shown-ms]').waitFor(SOON);
  expect(errors).toEqual([]);
});

test('shows a draft', async () => {
  expect(await (await fetch(`${baseURL}lessons/secret/`)).text()).toContain('Top secret');
});

test('plays a new lesson, and shows an edit in the open page', async () => {
  await page.goto('lessons/slow-rollout/');
  await page.locator('[data-figure="restart"][data-state="playing"] canvas').waitFor(SOON);
  edit('lessons/slow-rollout/figures.ts', (text) =>
    text.replace('A rolling restart', 'A gentle restart'),
  );
  await page.getByText('A gentle restart').waitFor(SOON);
  expect(errors).toEqual([]);
});

test('opens a lesson’s own scenario and stage in the sandbox, and switches to another', async () => {
  await page.goto('sandbox/#run=alarms&t=2s&model=1&v=1');
  await page.getByText('20 rings').waitFor(SOON);
  await page.getByRole('textbox', { name: 'Snooze, value' }).fill('3s');
  await page.getByRole('button', { name: 'Snooze' }).click();
  await page.waitForURL(/at=2s:snooze=3s/, SOON);
  await page.getByLabel('Scenario').scrollIntoViewIfNeeded();
  await page.getByLabel('Scenario').selectOption('heartbeats');
  await page.locator('[data-state="playing"] canvas').waitFor(SOON);
  expect(errors).toEqual([]);
});
