import { ensureTestBrowser } from './browser.ts';
import { runSteps, succeedsQuietly, failureOf } from './commands.ts';

/** Each uses one core, so they run beside the build. */
const CHECKS = [
  'prettier --check --cache --cache-location .cache/prettier .',
  'eslint --max-warnings 0 --cache --cache-location .cache/eslint .',
  'svelte-check --fail-on-warnings',
];
const BUILD = [
  'node scripts/task.js build-for-tests',
  'depcruise --config scripts/import-rules.cjs src lessons',
  'knip --no-progress',
];
const TESTS = [
  'vitest run --tags-filter "!thorough"',
  'playwright test --config tests/playwright.config.ts --grep-invert @thorough',
];

export default async function test(): Promise<void> {
  const env = { CHROME_PATH: ensureTestBrowser(), NODE_ENV: 'test' };

  async function firstToFail(steps: string[]): Promise<string | undefined> {
    for (const step of steps) if (!(await succeedsQuietly(step, env))) return step;
    return undefined;
  }

  const failed = (await Promise.all([CHECKS, BUILD].map(firstToFail))).find(Boolean);
  if (failed) throw failureOf(failed);
  runSteps(TESTS, env);
}
