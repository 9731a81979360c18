// The package, packed and installed outside the checkout, and its `stampede serve` on loopback.
// src/cli/addresses.test.ts covers what it prints for a room.
// @module-tag slow
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { version } from '../package.json';

const folder = mkdtempSync(join(tmpdir(), 'stampede-package-'));
const command = join(folder, 'node_modules/.bin/stampede');
let server;
let greeting;
let root;

beforeAll(async () => {
  // `npm test` has built it already.
  const packed = execSync(`npm pack --silent --ignore-scripts --pack-destination "${folder}"`);
  execSync(`npm install --silent --offline --prefix . ./${String(packed).trim()}`, { cwd: folder });
  server = spawn(process.execPath, [command, 'serve', '--port', '0'], { cwd: folder });
  greeting = String(await once(server.stdout, 'data'));
  [root] = /http:\S+/.exec(greeting);
});
afterAll(() => {
  server?.kill();
  rmSync(folder, { recursive: true });
});

test('the installed command runs a scenario', () => {
  const { stdout } = spawnSync(process.execPath, [command, 'run', 'contention', '--json'], {
    cwd: folder,
  });
  expect(JSON.parse(stdout).summary.calls).toBeGreaterThanOrEqual(100);
});

const stampede = (...args) =>
  spawnSync(process.execPath, [command, ...args], { cwd: folder, encoding: 'utf8' });

test('it brings no other package with it', () => {
  const names = readdirSync(join(folder, 'node_modules'));
  expect(names.filter((name) => !name.startsWith('.'))).toEqual(['stampede']);
});

test('a new course depends on the tarball that it came from, or on --from', () => {
  const originOf = (name, ...flags) => {
    expect(stampede('init', name, ...flags).status).toBe(0);
    return JSON.parse(readFileSync(join(folder, name, 'package.json'))).dependencies.stampede;
  };
  expect(originOf('ours')).toBe(`file:${join(realpathSync(folder), `stampede-${version}.tgz`)}`);
  const url = 'git+https://example.org/stampede.git#v1.0.0';
  expect(originOf('theirs', '--from', url)).toBe(url);
});

test.each([
  ...['stampede', 'stampede@1', 'npm:stampede@1', '^1.0.0', 'latest'].map((spec) => [
    `init other --from ${spec}`,
    'on npm is not this one',
  ]),
  ['init other --from gone.tgz', 'There is no tarball'],
  ['init node_modules', 'is there already'],
  ['build', 'is not a course'],
])('stampede %s is refused', (line, message) => {
  expect(stampede(...line.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(existsSync(join(folder, 'other'))).toBe(false);
});

test('nothing that we publish would fetch the stranger’s package of our name', () => {
  const texts = ['docs', 'src', 'templates', 'lessons']
    .flatMap((name) => readdirSync(name, { recursive: true }).map((each) => join(name, each)))
    .filter((path) => /\.(md|ts|svelte|yml)$/.test(path));
  const fetching = /\b(npx|npm (i|install|exec|add)|dlx)( --?\w+)* stampede(?![-\w])/;
  expect(
    ['README.md', ...texts].filter((path) => fetching.test(readFileSync(path, 'utf8'))),
  ).toEqual([]);
});

test('it listens on loopback unless asked, and says how to serve a room', () => {
  expect(greeting).toMatch(/http:\/\/127\.0\.0\.1:\d+\/ on this machine only\. Add --host/);
});

test('it serves pages and their scripts', async () => {
  const page = await (await fetch(`${root}sandbox/`)).text();
  const [, script] = /<script type="module" src="([^"]+)"/.exec(page);
  const { status, headers } = await fetch(new URL(script, `${root}sandbox/`));
  expect([status, headers.get('content-type')]).toEqual([
    200,
    expect.stringContaining('javascript'),
  ]);
});

test('an address that was typed without its last slash gets one', async () => {
  expect((await fetch(`${root}embed/sandbox?theme=dark`)).url).toBe(
    `${root}embed/sandbox/?theme=dark`,
  );
});

test.each(['nothing/', '..%2fcli%2fstampede.js', '%'])('%s is not found', async (path) => {
  expect((await fetch(root + path)).status).toBe(404);
});

test('it compresses, and survives any range', async () => {
  const whole = await fetch(`${root}index.html`);
  expect(whole.headers.get('content-encoding')).toMatch(/gzip|br/);
  const text = await whole.text();
  const range = (bytes) => fetch(`${root}index.html`, { headers: { range: `bytes=${bytes}` } });
  expect(await (await range('2-8')).text()).toBe(text.slice(2, 9));
  for (const bytes of ['5-2', '999999999-']) expect((await range(bytes)).status).toBe(416);
  expect((await fetch(root)).status).toBe(200);
});

test.runIf(process.platform === 'linux')(
  'a download that is given up leaves no file open',
  async () => {
    for (let download = 0; download < 20; download++) {
      const stopper = new AbortController();
      const headers = { 'accept-encoding': download % 2 ? 'gzip' : 'identity' };
      await fetch(`${root}offline/stampede.course.html`, { signal: stopper.signal, headers });
      stopper.abort();
    }
    const files = `/proc/${server.pid}/fd`;
    const open = () =>
      readdirSync(files).filter((fd) => readlinkSync(join(files, fd)).endsWith('.html'));
    await expect.poll(open, { timeout: 30_000 }).toEqual([]);
  },
);

test('a port that is in use is named', () => {
  const { port } = new URL(root);
  const { status, stderr } = spawnSync(process.execPath, [command, 'serve', '--port', port], {
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([
    2,
    `stampede: Port ${port} is in use. Choose another with --port.\n`,
  ]);
});
