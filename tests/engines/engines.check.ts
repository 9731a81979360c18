// `npm run test:engines` runs this, after a build.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DIST } from '../../scripts/dist.js';
import { bundle } from '../../src/course/build/bundle.ts';
import { serveFolder } from '../support/serve.js';
import { DRIVERS } from './drivers.ts';
import { inspectExample, playFirstFigure, until } from './in-page.js';

const FOLDER = '.cache/engines';
const LESSONS = readdirSync(`${DIST}/site/lessons`).filter((slug) =>
  existsSync(`lessons/${slug}/figures.ts`),
);

let site, harness, inNode;

beforeAll(async () => {
  await bundle({
    publicDir: false,
    build: {
      outDir: FOLDER,
      emptyOutDir: true,
      modulePreload: false,
      lib: {
        entry: 'tests/engines/digests.ts',
        formats: ['iife'],
        name: 'digests',
        fileName: () => 'digests.js',
      },
    },
  });
  writeFileSync(
    `${FOLDER}/index.html`,
    '<!doctype html><meta charset="utf-8"><script src="digests.js"></script>',
  );
  const script = `await import('./${FOLDER}/digests.js'); console.log(JSON.stringify(await stampedeDigests()))`;
  inNode = JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
  [site, harness] = [await serveFolder(`${DIST}/site`), await serveFolder(FOLDER)];
});

afterAll(() => [site, harness].forEach((server) => server?.close()));

describe.concurrent.each(Object.keys(DRIVERS))('%s', (name) => {
  let browser;
  beforeAll(async () => void (browser = await DRIVERS[name]()));
  afterAll(() => browser?.close());

  async function visit(path, work) {
    await browser.open(site.url + path);
    return browser.run(`(async () => { ${until}; return (${work})(); })()`);
  }

  test.sequential('every scenario and figure has the digest that it has in Node', async () => {
    await browser.open(harness.url);
    expect(Object.keys(inNode)).toEqual(expect.arrayContaining(['heartbeats', 'cluster']));
    expect(await browser.run('stampedeDigests()')).toEqual(inNode);
  });

  test.sequential.each([
    ...LESSONS.map((slug) => `lessons/${slug}/`),
    `offline/${LESSONS[0]}.html`,
  ])('%s plays', async (path) => {
    expect(await visit(path, playFirstFigure)).toEqual({ errors: [], fitsWidth: true });
    const picture = Buffer.from(await browser.screenshot(), 'base64');
    writeFileSync(`${FOLDER}/${name}-${path.replaceAll('/', '-')}.png`, picture);
  });

  test.sequential('inspect reads a manifest and runs it', async () => {
    expect(await visit('inspect/', inspectExample)).toEqual(['Not killed, in the model', 'Killed']);
  });
});
