import { chromium, type Page } from '@playwright/test';
import { preview } from 'vite';
import { ensureBrowser, QUIET_BROWSER_FLAGS } from '../../scripts/browser.ts';

/** Only an isolated page may measure its memory. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** Opens a path of the built site in a fresh tab. */
export type Open = (path: string) => Promise<Page>;

export async function withSite<Result>(work: (open: Open) => Promise<Result>): Promise<Result> {
  const server = await preview({
    appType: 'mpa',
    build: { outDir: 'dist/site' },
    preview: { port: 0, headers: ISOLATED },
  });
  const browser = await chromium.launch({
    executablePath: ensureBrowser(),
    args: [...QUIET_BROWSER_FLAGS, '--enable-blink-features=ForceEagerMeasureMemory'],
  });
  try {
    return await work(async (path) => {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      page.setDefaultTimeout(300_000);
      await page.goto(server.resolvedUrls!.local[0] + path);
      return page;
    });
  } finally {
    await browser.close();
    await server.close();
  }
}
