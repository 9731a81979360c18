import { existsSync, readdirSync, statSync } from 'node:fs';

const BUILT_LAST = 'dist/cli/stampede.js';

function isBuildCurrent(): boolean {
  if (!existsSync(BUILT_LAST)) return false;
  const sources = ['src', 'lessons', 'locales', 'public'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
  );
  const builtMs = statSync(BUILT_LAST).mtimeMs;
  return [...sources, ...readdirSync('.').filter((name) => /config|package/.test(name))].every(
    (path) => statSync(path).mtimeMs <= builtMs,
  );
}

/** No step if `npm test` has just built it. */
export function buildSteps(): string[] {
  return isBuildCurrent() ? [] : ['node scripts/task.js build-for-tests'];
}
