// A lesson that is played for an hour, one figure after another, to see whether its memory grows.
import type { Page } from '@playwright/test';
import { MINUTE_MS } from '../../src/base/units.ts';
import type { Open } from './site.ts';

const LESSON = 'lessons/jitter/';
const MINUTES = 60;
const EACH_FIGURE_MS = 15_000;

type Measuring = Performance & { measureUserAgentSpecificMemory(): Promise<{ bytes: number }> };

/** The page, its DOM and its workers, after a collection. */
function liveMb(page: Page): Promise<number> {
  return page.evaluate(
    async () => (await (performance as Measuring).measureUserAgentSpecificMemory()).bytes / 1e6,
  );
}

async function playEveryFigure(page: Page): Promise<void> {
  for (const figure of await page.locator('[data-figure][data-state]').all()) {
    await figure.getByRole('button', { name: 'Reset', exact: true }).click();
    await figure.getByRole('button', { name: 'Play', exact: true }).click();
    await page.waitForTimeout(EACH_FIGURE_MS);
  }
}

export async function soak(open: Open): Promise<void> {
  const page = await open(LESSON);
  const startMs = performance.now();
  console.log('minute\tlive MB\telements');
  for (let minute = 0; minute < MINUTES;) {
    await playEveryFigure(page);
    minute = (performance.now() - startMs) / MINUTE_MS;
    const [megabytes, elements] = [await liveMb(page), await page.locator('*').count()];
    console.log(`${minute.toFixed(1)}\t${megabytes.toFixed(1)}\t${elements}`);
  }
}
