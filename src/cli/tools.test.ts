import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { TOOLS } from './tools.ts';

/** These run only inside the built command, which has their libraries in it. */
const BUNDLED = /^cli.(serve|tools)\.ts$/;

test('a course installs every package that the source imports', () => {
  const missing = readdirSync('src', { recursive: true })
    .filter((path) => /(?<!\.test)\.(ts|js|svelte)$/.test(path) && !BUNDLED.test(path))
    .flatMap((path) =>
      ts
        .preProcessFile(readFileSync(`src/${path}`, 'utf8'))
        .importedFiles.map(({ fileName }) => /^(@[^/]+\/)?\w[^/]*/.exec(fileName)?.[0])
        .filter((name) => name && !/:|^stampede$/.test(name) && !(name in TOOLS))
        .map((name) => `${name} in ${path}`),
    );
  expect(missing).toEqual([]);
});
