// An LMS, a speaker's view and a slide with no iframe.
import { unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { DIST } from '../../scripts/dist.js';
import { heardOn, test } from './host.ts';
import { expect, figureOn, openFigure, saved } from './reader.ts';

test('a SCORM package reports completion and score, and resumes', async ({ page, visit, host }) => {
  const files = unzipSync(readFileSync(`${DIST}/site/scorm/retry-storms.zip`));
  expect(
    String(Buffer.from(files['imsmanifest.xml']))
      .match(/(?<=<file href=")[^"]+/g)
      .sort(),
  ).toEqual(
    Object.keys(files)
      .filter((name) => name !== 'imsmanifest.xml')
      .sort(),
  );
  await page.route(`${host.url}sco/*`, (route) => {
    const name = new URL(route.request().url()).pathname.slice('/sco/'.length);
    return route.fulfill({
      body: Buffer.from(files[name]),
      contentType: name.endsWith('.js') ? 'text/javascript' : 'text/html',
    });
  });
  await visit('');
  await page.addScriptTag({ path: 'node_modules/scorm-again/dist/scorm12.min.js' });
  const launch = () =>
    page.evaluate(() => {
      document.querySelector('iframe')?.remove();
      const { lesson_location, lesson_status } = window.API?.cmi.core ?? {};
      const before = window.API && {
        suspend_data: window.API.cmi.suspend_data,
        core: { lesson_location, lesson_status },
      };
      window.API = new window.Scorm12API({ logLevel: 5 });
      if (before) window.API.loadFromJSON({ cmi: before });
      document.body.innerHTML = '<iframe src="sco/index.html" width="1200" height="800"></iframe>';
    });
  const reported = () =>
    page.evaluate(() => [
      window.API.cmi.core.lesson_status,
      window.API.cmi.core.score.raw,
      window.API.LMSGetLastError(),
    ]);
  const lesson = page.frameLocator('iframe').frameLocator('iframe');

  await launch();
  await expect.poll(reported).toEqual(['incomplete', '0', '0']);
  const figure = figureOn(lesson, 'challenge');
  await figure.root.scrollIntoViewIfNeeded();
  await figure.type('Retry budget, typed', '0.05');
  await figure.seek(210_000);
  await expect.poll(reported).toEqual(['incomplete', '33', '0']);

  await page.frames()[1].goto('about:blank');
  await launch();
  await expect(figure.root).toBeInViewport();
  await lesson.getByRole('navigation', { name: 'Where next' }).scrollIntoViewIfNeeded();
  await expect.poll(reported).toEqual(['completed', '33', '0']);
});

test('the pasted snippet sizes an LMS’s frame, and can go full screen', async ({ page, visit }) => {
  const figure = await openFigure(page, 'incident');
  await figure.fromMenu('Embed');
  await visit(await page.getByRole('textbox', { name: 'Embed code' }).inputValue());
  await page.frameLocator('iframe').getByRole('button', { name: 'Full screen' }).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe('IFRAME');
  const [{ heightPx }] = await heardOn(page, 'stampede:height');
  expect(await page.evaluate(() => window.heard)).toContain(
    JSON.stringify({ subject: 'lti.frameResize', height: heightPx }),
  );
});

/** The projector's copy of an embed, and the speaker view's. */
async function present(page, visit, src) {
  await visit(`<link rel="stylesheet" href="reveal.css"><div class="reveal"><div class="slides"><section>
    <iframe src="${src}" width="900" height="600"></iframe></section></div></div>
    <script src="reveal.js"></script><script src="plugin/notes.js"></script>
    <script>Reveal.initialize({ plugins: [RevealNotes] })</script>`);
  const projector = page.frameLocator('iframe');
  await expect.poll(async () => (await heardOn(page, 'stampede:height')).length).toBeGreaterThan(0);
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('s')]);
  return [projector, popup.frameLocator('#current-slide iframe').frameLocator('iframe'), popup];
}

test('reveal.js’s speaker view and the projector show one run, whichever is touched', async ({
  page,
  visit,
  baseURL,
}) => {
  const [shown, spoken, popup] = await present(
    page,
    visit,
    `${baseURL}embed/retry-storms/ways-out/?autoplay=false`,
  );
  const [projector, speaker] = [shown, spoken].map((frame) => figureOn(frame, 'ways-out'));
  await expect(projector.root).toHaveAttribute('data-shown-ms');
  const loadOn = (figure) => figure.root.getByRole('textbox', { name: 'Load, typed' });
  await expect(speaker.root).toHaveAttribute('data-shown-ms');

  await speaker.type('Load, typed', '50');
  await expect(loadOn(projector)).toHaveValue('50');
  await projector.seek(100_000);
  await expect(speaker.root).toHaveAttribute('data-time-ms', '100000');
  await projector.type('Load, typed', '70');
  await expect(loadOn(speaker)).toHaveValue('70');
  await popup.close();
});

test('they show one view of an experiment', async ({ page, visit, baseURL }) => {
  const [projector, speaker, popup] = await present(
    page,
    visit,
    `${baseURL}embed/retry-storms/budget-sweep/`,
  );
  await speaker.getByLabel('Log-log').check();
  await expect(projector.getByLabel('Log-log')).toBeChecked();
  await projector.getByRole('button', { name: 'Numbers' }).click();
  await expect(speaker.getByRole('table')).toBeVisible();
  await popup.close();
});

test('they play one game', async ({ page, visit, baseURL }) => {
  const [projector, speaker, popup] = await present(
    page,
    visit,
    `${baseURL}embed/on-call/game/?theme=dark#seed=4`,
  );
  await expect(speaker.getByLabel('Seed')).toHaveValue('4');
  await expect(projector.locator('html')).toHaveAttribute('data-theme', 'dark');
  await speaker.getByRole('button', { name: 'Take the page' }).click();
  await expect(figureOn(projector, 'shift').root).toHaveAttribute('data-shown-ms');
  const promptOn = (frame) => frame.getByRole('textbox', { name: 'Command' });
  await promptOn(speaker).fill('kubectl get nodes');
  await promptOn(speaker).press('Enter');
  await expect(projector.getByText(/node-0 +Ready/)).toBeVisible();
  await figureOn(projector, 'shift').button('Pause').click();
  await expect(figureOn(speaker, 'shift').root).toHaveAttribute('data-state', 'paused');
  await popup.close();
});

test('the game plays in a frame', async ({ page, visit, baseURL }) => {
  await visit(
    `<iframe src="${baseURL}embed/on-call/game/#seed=4" width="1100" height="800"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await expect(frame.getByLabel('Seed')).toHaveValue('4');
  await frame.getByRole('button', { name: 'Take the page' }).click();
  await expect(figureOn(frame, 'shift').root).toHaveAttribute('data-shown-ms');
  await expect
    .poll(async () => (await heardOn(page, 'stampede:height')).at(-1).heightPx)
    .toBeGreaterThan(600);
});

test('a clip has every frame of its stretch, and leaves the playhead where it was', async ({
  page,
}) => {
  const figure = await openFigure(page, 'incident', 'lessons/retry-storms/');
  await figure.seek(29_000);
  await figure.fromMenu('Export');
  await figure.root.getByLabel('A clip from here on').selectOption('2 s');
  const gif = await saved(page, figure.button('GIF'));
  const frames = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    await decoder.tracks.ready;
    const pictures = new Set();
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const pixels = new Uint8Array(image.allocationSize());
      await image.copyTo(pixels);
      image.close();
      pictures.add(new Uint32Array(await crypto.subtle.digest('SHA-1', pixels)).join());
    }
    return pictures.size;
  }, gif.toString('base64'));
  expect(frames).toBe(25);
  await expect(figure.root).toHaveAttribute('data-time-ms', '29000');
});
