// A run has a home and a history: Reset, Undo, a reload and Back.
import { test } from './host.ts';
import { expect, figureOn, openFigure, scrollToTop, THOROUGH } from './reader.ts';

const fieldOf = (figure, label) =>
  figure.root.getByRole('textbox', { name: `${label}, typed`, exact: true });

test('a preset keeps its own changes, and comes back whole after Reset, a reload and Back', async ({
  page,
}) => {
  const figure = await openFigure(page, 'sandbox', 'sandbox/');
  const story = page.getByRole('region', { name: 'Hypothetical cascades' });
  await page.getByRole('button', { name: 'A gossip storm starves calico-node' }).click();
  await figure.seek(17_000);
  await figure.button('Reboot').click();
  await expect(figure.marks).toHaveCount(2);
  await figure.root.getByRole('slider', { name: /^Nodes\./ }).press('Home');
  await page.keyboard.press('Enter');

  async function expectAsLeft() {
    await expect(figure.root).toHaveAttribute('data-shown-ms', '17000');
    await expect(figure.marks).toHaveCount(2);
    await expect(story).toContainText(/40 nodes join 100.*You have changed this run/s);
    await expect(figure.root.locator('[data-chart]').first()).toHaveAttribute(
      'data-chart',
      /agent/i,
    );
    await expect(figure.button('Whole cluster')).toBeVisible();
  }
  await expectAsLeft();
  await page.reload();
  await expectAsLeft();
  await page.getByLabel('Scenario').selectOption('contention');
  await expect(page).toHaveURL(/run=contention/);
  await page.goBack();
  await expectAsLeft();
  await expect(page).toHaveURL(/17s:reboot/);

  await figure.button('Reset').click();
  await expect(figure.marks).toHaveAccessibleName('2:00, Add nodes: 40');
  await figure.fromMenu('Undo');
  await expect(figure.marks).toHaveCount(2);
  expect(await figure.timeMs()).toBe(17_000);
  await page.goForward();
  await expect(page.getByLabel('Scenario')).toHaveValue('contention');
});

test('a reload keeps the run although the address changes meanwhile', async ({ page }) => {
  const figure = await openFigure(page, 'sandbox', 'sandbox/#run=contention&model=1&v=1');
  await figure.seek(1000);
  await page.evaluate(() =>
    setInterval(() => {
      history.replaceState(history.state, '', `#run=contention&seed=${Math.random()}&model=1&v=1`);
    }, 2),
  );
  await page.reload();
  await figure.reach();
  await figure.expectState('paused');
  expect(await figure.timeMs()).toBe(1000);
});

test('a lesson keeps its edits, which can be undone, and a link is a home of its own', async ({
  page,
}) => {
  const path = 'lessons/retry-storms/';
  const figure = await openFigure(page, 'challenge', path);
  const budget = fieldOf(figure, 'Retry budget');
  const written = await budget.inputValue();
  await figure.type('Retry budget', '0.3');
  await figure.seek(30_000);
  const link = await figure.link();
  await page.locator('h2 a').first().click();
  await page.reload();
  await expect(budget).toHaveValue('0.3');
  expect(await figure.timeMs()).toBe(30_000);
  await figure.fromMenu('Undo');
  await expect(budget).toHaveValue(written);
  await expect(figure.button('Redo')).toBeFocused();

  await page.goto(link);
  await expect(budget).toHaveValue('0.3');
  await figure.type('Retry budget', 'lots');
  await figure.button('Reset').click();
  await expect(budget).toHaveValue('0.3');
  await expect(figure.root.getByRole('alert')).toHaveCount(0);
  await figure.button('Show the lesson’s own').click();
  await expect(budget).toHaveValue(written);
  await page.getByRole('link', { name: 'Field guide' }).first().click();
  await page.goBack();
  await figure.fromMenu('Undo');
  await expect(budget).toHaveValue('0.3');
});

test('an embed resets to the teacher’s run, and keeps the reader’s over a reload of its host', async ({
  page,
  visit,
  baseURL,
}) => {
  const run = '#figure=challenge&run=retry-storm&until=3m30s&set=retryBudget=0.3&t=10s&model=1&v=1';
  await visit(
    `<iframe src="${baseURL}embed/retry-storms/challenge/?autoplay=false${run}" width="980" height="552"></iframe>`,
  );
  const figure = figureOn(page.frameLocator('iframe'), 'challenge');
  await figure.more();
  await expect(figure.button('Undo')).toBeDisabled();
  await figure.type('Retry budget', '0.7');
  await figure.type('Retry budget', '0.8');
  await figure.fromMenu('Undo');
  await page.reload();
  await expect(fieldOf(figure, 'Retry budget')).toHaveValue('0.7');
  await figure.button('Reset').click();
  await expect(fieldOf(figure, 'Retry budget')).toHaveValue('0.3');
  expect(await figure.timeMs()).toBe(10_000);
});

test('a sweep says what it ran, leaves the sandbox alone, and outlasts a reload', async ({
  page,
}) => {
  const sandbox = await openFigure(
    page,
    'sandbox',
    'sandbox/#run=contention&set=backoff=none&t=0&model=1&v=1',
  );
  const form = page.getByRole('region', { name: 'Experiment' });
  await form.getByLabel('Values').fill('10, 30');
  await form.getByRole('button', { name: 'Run the experiment' }).click();
  await expect(form).toContainText('10 runs');
  await expect(form).toContainText(
    /contention for \S+, at each value of clients, on stampede\/0 to stampede\/4, with backoff=none/,
  );
  await form.getByLabel('Measure').selectOption('completionMs');
  const before = await sandbox.link();
  await form.getByRole('slider', { name: /Runs by Time until/ }).press('Enter');
  const dot = figureOn(page, 'sandbox-run');
  await dot.button('Reset').click();
  const opened = await dot.link();
  expect(opened).toMatch(/seed=stampede\/\d.*clients=10/);
  expect(await sandbox.link()).toBe(before);

  // With no worker to answer, results can only be those that were kept.
  await page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  await page.reload();
  await expect(form).toContainText('10 runs');
  await expect(form.getByLabel('Values')).toHaveValue('10, 30');
  await expect(form.getByRole('slider', { name: /Runs by Time until/ })).toBeVisible();
  expect(await dot.link()).toBe(opened);
  await scrollToTop(page);
});

test('a double click is one reboot, and one at the end erases nothing', async ({ page }) => {
  const figure = await openFigure(page, 'three-weeks', 'embed/cgroup-leak/three-weeks/');
  await figure.type(/, typed$/, '0.1');
  await figure.seek(86_400_000);
  await figure.button('Reboot').dblclick({ delay: 60 });
  await figure.timeline.press('End');
  await figure.expectState('ended');
  await figure.button('Reboot').click();
  await expect(figure.root).toContainText('The run has ended. Rewind');
  await expect(figure.root.getByRole('img', { name: /Reboot/ })).toHaveAccessibleName(
    '1d 0:00:00, Reboot',
  );
});

test('a twin keeps its start when its value is edited, and a refused aim does nothing', async ({
  page,
}) => {
  const figure = await openFigure(
    page,
    'sandbox',
    'sandbox/#run=mesh&set=nodes=20&twin=10s:bootWindow=5s&t=40s&model=2&v=1',
  );
  await figure.fromMenu('What if');
  await figure.type('In the twin', '9s');
  await expect(page).toHaveURL(/twin=10s:bootWindow=9s/);

  await figure.root.getByRole('radio', { name: 'some' }).check();
  await figure.root.getByRole('textbox', { name: 'Share of nodes' }).fill('110%');
  await figure.button('Kill nodes').click({ force: true });
  await expect(figure.root.getByRole('alert')).toContainText('up to 100%');
  // Only the twin's own change is on the timeline.
  await expect(figure.marks).toHaveAccessibleName(/^0:10, Boot window/);
  await figure.type('Share of nodes', '25%');
  await figure.button('Kill nodes').click();
  await expect(figure.root).toContainText('5 nodes died.');
});

test(
  'a shift and its debrief outlast a reload, and it takes two presses to end one',
  THOROUGH,
  async ({ page }) => {
    await page.goto('lessons/on-call/#seed=4&utm=1');
    await expect(page.getByLabel('Seed')).toHaveValue('4');
    await page.getByRole('button', { name: 'Take the page' }).click();
    const shift = figureOn(page, 'shift');
    await shift.root.getByLabel('The cause').selectOption('A retry storm');
    await shift.type('Command', 'kubectl get nodes');
    await expect(shift.root.getByRole('group', { name: 'Output' })).toContainText('node-0');
    await shift.button('Make the database drop expired queries').click();
    await shift.button('Pause').click();
    const leftMs = await shift.timeMs();

    await page.reload();
    await expect(shift.root).toHaveAttribute('data-shown-ms', `${leftMs}`);
    await expect(shift.root).toContainText('Next remedy in');
    await expect(shift.root.getByRole('group', { name: 'Output' })).toContainText('node-0');
    await shift.button('Skip to the debrief').dblclick();
    await shift.button('End the shift').click();
    await page.reload();
    await expect(figureOn(page, 'debrief').root).toContainText(/You named it.*Your shift\s*over/s);
  },
);

test('after a redeploy it says what is missing, plays what it has, and reloads with the run', async ({
  browser,
  baseURL,
}) => {
  // A page of its own, as a failed request is an error in the console.
  const page = await browser.newPage({ baseURL });
  const figure = await openFigure(page, 'challenge', 'lessons/retry-storms/');
  await figure.type('Retry budget', '0.3');
  await figure.seek(30_000);
  await page.context().route('**/assets/*.js', (route) => route.fulfill({ status: 404 }));
  await figure.more();
  const offer = page.getByRole('alert').filter({ hasText: 'The site may have been updated' });
  await expect(offer).toBeVisible();
  await figure.seek(40_000);

  // Now the page's own first script is gone.
  await offer.getByRole('button').click();
  await expect(figure.root).toHaveAttribute('data-time-ms', '2000');
  await expect(offer).toBeVisible();
  await page.context().unrouteAll();
  await offer.getByRole('button').click();
  await expect(fieldOf(figure, 'Retry budget')).toHaveValue('0.3');
  expect(await figure.timeMs()).toBe(40_000);
  await page.close();
});

test(
  'a link that would take days says how long, and can be stopped',
  THOROUGH,
  async ({ page }) => {
    const figure = await openFigure(
      page,
      'sandbox',
      'sandbox/#run=heartbeats&until=30d&t=30d&model=1&v=1',
    );
    await expect(figure.root).toContainText(/About \d+ (minutes|hours|days) to go/);
    await figure.button('Stop here').click();
    await figure.settled();
    await expect(figure.root.getByRole('progressbar')).toHaveCount(0);
  },
);
