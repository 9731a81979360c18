import { ensureTestBrowser } from './browser.ts';
import { succeeds, succeedsQuietly, TaskError } from './commands.ts';

/** Each uses one core, so they run beside the build, which does too. */
const CHECKS = [
  'prettier --check .',
  'eslint --max-warnings 0 .',
  'svelte-check --fail-on-warnings',
  'depcruise --config scripts/import-rules.cjs src lessons',
];
const BUILD = 'node scripts/task.js build';
const TESTS = ['vitest run', 'playwright test --config tests/playwright.config.ts'];

const failureOf = (step: string): TaskError => new TaskError(`Failed. The step was: ${step}`);

export default async function test(): Promise<void> {
  const env = { CHROME_PATH: ensureTestBrowser(), NODE_ENV: 'test' };

  async function firstToFail(steps: string[]): Promise<string | undefined> {
    for (const step of steps) if (!(await succeedsQuietly(step, env))) return step;
    return undefined;
  }

  const failed = (await Promise.all([CHECKS, [BUILD]].map(firstToFail))).find(Boolean);
  if (failed) throw failureOf(failed);
  for (const step of TESTS) {
    console.log(`\n$ ${step}`);
    if (!succeeds(step, env)) throw failureOf(step);
  }
}
