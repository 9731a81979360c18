// @module-tag slow
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { COMMAND } from '../scripts/dist.js';
import { dumpOf } from './support/dumps.ts';
import { paste, podWith, SHOP } from './support/files.ts';

const FILE = 'tests/fixtures/inspect/shop.yaml';
const stampede = (args, input) =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', input });
const inspect = (input, ...flags) => stampede(['inspect', '-', ...flags], input);
const PROGRAM = ['--startup-work', '2s', '--steady-load', '30m'];

test('--json has the fields that scripts rely on', () => {
  const { kind, containers } = JSON.parse(stampede(['inspect', FILE, '--json']).stdout);
  expect([kind, containers.length]).toEqual(['manifest', 3]);
  expect(containers[2]).toMatchObject({
    workload: 'report',
    name: 'render',
    init: false,
    cpuRequestMillis: 250,
    cpuLimitMillis: 250,
    liveness: null,
    readiness: null,
    startup: null,
  });
  expect(JSON.parse(inspect(dumpOf({ scopes: 5 }), '--json').stdout)).toMatchObject({
    kind: 'cadvisor',
    samples: 37,
    cgroups: 12,
    leakedScopes: 5,
  });
});

test('a simulation gives the fates, a fragment, and a link that holds no name', () => {
  const { stdout } = inspect(SHOP, '--container', 'checkout/api', ...PROGRAM);
  expect(stdout).toMatch(
    /periodSeconds=10\*.*full node:\s+The kubelet kills it.*startupProbe:.*rests on/s,
  );
  expect(stdout).not.toMatch(/safe/i);
  const [link] = /sandbox\/#\S+/.exec(stdout);
  expect(link).not.toMatch(/checkout|api|shop|healthz/);
  const run = stampede(['run', link, '--set', 'neighbourLoad=2', '--json']);
  expect(JSON.parse(run.stdout).summary.startupMs).toBeNull();
});

test('a sidecar, a pod’s limit and a fragment are shown as what they are', () => {
  const { stdout, stderr } = inspect(paste('pod-resources-and-sidecar.yaml'));
  expect(stdout).toMatch(/^migrate \(init\).*^proxy \(sidecar.*limit=250m \(the pod’s\)/ms);
  expect(stderr).toMatch(/^Line 6: .*share that CPU limit/);
  expect(inspect(paste('container-fragment.yaml')).stdout).toMatch(/^api: line 1\n/);
});

test('it takes bare seconds, and a load above one core', () => {
  const flags = ['--startup-work', '2.5', '--steady-load', '1.5', '--json'];
  const { program, nodes } = JSON.parse(
    inspect(podWith('resources: { requests: { cpu: 2 } }'), ...flags).stdout,
  );
  expect(program).toMatchObject({ startupWorkMs: 2500, steadyCores: 1.5 });
  expect(nodes.full.worst.end).toBe('survives');
});

test('a dump’s link opens at its count', () => {
  const [link] = /sandbox\/#\S+/.exec(inspect(dumpOf({ scopes: 500 })).stdout);
  const run = stampede(['run', link, '--set', 'podsPerMinute=0', '--until', '1m', '--json']);
  expect(JSON.parse(run.stdout).summary.leakedAtEnd).toBe(500);
});

test.each([[[]], [['--json']], [['--csv']], [PROGRAM], [['--container', 'x']]])(
  'no control character of a file reaches the terminal, with %j',
  (flags) => {
    const name = '"a\\e[2J\\u009b\\u202e"';
    const pod = podWith(`${name}: 1\nlivenessProbe: { exec: { command: [${name}] } }`);
    const { stdout, stderr } = inspect(pod.replace('name: c', `name: ${name}`), ...flags);
    expect(stdout + stderr).toContain('a\\u001b[2J\\u009b\\u202e');
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  },
);

test.each([
  [['absent.yaml'], /no such file/],
  [['tests'], /it is a folder/],
  [[], /Name a file/],
  [['package.json'], /Line 1: .*not the start of/],
  [[FILE, ...PROGRAM], /takes one container.*shop\/Deployment\/checkout\/api/],
  [[FILE, '--startup-work', '2s'], /needs both/],
  [[FILE, ...PROGRAM, '--cgroups', '2'], /--cgroups is v1 or v2, not "2"/],
  [
    [FILE, '--startup-work', '2s', '--steady-load', '300'],
    /--steady-load must be .* to 96, not "300"/,
  ],
])('inspect %j is refused in one line', (args, message) => {
  const { status, stdout, stderr } = stampede(['inspect', ...args]);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([
    2,
    '',
    [expect.stringMatching(message)],
  ]);
});
