import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { packages } from '../../package-lock.json';
import { TOOLS } from './tools.ts';

/** It runs only inside the built command, which has its libraries in it. */
const BUNDLED = /^cli.serve\.ts$/;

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

test('it gets each at the version that these tests run on', () => {
  for (const [name, version] of Object.entries(TOOLS))
    expect(version, name).toBe(packages[`node_modules/${name}`].version);
});
