import { describe, expect, test } from 'vitest';
import { dumpOf } from '../../../tests/support/dumps.ts';
import { paste, read, WRAPPINGS } from '../../../tests/support/files.ts';
import { loadModel } from '../../worker/registry.ts';
import { readReport } from '../read.ts';
import { findingOf } from './finding.ts';
import { nodeRunOf } from './node-run.ts';

const DUMP = dumpOf({ scopes: 5 });
const SCOPE = `/system.slice/run-r${'a'.repeat(32)}.scope`;
const listed = (mounts, paths) =>
  mounts.flatMap((mount) => paths.map((path) => `${mount}${path}\n`)).join('');
const PATHS = ['', '/system.slice', '/system.slice/cron.service', SCOPE];
const LISTING = listed(['/sys/fs/cgroup'], PATHS);

test.each(['old', 'new', 'both'])('counts a dump with %s labels', async (labels) => {
  expect(await read(dumpOf({ scopes: 5, labels }))).toEqual({
    kind: 'cadvisor',
    samples: 37,
    unnamedSamples: 33,
    cgroups: 12,
    leakedScopes: 5,
    byKind: { leaked: 5, container: 1, pod: 1, service: 1, slice: 4, other: 0 },
    labels,
    notes: [],
  });
});

describe.each(Object.entries({ dump: DUMP, listing: LISTING }))('a %s reads alike', (_, text) => {
  test.each(Object.keys(WRAPPINGS))('with %s', async (name) => {
    expect(await read(WRAPPINGS[name](text), 7)).toEqual(await read(text));
  });
});

test('empty names are no leak, and a newer kubelet cannot rule one out', async () => {
  const { headline, details, blindSpot } = findingOf(await read(dumpOf({ labels: 'new' })));
  expect(headline).toMatch(/^No leaked/);
  expect(details[1]).toMatch(/^82% .* no sign of a leak/);
  expect(blindSpot).toMatch(/from 1\.15 on.*cannot rule a leak out/);
});

test('the systemd driver’s scopes are containers, and only an id is an id', async () => {
  const pod = '/kubepods.slice/kubepods-pod11111111_2222_3333_4444_555555555555.slice';
  const ids = [
    pod,
    `${pod}/cri-containerd-${'b'.repeat(64)}.scope`,
    '/init.scope',
    '/a-run-b.scope',
    '/run-a.mount',
    `${SCOPE}/child`,
  ];
  const decoys = `container_x{boot_id="${SCOPE}",note="a,id=\\"${SCOPE}\\"} 1"} NaN\n`;
  expect(
    await read(ids.map((id) => `container_x{id="${id}",} +Inf\n`).join('') + decoys),
  ).toMatchObject({
    samples: 7,
    byKind: { leaked: 0, container: 1, pod: 1, service: 3, slice: 0, other: 1 },
  });
});

test.each([
  [
    'under each v1 controller',
    listed(
      ['cpu,cpuacct', 'memory', 'systemd'].map((name) => `/sys/fs/cgroup/${name}`),
      PATHS,
    ),
  ],
  ['from a debugging pod', listed(['/host/sys/fs/cgroup'], PATHS)],
  ['from inside the mount', listed(['.'], PATHS)],
  ['with their files', LISTING + listed([`/sys/fs/cgroup${SCOPE}`], ['/tasks', '/memory.stat'])],
])('counts listed cgroups once, %s', async (_, text) => {
  expect(await read(text)).toEqual(await read(LISTING));
  expect(await read(text)).toMatchObject({ kind: 'listing', cgroups: 4, leakedScopes: 1 });
});

test.each([
  ['inside a label', DUMP.slice(0, -60), /^Line 43: The dump is cut off/],
  ['before the value', DUMP.slice(0, -23), /^Line 43: The dump is cut off/],
  ['inside the timestamp', DUMP.slice(0, -4), /^Line 43: The dump is cut off/],
  ['inside a comment', `${DUMP}# HELP contai`, /^Line 44: The dump is cut off/],
  ['at its start', DUMP.slice(30), /^Line 1: This is not a sample/],
  ['in a fence', WRAPPINGS['a fence'](`${DUMP.slice(0, -60)}\n`), /^Line 44: The dump is cut off/],
])('refuses a dump that is cut off %s', async (_, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('refuses other metrics, a stray line and an endless line', async () => {
  await expect(read('# TYPE go_threads gauge\ngo_threads 9\n')).rejects.toThrow(
    /no container_ sample has an id/,
  );
  await expect(read(`${LISTING}/etc/passwd\n`)).rejects.toThrow(/^Line 5: .*not a cgroup/);
  await expect(read(DUMP + 'a'.repeat(200_000))).rejects.toThrow(/^Line 44: It is longer/);
});

test('refuses over 200 MB from its opening, and a pipe when it gets there', async () => {
  const chunk = Buffer.from(`# ${'x'.repeat(99_000)}\n`);
  let chunks = 0;
  function* endless() {
    yield Buffer.from(DUMP);
    for (; ; chunks++) yield chunk;
  }
  await expect(readReport({ chunks: endless(), sizeBytes: 201e6 })).rejects.toThrow(/200 MB/);
  expect(chunks).toBe(0);
  await expect(readReport({ chunks: endless() })).rejects.toThrow(/200 MB/);
});

test('notes a second dump, an early end, and what find could not open', async () => {
  expect((await read(DUMP + DUMP)).notes).toEqual([
    expect.stringMatching(/^Line 44: Another dump/),
  ]);
  expect((await read('container_cpu{id="/"} 1')).notes[0]).toMatch(/stops early/);
  expect((await read(`find: ‘a’: Permission denied\n${LISTING}`)).notes[0]).toMatch(
    /may be missing/,
  );
});

test('the simulation opens at the count, or says why not', async () => {
  const { description } = await loadModel('cgroup-leak');
  const report = await read(DUMP);
  expect(nodeRunOf(report, description)).toMatchObject({
    set: { leakedAtStart: '5', 'apps.pods': '1' },
    rangeErrors: [],
  });
  expect(nodeRunOf({ ...report, leakedScopes: 200_001 }, description)).toEqual({
    rangeErrors: [expect.stringMatching(/is 200,001, and the simulation takes .* to 200,000/)],
  });
});

test('leftover pod cgroups are told from leaked scopes, and from a full node', async () => {
  const slice = (_, index) =>
    `/kubepods.slice/kubepods-pod${String(index).padStart(32, '0')}.slice`;
  const headlineFor = async (length) =>
    findingOf(await read(listed(['/sys/fs/cgroup'], Array.from({ length }, slice)))).headline;
  expect(await headlineFor(250)).toBe('No leaked scopes in this file');
  expect(await headlineFor(1200)).toBe('1,200 pod cgroups, and no leaked scopes');
});

test('colour codes that have lost their escape character hide no scope', async () => {
  const coloured = paste('colour-codes.txt');
  expect(await read(coloured.replaceAll('\x1b', ''))).toEqual(await read(coloured));
});
