import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST } from '../../scripts/dist.js';
import { dumpOf } from '../support/dumps.ts';
import { expect, expectAccessible, figureOn, test } from './reader.ts';

const SHOP = readFileSync('tests/fixtures/inspect/shop.yaml', 'utf8');
const MARKUP = '<img src=x onerror=alert(1)>';

const pick = (page, content) =>
  page.setInputFiles('[type=file]', {
    name: 'mine',
    mimeType: 'text/plain',
    buffer: Buffer.from(content),
  });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

async function open(page, path = 'inspect/') {
  await page.goto(path);
  // These appear once the page is hydrated.
  await expect(page.getByRole('button', { name: 'Copy' }).first()).toBeVisible();
}

test('a pasted manifest is run on both nodes, and nothing of it leaves the page', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const requests = [];
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await open(page);
  expect(requests.join()).not.toMatch(/manifest-/);
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    SHOP.replace('name: api', `name: ${MARKUP}`),
  );
  await page.getByRole('textbox', { name: /^A manifest/ }).press('ControlOrMeta+v');

  await expect(heading(page, '3 containers')).toBeFocused();
  await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName(/^<img src=x/);
  await expect(page.getByRole('row', { name: /^periodSeconds/ })).toHaveText(/10\s+default/);
  await expect(page.getByRole('row', { name: /^initialDelaySeconds/ })).not.toHaveText(/default/);
  await expect(heading(page, 'Killed')).toBeVisible();
  await expect(page.getByText(/rests on two numbers/)).toBeVisible();
  await expect(page.locator('main')).not.toContainText(/safe/i);

  const figure = figureOn(page, 'inspect');
  await figure.reach();
  await figure.seek(60_000);
  await expect(figure.root).toContainText('2 restarts');
  await page.getByRole('button', { name: 'Run it below' }).first().click();
  await expect(figure.root).toContainText('With the change: add a startup probe');
  await figure.reach();
  await figure.seek(120_000);
  await expect(figure.root).not.toContainText(/[1-9] restart/);
  expect(await figure.link()).toMatch(
    /sandbox\/#run=probes&seed=inspect\/\d+&until=\w+(&(set|twin)=[\w.]+=(true|false|v2|[\d.hms]+))+&t=2m&model=2&v=1$/,
  );
  expect(
    requests.filter((request) => !/^GET [^?]+(\/|\.(js|css|woff2|svg))$/.test(request)),
  ).toEqual([]);
  expect(requests.join()).toMatch(/manifest-/);

  const work = page.getByRole('textbox', { name: 'Start-up work' });
  await work.fill('soon');
  await work.press('Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'must be a duration' })).toBeVisible();
  await work.fill('500ms');
  await work.press('Enter');
  await expect(heading(page, 'Not killed, in the model')).toHaveCount(2);

  const outcome = page.locator('[data-outcome=done]');
  await expect(outcome).toContainText('These runs are on cgroup v2');
  await page.getByLabel('Cgroup version').selectOption('v1');
  await expect(outcome).toContainText('These runs are on cgroup v1');
});

test('a mended file keeps the container and the numbers, and no result outlasts its text', async ({
  page,
}) => {
  await open(page);
  const text = page.getByRole('textbox', { name: /^A manifest/ });
  const work = page.getByRole('textbox', { name: 'Start-up work' });
  await text.fill(SHOP);
  await page.getByRole('button', { name: 'Read the text' }).click();
  await page.getByRole('radio', { name: /^render/ }).check();
  await work.fill('7s');
  await work.press('Enter');

  await text.fill(SHOP.replace('cpu: 50m', 'cpu: 60m'));
  await expect(heading(page, '3 containers')).toHaveCount(0);
  await page.getByRole('button', { name: 'Read the text' }).click();
  await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName(/^render/);
  await expect(work).toHaveValue('7s');
  await expect(page.locator('[data-outcome=done]')).toContainText('For CronJob/report/render');
});

test('on a phone, a refusal names the line, and a value too large is reported', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page);
  await pick(page, SHOP.replace('livenessProbe', 'livenessprobe'));
  await expect(page.getByRole('alert')).toHaveText(
    /mine could not be read.\s+Line 20: .*"livenessProbe"/,
  );
  await pick(page, SHOP.replace('50m', '500').replace('name: api', `name: ${'a'.repeat(200)}`));
  await expect(page.getByText(/cannot be simulated.*cpu is 500,/)).toBeVisible();
  await page.getByRole('radio', { name: /^render/ }).check();
  await expect(page.getByText('default, from the limit')).toBeVisible();
  await expect(page.locator('[data-outcome=done]')).toContainText('no probe can kill it');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a sidecar, a pod’s limit, a fragment and a patch are shown as what they are', async ({
  page,
}) => {
  const pasted = (name) => readFileSync(`tests/fixtures/inspect/pastes/${name}`, 'utf8');
  await open(page);
  await pick(page, pasted('pod-resources-and-sidecar.yaml'));
  await expect(page.getByRole('radio', { name: /^migrate \(init\)/ })).toBeVisible();
  await expect(page.getByRole('radio', { name: /^proxy \(sidecar/ })).toBeVisible();
  await page.getByRole('radio', { name: /^orders/ }).check();
  await expect(page.getByText(/limit 250m.\s+That limit is the pod’s/)).toBeVisible();

  await pick(page, 'initContainers:\n- name: alone\n  image: a\n');
  await expect(page.getByText(/This is a fragment/)).toBeVisible();
  await expect(page.locator('[data-outcome=done]')).toContainText('For alone');

  await pick(page, pasted('kustomize-patch.yaml'));
  await expect(page.getByRole('alert')).toContainText('looks like a patch');
});

test('a dropped dump shows its progress, and is drawn at its count', async ({ page }) => {
  await open(page);
  const percents = await page.evaluate(
    async (dump) => {
      const seen = new Set();
      new MutationObserver(() => seen.add(document.querySelector('progress')?.value)).observe(
        document.body,
        { subtree: true, attributes: true },
      );
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(Array(10).fill(dump), 'cadvisor.txt'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
      while (!document.getElementById('result')) await new Promise(requestAnimationFrame);
      return [...seen].filter((percent) => percent > 0 && percent < 100);
    },
    dumpOf({ scopes: 2000 }),
  );
  expect(percents.length).toBeGreaterThan(0);
  await expect(heading(page, '2,000 leaked scopes')).toBeVisible();
  const figure = figureOn(page, 'inspect');
  await figure.reach();
  await expect(figure.root.locator('[data-stages]')).toContainText('2,000 leaked');
  await expectAccessible(page);

  await pick(page, dumpOf({ labels: 'new' }));
  await expect(page.locator('section')).toContainText(
    /No leaked scopes.*from 1.15 on.*find \/sys\/fs\/cgroup/s,
  );
});

test('both node lessons lead to it, in an offline file too', async ({ page }) => {
  await page.goto('lessons/cgroup-leak/');
  await page.getByRole('link', { name: /^inspect its/ }).click();
  await expect(page).toHaveURL(/inspect\/$/);
  await page.context().unrouteAll();
  await page.goto(pathToFileURL(resolve(`${DIST}/site/offline/starved-probes.html`)).href);
  await page.getByRole('link', { name: /^inspect its/ }).click();
  await page.getByRole('link', { name: 'the whole course’s file' }).click();
  await page.getByRole('button', { name: 'manifest', exact: true }).click();
  await expect(heading(page, 'Killed')).toBeVisible();
});
