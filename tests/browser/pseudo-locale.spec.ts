// `node scripts/task.js build-pseudo-locale` makes this site. In it every string from the catalogue is accented, and a third longer.
import { PSEUDO_LOCALE_SITE } from '../../scripts/dist.js';
import { dataOf, expect, idsOn, LESSONS, testOn, THOROUGH } from './reader.ts';
import { noteDrawnText, overflowsOn, textsOn } from './words.ts';

const test = testOn(PSEUDO_LOCALE_SITE);
test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

/** What a link, a manifest or the real system calls something, and so stays as it is. */
const NAMES = [/[\w.]+-\d+\b/g];
const REAL_WORDS = new Set(``.split(/\s+/));

function escapedFrom(texts, names) {
  const isName = (word) => REAL_WORDS.has(word) || names.has(word);
  const wordsOf = (text) =>
    NAMES.reduce((rest, name) => rest.replace(name, ' '), text).match(
      /(?<![\p{L}\d])[a-z][\w./-]*\w(?![\p{L}])/giu,
    ) ?? [];
  return texts.filter((text) => !wordsOf(text).every(isName));
}

/** The names of its scenarios and their options, and its lessons' front matter, which is prose. */
function namesOn(path) {
  const names = [];
  JSON.stringify(dataOf(path), (_, value) => {
    if (value?.modelVersion) names.push(value.name, value.seed);
    if (value?.kind === 'choice') names.push(...value.options);
    if (value?.slug)
      names.push(
        ...`${value.title} ${value.description} ${value.topic} ${value.incident}`.split(
          /[^\w./-]+|\.(?= |$)/,
        ),
      );
    return value;
  });
  return new Set(names);
}

async function openEverything(page) {
  for (const id of await idsOn(page)) {
    const figure = page.locator(`[data-figure="${id}"]`);
    await figure.scrollIntoViewIfNeeded();
    await expect(figure.locator('[data-still]')).toHaveCount(0);
  }
  await page.evaluate(() =>
    document.querySelectorAll('details').forEach((each) => (each.open = true)),
  );
}

const PAGES = ['', 'sandbox/', 'field-guide/', 'inspect/', 'workshops/', 'reference/'];

for (const path of [...PAGES, ...LESSONS, 'lessons/jitter/teaching/', 'lessons/jitter/present/']) {
  test(
    `/${path} has no string outside the catalogue, and none that overflows`,
    THOROUGH,
    async ({ page }) => {
      await page.addInitScript(noteDrawnText);
      await page.goto(`./${path}`);
      await openEverything(page);
      const [texts, overflows] = [await textsOn(page), await overflowsOn(page)];

      const menu = page.locator('[data-figure] button[data-tools]').first();
      if ((await menu.count()) > 0) await menu.click();
      for (const tool of await page.locator('[data-figure] .tools button[aria-expanded]').all()) {
        await tool.click();
        texts.push(...(await textsOn(page)));
        overflows.push(...(await overflowsOn(page)));
      }
      expect(texts.filter((text) => /[áéíóú]/.test(text)).length).toBeGreaterThan(5);
      expect.soft(escapedFrom([...new Set(texts)], namesOn(path))).toEqual([]);
      expect([...new Set(overflows)]).toEqual([]);
      await page.goto('about:blank');
    },
  );
}
