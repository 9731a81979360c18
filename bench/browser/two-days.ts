// The jitter lesson's two-day figure, in a real browser, from the production build.
import type { Page } from '@playwright/test';
import { max, median } from 'd3';
import type { Open } from './site.ts';

const TWO_DAYS_MS = 2 * 86_400_000;
const SCRUBS = 40;

/** Moves the timeline, and times the first new picture and then the exact one. */
function scrub(page: Page, timeMs: number): Promise<{ firstMs: number; exactMs: number }> {
  return page.evaluate((targetMs) => {
    const figure = document.querySelector<HTMLElement>('[data-figure="two-days"]')!;
    const timeline = figure.querySelector<HTMLInputElement>('[aria-label="Time"]')!;
    const startMs = performance.now();
    const shownBefore = figure.dataset.shownMs;
    let firstMs = 0;
    timeline.value = String(targetMs);
    timeline.dispatchEvent(new Event('input', { bubbles: true }));
    return new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        const elapsedMs = performance.now() - startMs;
        if (figure.dataset.shownMs !== shownBefore) firstMs ||= elapsedMs;
        if (figure.dataset.shownMs !== String(targetMs)) return;
        observer.disconnect();
        resolve({ firstMs, exactMs: elapsedMs });
      });
      observer.observe(figure, { attributes: true });
    });
  }, timeMs);
}

export async function timeTwoDays(open: Open): Promise<Record<string, number>> {
  const page = await open('lessons/jitter/#figure-two-days');
  await page.waitForSelector('[data-figure="two-days"][data-shown-ms]');

  const wholeRun = await scrub(page, TWO_DAYS_MS);
  const scrubs = [];
  // Steps of the golden ratio land all over the run, forwards and back.
  for (let index = 1; index <= SCRUBS; index++) {
    scrubs.push(await scrub(page, Math.round(((index * 0.618034) % 1) * TWO_DAYS_MS)));
  }
  await page.close();
  return {
    'two days, first time through': wholeRun.exactMs,
    'scrub to a first picture, median': median(scrubs, ({ firstMs }) => firstMs)!,
    'scrub to a first picture, worst': max(scrubs, ({ firstMs }) => firstMs)!,
    'scrub to the exact state, median': median(scrubs, ({ exactMs }) => exactMs)!,
    'scrub to the exact state, worst': max(scrubs, ({ exactMs }) => exactMs)!,
  };
}
