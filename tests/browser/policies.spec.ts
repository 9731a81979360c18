import { pathToFileURL } from 'node:url';
import { DIST } from '../../scripts/dist.js';
import { expect, figureOn, openFigure, saved, test } from './reader.ts';

const LESSON = 'lessons/retry-storms/';
const GOOD = 'export default ({ attempt, random }) => random() * Math.min(2000, 8 * 2 ** attempt);';
const MET = 'Goal met, at every load and on four seeds.';

const editorOf = (figure) => figure.root.getByRole('textbox', { name: /policy$/ });

/** `fill` selects through the DOM, which CodeMirror undoes just after it has taken the focus. */
async function replaceCode(figure, source) {
  await editorOf(figure).press('ControlOrMeta+a');
  await figure.root.page().keyboard.insertText(source);
}
async function write(figure, source) {
  await replaceCode(figure, source);
  await editorOf(figure).press('Control+Enter');
}
async function toEnd(figure) {
  await figure.seek(30_000);
}

test('a reader writes a policy, mends its error, meets the goal and keeps the draft', async ({
  page,
  context,
}) => {
  const scripts = [];
  context.on('request', (request) => scripts.push(request.url()));
  const figure = await openFigure(page, 'write-it', LESSON);
  const loaded = () =>
    ['PolicyEditor', 'interpreter'].filter((name) => scripts.join().includes(name));
  expect(loaded()).toEqual([]);
  await figure.root.getByRole('button', { name: 'Write it in code' }).press('Enter');
  await expect(editorOf(figure)).toBeFocused();
  await expect(editorOf(figure)).toContainText('return 10;');
  await expect(figure.root.locator('[data-policy]')).toHaveCount(4);
  expect(loaded()).toEqual(['PolicyEditor']);

  await write(figure, 'export default () => {\n  return oops;\n};');
  await expect(figure.root.locator('.faulty')).toHaveText('  return oops;');
  await expect(figure.root.locator('.fault')).toContainText("'oops' is not defined");

  await write(figure, 'export default ({ random }) => random() * 1000;');
  await toEnd(figure);
  await expect(figure.root.getByText('It misses at another load or seed')).toBeVisible();
  await expect(figure.root.getByText('The load that yours missed: Clients 3')).toBeVisible();

  await write(figure, GOOD);
  await toEnd(figure);
  await expect(figure.root.getByText(MET)).toBeVisible();
  await expect(figure.root.locator('[data-policy]')).toHaveCount(5);

  await figure.button('Load a solution').click();
  await figure.button('Back to my draft').click();
  await expect(editorOf(figure)).toHaveText(GOOD);
  await replaceCode(figure, '// Not run');
  await page.reload();
  await figure.reach();
  await expect(editorOf(figure)).toHaveText('// Not run');
  await figure.button('Reset').click();
  await expect(editorOf(figure)).toHaveText('// Not run');
});

test('a link that misses at another load is no help, and a fault at one names it', async ({
  page,
}) => {
  const slow = encodeURIComponent('export default ({ random }) => random() * 5000;');
  await page.goto(
    `${LESSON}#figure=write-it&run=contention&until=30s&set=clients=300&set=backoff=none&set=backoff.code=${slow}&model=1&v=1`,
  );
  const figure = figureOn(page, 'write-it');
  await figure.reach();
  await write(figure, GOOD);
  await toEnd(figure);
  await expect(figure.root.getByText(MET)).toBeVisible();
  const progress = () =>
    page.evaluate(() => JSON.parse(localStorage['stampede-progress']).lessons['retry-storms']);
  await expect.poll(async () => (await progress()).goals).toEqual(['write-it']);
  expect((await progress()).helped).toBeUndefined();

  await page.goto('lessons/jitter/');
  const jitter = figureOn(page, 'write-it');
  await jitter.reach();
  await jitter.root.getByRole('button', { name: 'Write it in code' }).click();
  await replaceCode(
    jitter,
    'export default ({ first, periodMs, random }) => periodMs - first * random() * 3e5;',
  );
  await jitter.button('Run this code').click();
  await jitter.seek(1_200_000);
  await expect(jitter.root.getByText(/The load that yours missed: .*2 min/)).toBeVisible();
  await jitter.button('Watch that run').click();
  await expect(jitter.root.locator('.mistake')).toContainText('It returned -');
});

test('a stranger’s memory bomb stops its own figure, and another plays on', async ({ page }) => {
  const bomb = 'export default () => { const all = []; for (;;) all.push(new Float64Array(1e5)); }';
  await page.goto(
    `${LESSON}#figure=in-step&run=contention&set=backoff.code=${encodeURIComponent(bomb)}&t=1s&model=1&v=1`,
  );
  await expect(
    figureOn(page, 'in-step').root.getByText('It ran out of memory.').first(),
  ).toBeVisible();
  const other = figureOn(page, 'incident');
  await other.reach();
  await other.expectToAdvance();
});

test('homework in an offline file is handed in as a link, and graded on the page', async ({
  page,
}) => {
  await page.goto(
    `${pathToFileURL(`${DIST}/site/offline/retry-storms.html`)}?page=embed/retry-storms/write-it/&homework=true`,
  );
  const figure = figureOn(page, 'write-it');
  await figure.root.getByRole('button', { name: 'Write it in code' }).click();
  await write(figure, GOOD);
  await toEnd(figure);
  await expect(figure.root.getByText(MET)).toBeVisible();
  await expect(figure.root.getByRole('button', { name: /Hint|Load a solution/ })).toHaveCount(0);
  await figure.button('Copy the link to hand in').click();
  const link = await page.getByRole('textbox', { name: 'The link to hand in' }).inputValue();
  await replaceCode(figure, 'export default () => oops;');
  await expect(page.getByRole('textbox', { name: 'The link to hand in' })).toHaveCount(0);
  await editorOf(figure).press('Control+Enter');
  await expect(figure.root.locator('.fault')).toBeVisible();
  await expect(figure.root.locator('[data-goal] li.met')).toHaveCount(0);

  await page.goto('grade/');
  await page
    .getByLabel('Links, with a name')
    .fill(`=One ${link}\n<b>Two</b> ${link.replace('until=30s', 'until=9s')}`);
  await page.getByLabel('Seeds').fill('week-3');
  await page.getByRole('button', { name: 'Grade', exact: true }).click();
  await expect(page.getByRole('row')).toHaveText([
    /Name/,
    /=One.*Met.*writes for each client=/,
    /Two.*Marked.*length/,
  ]);
  const csv = await saved(page, page.getByRole('button', { name: 'Download CSV' }));
  expect(String(csv)).toContain("\n'=One,,retry-storms/write-it,met,");
});

for (const slug of ['jitter', 'cascading-failure']) {
  test(`the challenge of ${slug} plots its rivals`, async ({ page }) => {
    await page.goto(`./lessons/${slug}/`);
    const figure = page.locator('[data-figure="write-it"]');
    await figure.getByRole('button', { name: /Write it in code/ }).click();
    await expect(figure.locator('[data-trade-off] li')).toHaveCount(4);
  });
}
