import { expect, expectAccessible, figureOn, openFigure, test, THOROUGH } from './reader.ts';

test('a copied link restores the run, its twin and its moment', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await openFigure(page, 'detection');
  await figure.type('Grace period', '20s');
  await figure.seek(211_500);
  const readScene = () => figure.root.locator('[data-stages], .chart').allInnerTexts();
  const scene = await readScene();
  await figure.fromMenu('Copy link');
  await expect(figure.root.getByText('Copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const sandboxLink = await figure.root
    .getByRole('link', { name: 'Open it in the sandbox' })
    .evaluate(({ href }) => href);

  await page.goto('./');
  await page.goto(link);
  await expect(figure.root).toBeInViewport();
  await expect(figure.root).toHaveAttribute('data-shown-ms', '211500');
  await figure.expectState('paused');
  await expect(figure.marks).toHaveCount(2);
  await expect.poll(readScene).toEqual(scene);

  await page.goto(sandboxLink);
  await expect(figureOn(page, 'sandbox').root).toHaveAttribute('data-shown-ms', '211500');
  await expect(page.getByText('3 marked Unknown')).toHaveCount(2);
});

test('where there is no clipboard, the link is shown to be selected', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'clipboard', { value: undefined }),
  );
  const figure = await openFigure(page, 'one-kubelet');
  expect(await figure.link()).toContain('lessons/jitter/#figure=one-kubelet&run=heartbeats');
  await expect(figure.root.getByText('Select it to copy it.')).toBeVisible();
});

for (const [path, id, cause] of [
  ['lessons/jitter/#figure=offset&run=heartbeats&seed=sta', 'offset', 'cut short'],
  ['lessons/jitter/#figure=gone&run=heartbeats&model=1&v=7', 'incident', 'from a newer Stampede'],
  [
    `sandbox/#run=contention&seed=${'a'.repeat(200_000)}&model=1&v=1`,
    'sandbox',
    'characters allowed',
  ],
  ['sandbox/#run=cluster&set=nodes=1e9&model=1&v=1', 'sandbox', 'to 1000, not "1e9"'],
  ['sandbox/#run=<img src=x>&model=1&v=1', 'sandbox', 'no scenario "<img src=x>"'],
]) {
  test(
    `a bad link names its cause and offers the default run: ${cause}`,
    THOROUGH,
    async ({ page }) => {
      await page.goto(path);
      const figure = figureOn(page, id);
      await figure.expectState('error');
      await expect(figure.root.getByRole('alert')).toContainText(cause);
      await expectAccessible(page);
      await figure.button('Show the default run').click();
      await figure.expectToAdvance();
      expect(page.url()).not.toContain('#');
    },
  );
}

test('a link pasted into an open page opens, and says if the model has changed since', async ({
  page,
}) => {
  const figure = await openFigure(page, 'joining-together');
  await page.goto(
    'lessons/jitter/#figure=joining-together&run=heartbeats&set=nodes=30&t=2m&model=0&v=1',
  );
  await expect(figure.root).toContainText('made with version 0 of the heartbeats model');
  await expect(figure.root.getByRole('textbox', { name: 'Nodes' })).toHaveValue('30');
  expect(await figure.timeMs()).toBe(120_000);
});
