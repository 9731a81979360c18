// A clicker sends only arrows or page keys, and B or a full stop. They must always reach the deck.
import { heardOn, tell, test } from './host.ts';
import { expect, figureOn, frames } from './reader.ts';

test('in the presenter view, whatever was used last', async ({ page }) => {
  await page.goto('lessons/retry-storms/present/#challenge');
  const figure = figureOn(page, 'challenge');
  const press = (key) => page.keyboard.press(key);
  await figure.settled();
  await press('ArrowRight');
  await figure.expectToAdvance();

  await figure.type('Retry budget', '0.3');
  await press('b');
  await figure.expectState('paused');
  const coveredMs = await figure.timeMs();
  await frames(page);
  expect(await figure.timeMs()).toBe(coveredMs);
  await press('.');
  await figure.expectToAdvance();
  await expect(figure.root.getByRole('textbox', { name: 'Retry budget' })).toHaveValue('0.3');

  await figure.more();
  await figure.root.getByLabel('Speed').click();
  await press('Escape');
  await press('ArrowRight');

  const last = figureOn(page, 'write-it');
  await last.root.getByRole('button', { name: 'Write it in code' }).click();
  await expect(last.root.getByRole('textbox', { name: 'Back-off policy' })).toBeFocused();
  await press('PageDown');
  await last.expectToAdvance();
  await press('PageDown');
  await expect(page.locator('main')).toHaveAttribute('data-screen', 'end');
});

test('the presenter’s votes and seed outlast a reload, and no seed gets no code', async ({
  page,
}) => {
  await page.goto('lessons/jitter/present/#two-days-vote');
  await page.getByRole('button', { name: 'One more vote for B' }).click();
  await page.reload();
  await expect(page.getByLabel('Votes for B')).toHaveText('1');

  await page.goto('lessons/on-call/present/#-game');
  const seed = page.getByLabel('Seed');
  await expect(seed).toHaveValue(/^\d{5}$/);
  const dealt = await seed.inputValue();
  await page.reload();
  await expect(seed).toHaveValue(dealt);
  await seed.fill(' ');
  await expect(page.getByText('The QR code needs a seed.')).toBeVisible();
});

test('in a deck that was reloaded on the slide, after a field and after a menu', async ({
  page,
  visit,
  baseURL,
}) => {
  await visit(`<link rel="stylesheet" href="reveal.css"><script src="reveal.js"></script>
    <div class="reveal"><div class="slides">
      <section><iframe src="${baseURL}embed/retry-storms/challenge/" width="900" height="500"></iframe></section>
      <section>After</section>
    </div></div><script>Reveal.initialize({ width: 980, height: 552, transition: 'none' })</script>`);
  const figure = figureOn(page.frameLocator('iframe'), 'challenge');
  async function expectToMoveOn(key) {
    const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
    await page.keyboard.press(key);
    await expect.poll(slide).toBe(1);
    await page.keyboard.press('ArrowLeft');
    await expect.poll(slide).toBe(0);
  }
  await figure.settled();
  await page.reload();
  await figure.root.getByRole('textbox').first().click();
  await expectToMoveOn('PageDown');
  await figure.type('Retry budget', '0.3');
  await expectToMoveOn('ArrowRight');
  await expect(figure.root.getByRole('textbox', { name: 'Retry budget' })).toHaveValue('0.3');
  await figure.more();
  await figure.root.getByLabel('Speed').click();
  await page.keyboard.press('Escape');
  await expectToMoveOn('ArrowRight');
});

test('an embed tells its host of a bad option, a cut link and a seek that it had to move', async ({
  page,
  visit,
  baseURL,
}) => {
  const embed = `${baseURL}embed/retry-storms/challenge/`;
  await visit(
    [embed, `${embed}?theme=blue`, `${embed}#run=retry-st`]
      .map((src) => `<iframe src="${src}"></iframe>`)
      .join(''),
  );
  await tell(page, { type: 'stampede:seek', timeMs: 1 });
  await expect
    .poll(async () => (await heardOn(page, 'stampede:error')).map(({ message }) => message).sort())
    .toEqual(
      [/cut short/, /no theme "blue"/, /starts at 2000 ms/].map((words) =>
        expect.stringMatching(words),
      ),
    );
});
