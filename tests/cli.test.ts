// The built command, as a user runs it. `npm test` builds it first.
// @module-tag slow
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync } from 'node:fs';
import { csvParse, mean, median, sum } from 'd3';
import { expect, test, vi } from 'vitest';
import { COMMAND } from '../scripts/dist.js';

const stampede = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });
const SMALL = ['heartbeats', '--set', 'nodes=40', '--until', '11m'];
const json = (...args) => JSON.parse(stampede('run', ...args, '--json').stdout);

test('a sweep’s rows hold the numbers of its runs, one by one and over seeds', () => {
  const sweep = (...flags) => stampede('run', 'contention', '--sweep', 'clients=5,30', ...flags);
  const single = sweep('--sweep', 'backoffCap=50ms,2s');
  expect(single.stderr).toBe('');
  const rows = csvParse(single.stdout);
  expect(rows.map((row) => `${row.clients} ${row.backoffCap}`)).toEqual([
    '5 50ms',
    '5 2s',
    '30 50ms',
    '30 2s',
  ]);
  const { summary } = json('contention', '--set', 'clients=30', '--set', 'backoffCap=50ms');
  expect(rows[2]).toMatchObject({
    calls: `${summary.calls}`,
    completionMs: `${summary.completionMs}`,
  });
  expect(rows[2].writesPerSecond / ((1000 * summary.calls) / summary.completionMs)).toBeCloseTo(
    1,
    4,
  );

  const [, row] = JSON.parse(sweep('--runs', '3', '--json').stdout).rows;
  const each = [0, 1, 2].map((seed) =>
    json('contention', '--set', 'clients=30', '--seed', `stampede/${seed}`),
  );
  expect(row).toMatchObject(json('contention', '--set', 'clients=30', '--runs', '3').summary);
  expect(row['calls.median']).toBe(median(each, (run) => run.summary.calls));
});

test('runs that end at different times are averaged to the end of the longest', () => {
  const { series, summary } = json('contention', '--set', 'clients=20', '--runs', '4');
  expect(series.timeMs.at(-1)).toBeGreaterThan(summary.completionMs);
  expect(sum(series.writesPerSecond) / 4).toBeCloseTo(summary.calls, 6);
});

test('a default that follows another parameter is resolved, and a link keeps one that was set', () => {
  const storm = (...flags) => json('reload-storm', '--until', '2s', '--set', 'hosts=96', ...flags);
  expect(storm().params.reloadCost).toBe('634ms');
  expect(storm('--set', 'reloadCost=634ms').digest).toBe(storm().digest);
  expect(json(storm('--set', 'reloadCost=317ms').link).params.reloadCost).toBe('317ms');
});

test('list and describe name the scenarios and all that they offer', () => {
  expect(stampede('list').stdout).toMatch(/heartbeats +Kubelets report/);
  const { stdout } = stampede('describe', 'heartbeats');
  for (const text of [
    'nodes=5000',
    'joinWindow=1m',
    'statusRule=fixed',
    'leases=true',
    'restart-kubelets',
    'change-status',
    'statusWritesPerSecond',
    'leaseWritesPerSecond',
  ]) {
    expect(stdout).toContain(text);
  }
});

test('a run prints a readable summary', () => {
  expect(stampede('run', ...SMALL)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/Status writes +\d+\n/),
  });
});

test('the JSON has exact buckets, every parameter as text, and the whole log', () => {
  const report = json(...SMALL, '--every', '4m', '--at', '90s:restart-kubelets@10%');
  expect(Object.keys(report)).toEqual([
    'scenario',
    'seed',
    'params',
    'link',
    'digest',
    'summary',
    'series',
    'log',
  ]);
  expect(report.params).toMatchObject({
    nodes: '40',
    joinWindow: '1m',
    leases: 'true',
    'api.idleLoad': '8500m',
  });
  expect(report.series.timeMs).toEqual([240_000, 480_000, 660_000]);
  const writes = sum(
    [240, 240, 180],
    (seconds, bucket) => seconds * report.series.statusWritesPerSecond[bucket],
  );
  expect(writes).toBeCloseTo(report.summary.statusWrites, 2);
  expect(report.log).toContainEqual({
    timeMs: 90_000,
    kind: 'action',
    text: 'Restart kubelets on 10% of nodes.',
  });
});

test('the digest is the same by link, by full URL, by its own params and for any bucket', () => {
  const at = ['--at', '2m:statusRule@3=jittered', '--at', '2m:restart-kubelets', '--seed', 'a b&c'];
  const { digest, link, params } = json(...SMALL, ...at);
  const sets = Object.entries(params).flatMap(([name, value]) => ['--set', `${name}=${value}`]);
  expect(link).toMatch(/^sandbox\/#/);
  expect(json(link).digest).toBe(digest);
  expect(json(`https://example.com/course/${link}`, '--every', '7s').digest).toBe(digest);
  expect(json(...SMALL, ...at, ...sets).digest).toBe(digest);
  expect(json(link, '--seed', 'other').digest).not.toBe(digest);
});

test('--runs gives the mean of its runs, and counts those that had each value', () => {
  const args = [...SMALL, '--seed', 's'];
  const singles = [0, 1, 2].map((index) => json(...SMALL, '--seed', `s/${index}`));
  const report = json(...args, '--runs', '3');
  expect(report).toMatchObject({
    digest: singles[0].digest,
    link: singles[0].link,
    log: singles[0].log,
  });
  expect(report.summary.leaseWrites).toBeCloseTo(
    mean(singles, ({ summary }) => summary.leaseWrites),
  );
  expect(report.series.apiCpuPercent[1]).toBeCloseTo(
    mean(singles, ({ series }) => series.apiCpuPercent[1]),
  );
  expect(report.series.timeMs).toEqual(singles[0].series.timeMs);
  expect(report.summary.firstUnknownMs).toBeNull();
  expect(report.counts).toMatchObject({ leaseWrites: 3, firstUnknownMs: 0 });
});

test('a lesson’s figure is run by its name, and flags add to it', () => {
  const { scenario, params } = json('jitter/joining-together', '--set', 'leases=false');
  expect([scenario, params.nodes, params.leases]).toEqual(['heartbeats', '200', 'false']);
});

test('the CSV is the series', () => {
  const rows = csvParse(stampede('run', ...SMALL, '--csv').stdout);
  const { series } = json(...SMALL);
  expect(rows.columns).toEqual(Object.keys(series));
  expect(rows.map((row) => Number(row.apiCpuPercent))).toEqual(series.apiCpuPercent);
});

test.each([
  ['walk', 'Choose from: list, describe, run'],
  ['run', 'Name a scenario or a link'],
  ['run heartbeat', 'Did you mean "heartbeats"?'],
  ['run jiter/offset', 'Did you mean "jitter"?'],
  ['run jitter/ofset', 'Did you mean "offset"?'],
  ['describe constructor', 'no scenario "constructor"'],
  ['run heartbeats extra', 'one argument too many'],
  ['run heartbeats --untl 5m', 'Did you mean "--until"?'],
  ['run heartbeats --until --json', '--until needs a value'],
  ['run heartbeats --set nodes', 'written name=value'],
  ['run heartbeats --set nodes=many', 'a whole number from 1 to 15000'],
  ['run heartbeats --every 0', '--every must be a duration'],
  ['run heartbeats --every 1ms', 'must be 2ms or more'],
  ['run heartbeats --runs 0', '--runs must be a whole number'],
  ['run contention --sweep clients', 'written name=a,b,c'],
  ['run contention --sweep client=1,2', 'Did you mean "clients"?'],
  ['run contention --sweep clients=1,,2', 'one comma between each two'],
  ['run contention --sweep clients=1,x', 'clients must be a whole number'],
  ['run contention --sweep clients=1 --set row.clients=2', 'both set and swept'],
  ['run contention --sweep clients=1 --sweep row.clients=2', 'swept twice'],
  ['run contention --sweep clients=1,2 --runs 100000', 'can have 100,000 runs, not 200,000'],
  ['run contention --sweep clients=1,2 --every 1s', 'takes no --every'],
  ['run heartbeats --sweep nodes=9,2 --at 1s:stop-kubelets@5', 'aims at no node'],
  ['run heartbeats --json --csv', 'one of --json and --csv'],
  ['run sandbox/#run=heartbeats&see', 'cut short'],
  ['serve --port 99999', '--port must be a whole number'],
  ['serve --host=', 'needs an address'],
  ['serve site', 'one argument too many'],
])('"stampede %s" prints one message and exits with 2', (line, message) => {
  const { status, stdout, stderr } = stampede(...line.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});

test('a game’s link is called one', () => {
  expect(stampede('run', 'lessons/on-call/#seed=4')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('a link to a game'),
  });
});

test.runIf(existsSync('/dev/full'))('a full disk gets one line', () => {
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  expect(spawnSync(process.execPath, [COMMAND, 'list'], { stdio, encoding: 'utf8' })).toMatchObject(
    {
      status: 1,
      stderr: 'stampede: The output could not be written: the disk is full.\n',
    },
  );
});

test.runIf(process.platform === 'linux')(
  'a terminal sees the progress of a sweep, and Ctrl-C keeps its finished rows',
  async () => {
    // `script` gives it a terminal. The second row would take hours.
    const sweep = 'run heartbeats --until 30d --sweep nodes=1,5000';
    const child = spawn('script', [
      '-qec',
      `exec "${process.execPath}" ${COMMAND} ${sweep}`,
      '/dev/null',
    ]);
    let output = '';
    child.stdout.on('data', (chunk) => (output += chunk));
    await vi.waitUntil(() => output.includes('1 of 2 runs'), { timeout: 120_000 });
    child.stdin.write('\x03');
    expect((await once(child, 'close'))[0]).toBe(130);
    expect(output).toMatch(/Stopped with 1 row finished, and 1 to go.*nodes,runs,.*\n1,1,\d+/s);
  },
);
