import { existsSync, readdirSync, statSync } from 'node:fs';
import { ensureBrowser, ensureFirefox, ensureWebKit } from './browser.ts';
import { succeeds, TaskError } from './commands.ts';

const BUILT_LAST = 'dist/cli/stampede.js';
const STEP = 'vitest run --config tests/engines/vitest.config.ts';

/** `npm test` has usually just built it, and that takes a minute. */
function isBuildCurrent(): boolean {
  if (!existsSync(BUILT_LAST)) return false;
  const sources = ['src', 'lessons', 'scripts', 'public'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const builtMs = statSync(BUILT_LAST).mtimeMs;
  return [...sources, ...readdirSync('.').filter((name) => /config|package/.test(name))].every(
    (path) => statSync(path).mtimeMs <= builtMs,
  );
}

export default function testEngines(): void {
  for (const ensure of [ensureBrowser, ensureFirefox, ensureWebKit]) ensure();
  for (const step of isBuildCurrent() ? [STEP] : ['node scripts/task.js build', STEP]) {
    if (!succeeds(step, { NODE_ENV: 'test' })) throw new TaskError(`Failed. The step was: ${step}`);
  }
}
