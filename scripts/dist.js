// Plain JavaScript, as tests/support/serve.js loads it.
import { existsSync } from 'node:fs';

export const FORKS_TESTED_DIST = '.cache/tested';

/** The build that the tests look at. See tested-course.ts. */
export const DIST = existsSync(FORKS_TESTED_DIST) ? FORKS_TESTED_DIST : 'dist';
export const COMMAND = `${DIST}/cli/stampede.js`;

export const PSEUDO_LOCALE_SITE = '.cache/pseudo-locale';
