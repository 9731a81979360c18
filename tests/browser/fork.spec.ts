// A fork's own site, whatever its title and lessons. The other tests are on ours: see scripts/tested-course.ts.
import { existsSync, readdirSync } from 'node:fs';
import { DIST } from '../../scripts/dist.js';
import { expect, figureOn, idsOn, testOn } from './reader.ts';

const SITE = 'dist/site';
const test = testOn(SITE);
const slugs = existsSync(`${SITE}/lessons`) ? readdirSync(`${SITE}/lessons`) : [];

for (const path of DIST === 'dist' ? [] : ['', ...slugs.map((slug) => `lessons/${slug}/`)]) {
  test(`/${path} opens, and draws its first figure`, async ({ page }) => {
    await page.goto(`./${path}`);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    for (const id of (await idsOn(page)).slice(0, 1)) await figureOn(page, id).reach();
  });
}
