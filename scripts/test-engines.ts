import { ensureBrowser, ensureFirefox, ensureWebKit } from './browser.ts';
import { runSteps } from './commands.ts';
import { buildSteps } from './current-build.ts';

export default function testEngines(): void {
  for (const ensure of [ensureBrowser, ensureFirefox, ensureWebKit]) ensure();
  runSteps([...buildSteps(), 'vitest run --config tests/engines/vitest.config.ts']);
}
