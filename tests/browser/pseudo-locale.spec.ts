// `node scripts/task.js build-pseudo-locale` makes this site. In it every string from the catalogue is accented, and a third longer.
import { PSEUDO_LOCALE_SITE } from '../../scripts/dist.js';
import { pseudoOf } from '../../src/course/languages/pseudo-locale.ts';
import { dataOf, expect, idsOn, LESSONS, testOn, THOROUGH } from './reader.ts';
import { noteDrawnText, overflowsOn, textsOn } from './words.ts';

const test = testOn(PSEUDO_LOCALE_SITE);
test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

/** A command, a node or pod's name, a name in camel case or in code, a setting, a seed, an address, and a number with its unit. */
const NAMES =
  /`\w+`|\b(kubectl|grep|wc|ssh) .*|Deployment\/\S+|startup or readiness|[\w.]+-\d+\b|\b[a-z]+[A-Z]\w+|[\w.]+=\S+|\w+\/\d+|https?:\S+|\d[\w.]*( [kKMGT]i?B)?/g;
/** What the real systems call things. */
const REAL_WORDS = new Set(
  `Stampede Ready NotReady Unknown CrashLoopBackOff Startup Liveness Readiness startup liveness readiness
  kubelet calico-node system.slice kubepods.slice coredns metadata gossip web app apps users true false
  api proxy top dmesg cpu.stat`.split(/\s+/),
);

/** Each word with no accent, and a text that it was in. */
function escapedFrom(texts, names) {
  const entries = texts.flatMap((text) =>
    text
      .replace(NAMES, ' ')
      .split(/[^\p{L}.-]+|[.-](?!\p{L})/u)
      .filter((word) => /^[a-z][a-z.-]+$/i.test(word) && !REAL_WORDS.has(word) && !names.has(word))
      .map((word) => [word, text.slice(0, 80)]),
  );
  return Object.fromEntries(entries);
}

/** What its scenarios, services and options are called in a link, and its lessons' front matter, which is prose. */
function namesOn(path) {
  const names = [];
  JSON.stringify(dataOf(path), (_, value) => {
    if (value?.modelVersion) names.push(value.name, value.seed);
    if (value?.goal) names.push(value.lesson);
    if (value?.kind === 'choice') names.push(...value.options);
    if (value?.partTitle) names.push(/\((.*)\)$/.exec(value.partTitle)?.[1]);
    if (value?.sweeps) names.push(...value.sweeps.map(({ name }) => name));
    if (value?.slug) {
      const { title, description, topic, incident } = value;
      names.push(...`${title} ${description} ${topic} ${incident}`.split(/[^\w.-]+|[.-](?!\w)/));
    }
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

/** What shows only once the reader has begun. */
const BEGIN = {
  async 'inspect/'(page) {
    await page.getByRole('button', { name: pseudoOf('manifest'), exact: true }).click();
    await page.getByRole('heading', { name: pseudoOf('The smallest change') }).waitFor();
  },
  async 'lessons/on-call/'(page) {
    await page.getByRole('button', { name: pseudoOf('Take the page') }).click();
    await page.locator('[data-figure="shift"][data-shown-ms]').waitFor();
  },
};

const PAGES = ['', 'sandbox/', 'field-guide/', 'inspect/', 'workshops/', 'reference/', 'grade/'];

for (const path of [...PAGES, ...LESSONS, 'lessons/jitter/teaching/', 'lessons/jitter/present/']) {
  test(
    `/${path} has no string outside the catalogue, and none that overflows`,
    THOROUGH,
    async ({ page }) => {
      await page.addInitScript(noteDrawnText);
      await page.goto(`./${path}`);
      await BEGIN[path]?.(page);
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
      expect.soft(escapedFrom([...new Set(texts)], namesOn(path))).toEqual({});
      expect([...new Set(overflows)]).toEqual([]);
      await page.goto('about:blank');
    },
  );
}
