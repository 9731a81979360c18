import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { DIST } from '../../scripts/dist.js';
import { tell, test as hosted } from './host.ts';
import { expect, figureOn, test as reader, THOROUGH } from './reader.ts';

const SLUGS = readdirSync(`${DIST}/site/lessons`).filter((slug) =>
  existsSync(`lessons/${slug}/figures.ts`),
);

const test = reader.extend({
  otherRoots: [['file:'], { option: true }],
  /** Opens a copy that is alone in its folder, with no network, and fails if it asks for anything. */
  openFile: async ({ page, context }, use) => {
    const requests = [];
    await context.setOffline(true);
    context.on('request', (request) => requests.push(request.url().replace(/\?.*/, '')));
    let url;
    await use(async (name, query = '') => {
      const copy = reader.info().outputPath(name);
      copyFileSync(`${DIST}/site/offline/${name}`, copy);
      url = pathToFileURL(copy).href;
      await page.goto(url + query);
    });
    expect(requests.filter((each) => each !== url && !/^(blob|data):/.test(each))).toEqual([]);
  },
});

for (const slug of SLUGS) {
  test(`${slug} plays from its file, in its own fonts`, THOROUGH, async ({ page, openFile }) => {
    await openFile(`${slug}.html`);
    const figure = figureOn(
      page,
      await page.locator('[data-figure]').first().getAttribute('data-figure'),
    );
    await figure.reach();
    await figure.expectToAdvance();
    await expect(figure.root.locator('[data-stages] :is(canvas, svg)').first()).toBeVisible();
    const fonts = await page.evaluate(() =>
      [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
    );
    expect(fonts.join()).toMatch(/Newsreader.*IBM Plex Sans/);
    await page.goto('about:blank');
  });
}

test(
  'a lesson’s file holds its notes, its presenter view and single figures, and says what it lacks',
  THOROUGH,
  async ({ page, openFile }) => {
    await openFile('jitter.html');
    await page.getByRole('link', { name: 'Notes', exact: true }).click();
    await page.locator('a[href*="figure=rollout"]', { hasText: 'Open the solution' }).click();
    await expect(figureOn(page, 'rollout').marks.first()).toBeVisible();
    await page.getByRole('link', { name: 'Present', exact: true }).click();
    await expect(page.getByText('The QR code needs a share address.')).toBeVisible();
    await page.keyboard.press('PageDown');
    await figureOn(page, 'incident').expectToAdvance();

    await openFile('jitter.html', '?page=embed/jitter/offset/&theme=dark');
    await expect(page.locator('[data-figure]')).toHaveAttribute('data-figure', 'offset');
    await openFile('jitter.html', '?page=lessons/jitter');
    await expect(page).toHaveTitle(/CPU spikes/);
    await expect(page.getByRole('link', { name: 'Download' })).toHaveCount(0);
    await openFile('jitter.html', '?page=lessons/cgroup-leak/');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('That is not in this file');
  },
);

test('the course’s file goes from its home page to any lesson', async ({ page, openFile }) => {
  await openFile('stampede.course.html');
  await page.getByRole('link', { name: 'You are on call' }).click();
  await page.getByRole('link', { name: 'sent again' }).click();
  await expect(page).toHaveTitle(/ten-second outage/);
  await figureOn(page, 'incident').expectToAdvance();
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a file says why its figures are dead', async ({ page, openFile }) => {
    await openFile('jitter.html');
    await expect(page.locator('p[role=alert]').first()).toBeVisible();
    expect(await page.locator('body').innerText()).toMatch(
      /^Scripts are off here.*needs JavaScript/s,
    );
  });
});

hosted(
  'in a scripts-only sandbox, where storage throws, a file plays and obeys',
  async ({ page, visit }) => {
    const sandboxed = (src) =>
      `<iframe sandbox="allow-scripts" width="1100" height="800" src="${src}"></iframe>`;
    const frame = page.frameLocator('iframe');
    await visit(sandboxed('jitter.html?page=embed/jitter/incident/'));
    const figure = figureOn(frame, 'incident');
    await figure.expectToAdvance();
    await expect(page.frames()[1].evaluate(() => localStorage.length)).rejects.toThrow('sandboxed');
    await tell(page, { type: 'stampede:seek', timeMs: 5000 });
    await expect(figure.root).toHaveAttribute('data-shown-ms', '5000');

    await visit(sandboxed('on-call.html#seed=4'));
    await expect(frame.getByLabel('Seed')).toHaveValue('4');
    await frame.getByRole('button', { name: 'Take the page' }).click();
    await figureOn(frame, 'shift').type('Command', 'kubectl get nodes');
    await expect(frame.getByRole('group', { name: 'Output' })).toContainText('node-0');
  },
);
