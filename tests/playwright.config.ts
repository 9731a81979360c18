import { defineConfig } from '@playwright/test';
import { ensureTestBrowser, QUIET_BROWSER_FLAGS } from '../scripts/browser.ts';

const ONLY_LOOPBACK = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

export default defineConfig({
  testDir: 'browser',
  outputDir: '../.cache/playwright',
  globalSetup: './support/serve.js',
  forbidOnly: true,
  reporter: 'list',
  fullyParallel: true,
  workers: 2,
  // Generous, as no test here measures speed.
  timeout: 300_000,
  expect: { timeout: 150_000 },
  use: {
    baseURL: process.env.SITE_URL,
    viewport: { width: 1280, height: 900 },
    launchOptions: {
      executablePath: ensureTestBrowser(),
      args: [...QUIET_BROWSER_FLAGS, ONLY_LOOPBACK],
    },
  },
});
