// What `npm test` leaves out: the other seeds and cases, and the longest browser tests.
import { ensureTestBrowser } from './browser.ts';
import { runSteps } from './commands.ts';
import { buildSteps } from './current-build.ts';
import { ensurePromtool } from './programs.ts';

const TESTS = [
  'vitest run --tags-filter thorough',
  'node scripts/task.js build-pseudo-locale',
  'playwright test --config tests/playwright.config.ts --grep @thorough',
];

export default function testThorough(): void {
  runSteps([...buildSteps(), ...TESTS], {
    CHROME_PATH: ensureTestBrowser(),
    PROMTOOL_PATH: ensurePromtool(),
  });
}
