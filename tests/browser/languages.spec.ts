import { expect, openFigure, test } from './reader.ts';
import { noteDrawnText, overflowsOn, textsOn } from './words.ts';

const LESSON = 'lessons/retry-storms/';

test('a page names its language and its alternates, and the switch keeps the run', async ({
  page,
  baseURL,
}) => {
  const figure = await openFigure(page, 'challenge', LESSON);
  await figure.type('Retry budget, typed', '0.05');
  const link = await figure.link();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(figure.root).toHaveAttribute('data-shown-ms');
  const alternates = () =>
    page
      .locator('link[rel=alternate]')
      .evaluateAll((all) => all.map(({ hreflang, href }) => [hreflang, href]));
  const both = [
    ['en', baseURL + LESSON],
    ['ja', `${baseURL}ja/${LESSON}`],
  ];
  expect(await alternates()).toEqual(both);

  await page.getByRole('link', { name: '日本語' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  expect(await alternates()).toEqual(both);
  await expect(page.getByText('言語モデルによる翻訳です')).toBeVisible();
  await expect(figure.root.getByRole('textbox', { name: 'リトライバジェット' })).toHaveValue(
    '0.05',
  );
});

test('full-width digits make the same link as plain ones', async ({ page, baseURL }) => {
  const figure = await openFigure(page, 'challenge', `ja/${LESSON}`);
  await figure.type('リトライバジェット', '０．０５');
  await expect(
    figure.root.getByText('このシードと他の 3 つのシードで、目標を達成しました。'),
  ).toBeVisible();
  await figure.button('その他').click();
  await figure.button('リンクをコピー').click();
  const link = await figure.root.getByRole('textbox', { name: 'この瞬間へのリンク' }).inputValue();
  expect(link).toMatch(/^[ -~]+$/);
  expect(link).toContain(`${baseURL}ja/${LESSON}#`);
  expect(link).toContain('retryBudget=0.05');
});

test('a lesson with no translation offers none, and the Japanese course leads to it', async ({
  page,
}) => {
  await page.goto('ja/');
  await page.getByRole('link', { name: 'まだ翻訳されていないレッスンもあります' }).click();
  await page.getByRole('link', { name: /API server’s CPU spikes/ }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(page.locator('[hreflang]')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('the Japanese lesson plays, is narrated in Japanese, and fits', async ({ page }) => {
    await page.addInitScript(noteDrawnText);
    const figure = await openFigure(page, 'incident', `ja/${LESSON}`);
    await figure.button('停止').click();
    await figure.root.getByRole('slider', { name: '時刻', exact: true }).fill('50000');
    await figure.settled();
    await figure.button('その他').click();
    await figure.button('起きたこと').click();
    await expect(
      figure.root.locator('.drawer').getByText(/ネットワークが復旧し、[\d,]+ 件/),
    ).toBeVisible();
    expect((await textsOn(page)).filter((text) => /[a-z]{2} [a-z]{2}/.test(text))).toEqual([]);
    expect(await overflowsOn(page)).toEqual([]);
  });
});
