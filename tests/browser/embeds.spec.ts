import { readdirSync, readFileSync } from 'node:fs';
import { DIST } from '../../scripts/dist.js';
import { fieldsOf } from '../released/fields.ts';
import { heardOn, tell, test } from './host.ts';
import {
  expectAccessibleInBothThemes,
  expect,
  figureOn,
  frames,
  leaveWorkersIdle,
  openFigure,
  THOROUGH,
} from './reader.ts';

const iframe = (src, attributes = 'width="980" height="552"') =>
  `<iframe src="${src}" ${attributes}></iframe>`;
const inFrame = (page, id, index = 0) => figureOn(page.frameLocator('iframe').nth(index), id);

test('the Embed button gives an iframe of the run as it stands, with the chosen options', async ({
  page,
  visit,
}) => {
  const figure = await openFigure(page, 'joining-together');
  await figure.seek(90_000);
  await figure.fromMenu('Embed');
  await figure.root.getByRole('radio', { name: 'dark' }).check();
  await figure.root.getByLabel('Autoplay').uncheck();
  await figure.root.getByLabel('Start at 1:30').check();
  await figure.root.getByLabel('settings', { exact: true }).uncheck();
  await visit(`<input autofocus>${await figure.root.getByLabel('Embed code').inputValue()}`);

  const embedded = inFrame(page, 'joining-together');
  await expect(embedded.root).toHaveAttribute('data-shown-ms', '90000');
  await embedded.expectState('paused');
  await expect(embedded.timeline).toBeVisible();
  await expect(embedded.root.getByRole('textbox')).toHaveCount(0);
  await expect(page.frameLocator('iframe').locator('body')).toHaveCSS(
    'background-color',
    'rgb(21, 23, 27)',
  );
  await expect(page.locator('input')).toBeFocused();
});

test('a sandbox run embeds with its charts, and with the controls that it changed', async ({
  page,
  visit,
}) => {
  const figure = await openFigure(
    page,
    'sandbox',
    'sandbox/#run=heartbeats&set=nodes=40&model=1&v=1',
  );
  await figure.root.getByRole('checkbox', { name: 'Lease renewals' }).check();
  await figure.fromMenu('Embed');
  await visit(await figure.root.getByLabel('Embed code').inputValue());
  const embedded = inFrame(page, 'sandbox');
  await embedded.expectToAdvance();
  await expect(embedded.root.getByRole('img', { name: 'Lease renewals over time' })).toBeVisible();
  await expect(embedded.root.getByRole('textbox')).toHaveValue('40');
});

test('in a reveal.js deck it plays on entry, gives the keys back, and stops on leaving', async ({
  page,
  visit,
  baseURL,
}) => {
  await page.setViewportSize({ width: 1600, height: 900 });
  await visit(`<link rel="stylesheet" href="reveal.css"><script src="reveal.js"></script>
    <div class="reveal"><div class="slides">
      <section>Before</section>
      <section>${iframe(`${baseURL}embed/jitter/joining-together/?speed=1`, 'width="980" height="552" style="max-width: none; max-height: none"')}</section>
      <section>After</section>
    </div></div>
    <script>Reveal.initialize({ width: 980, height: 552, margin: 0 })</script>`);
  const figure = inFrame(page, 'joining-together');
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  await figure.expectState('paused');

  await page.keyboard.press('ArrowRight');
  await figure.expectToAdvance();
  const canvas = figure.root.locator('canvas');
  const { width: shownPx } = await canvas.boundingBox();
  expect(shownPx).toBeGreaterThan(1.5 * (await canvas.evaluate(({ clientWidth }) => clientWidth)));
  expect(await canvas.evaluate(({ width }) => width)).toBeGreaterThanOrEqual(
    Math.floor(shownPx) - 1,
  );

  await figure.button('Pause').click();
  await figure.button('Play').click();
  await expect(page.locator('body')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect.poll(slide).toBe(2);
  await figure.expectState('paused');

  // A text field keeps the focus, and still passes a clicker's key on.
  await page.keyboard.press('ArrowLeft');
  await figure.expectToAdvance();
  await figure.root.getByRole('textbox').first().click();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('PageDown');
  await expect.poll(slide).toBe(2);
  await page.keyboard.press('Home');
  await expect.poll(slide).toBe(0);
});

test('every released message is obeyed or sent, with its fields', async ({
  page,
  visit,
  baseURL,
}) => {
  const { sent, heard } = JSON.parse(readFileSync('tests/released/messages.json', 'utf8'));
  await visit(iframe(`${baseURL}embed/retry-storms/tipping-point/?autoplay=false`));
  const figure = inFrame(page, 'tipping-point');
  for (const { message, state, timeMs } of sent) {
    await tell(page, message);
    await figure.expectState(state);
    if (timeMs) await expect(figure.root).toHaveAttribute('data-shown-ms', `${timeMs}`);
  }
  const fieldsHeard = async () =>
    (await page.evaluate(() => window.heard)).flatMap(({ type, ...fields }) =>
      fieldsOf(fields, type),
    );
  await expect.poll(fieldsHeard).toEqual(expect.arrayContaining(heard));
});

test('it obeys its parent, says what it refuses, and ignores any other window', async ({
  page,
  visit,
  baseURL,
}) => {
  await visit(
    `${iframe(`${baseURL}embed/jitter/joining-together/?autoplay=false`)}<iframe srcdoc="A neighbour"></iframe>`,
  );
  const figure = inFrame(page, 'joining-together');
  // Sent on load, which may be before it is ready.
  await tell(page, { type: 'stampede:seek', timeMs: 20_000 });
  await expect(figure.root).toHaveAttribute('data-shown-ms', '20000');
  expect(await heardOn(page, 'stampede:ready')).toEqual([
    { type: 'stampede:ready', figure: 'joining-together', untilMs: expect.any(Number) },
  ]);

  const [, embedded, neighbour] = page.frames();
  await neighbour.evaluate(() =>
    parent.frames[0].postMessage({ type: 'stampede:seek', timeMs: 1 }, '*'),
  );
  await embedded.evaluate(() => postMessage({ type: 'stampede:play' }, '*'));
  await tell(page, { type: 'stampede:set', name: 'nodez', value: 3 });
  await expect
    .poll(() => heardOn(page, 'stampede:error'))
    .toMatchObject([{ message: expect.stringContaining('nodes') }]);
  await frames(page);
  expect(await figure.timeMs()).toBe(20_000);
  await figure.expectState('paused');

  await tell(page, { type: 'stampede:set', name: 'nodes', value: 123 });
  await expect(figure.root.getByRole('textbox', { name: 'Nodes, typed' })).toHaveValue('123');
  await tell(page, { type: 'stampede:pause' });
  await figure.expectState('paused');
  await tell(page, { type: 'stampede:play' });
  await figure.expectToAdvance();
});

test(
  'it reports a height at which it is full size, and that its goal is met',
  THOROUGH,
  async ({ page, visit, baseURL }) => {
    await visit(iframe(`${baseURL}embed/jitter/rollout/?speed=1000`, 'width="700" height="300"'));
    const figure = inFrame(page, 'rollout');
    await expect.poll(() => heardOn(page, 'stampede:height')).not.toEqual([]);
    await figure.settled();
    await page.evaluate(
      () =>
        (document.querySelector('iframe').height = window.heard.findLast(
          ({ heightPx }) => heightPx,
        ).heightPx),
    );
    await expect(page.frameLocator('iframe').locator('.sheet')).toHaveCSS('scale', '1');

    expect(await heardOn(page, 'stampede:goal-met')).toEqual([]);
    await figure.button('Load a solution').click();
    await expect
      .poll(() => heardOn(page, 'stampede:goal-met'))
      .toEqual([
        {
          type: 'stampede:goal-met',
          figure: 'rollout',
          helped: true,
          link: expect.stringMatching(/lessons\/jitter\/#figure=rollout&.*6m:restart-kubelets/),
        },
      ]);
  },
);

test(
  'ten embeds on a page all play, only while in view, and each still answers',
  THOROUGH,
  async ({ page, visit, baseURL }) => {
    const paths = [
      'jitter/incident',
      'thundering-herd/incident',
      'retry-storms/incident',
      'cgroup-leak/incident',
      'starved-probes/incident',
    ];
    const all = [...paths, ...paths];
    // With no GPU, ten at full rate leave nothing for the test itself.
    await page.addInitScript(() => {
      window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 250);
      window.cancelAnimationFrame = (request) => clearTimeout(request);
    });
    await visit(
      all
        .map((path) => iframe(`${baseURL}embed/${path}/?speed=0.1`, 'width="490" height="276"'))
        .join(''),
    );
    await page.setViewportSize({ width: 1020, height: 1500 });
    const figures = all.map((_, index) => inFrame(page, 'incident', index));
    for (const figure of figures) await figure.expectToAdvance();
    await figures[9].button('Pause').click();
    await figures[9].expectState('paused');
    await figures[0].expectToAdvance();

    await page.setViewportSize({ width: 1020, height: 270 });
    await figures[0].root.scrollIntoViewIfNeeded();
    for (const figure of figures.slice(2)) await figure.expectState('paused');
    await figures[1].expectToAdvance();
  },
);

for (const slug of readdirSync(`${DIST}/site/embed`).filter((name) => name !== 'sandbox')) {
  test(
    `every embed of ${slug} fills a slide, and half of one, with nothing cut off, and passes axe`,
    THOROUGH,
    async ({ page }) => {
      await leaveWorkersIdle(page);
      for (const id of readdirSync(`${DIST}/site/embed/${slug}`).filter((id) => id !== 'game')) {
        await page.goto(`embed/${slug}/${id}/?autoplay=false`);
        for (const [width, height] of [
          [490, 276],
          [490, 552],
          [980, 552],
        ]) {
          await page.setViewportSize({ width, height });
          const edgesOf = (figure) => {
            const boxes = [figure, ...figure.querySelectorAll('button, input, .chart')].map(
              (each) => each.getBoundingClientRect(),
            );
            return ['right', 'bottom'].map((edge) =>
              Math.round(Math.max(...boxes.map((box) => box[edge]))),
            );
          };
          await expect
            .poll(() => figureOn(page, id).root.evaluate(edgesOf), { message: id, intervals: [30] })
            .toEqual([width, height]);
        }
        await expectAccessibleInBothThemes(page);
      }
    },
  );
}

test('a bad option is named', async ({ page }) => {
  await page.goto('embed/jitter/incident/?theme=<b>');
  await expect(page.getByRole('alert')).toContainText('no theme "<b>"');
  await page.getByRole('button', { name: 'Show it with the defaults' }).click();
  await figureOn(page, 'incident').expectToAdvance();
});
