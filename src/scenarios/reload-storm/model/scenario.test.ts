import { expect, test } from 'vitest';
import { playerOf } from '../../../../tests/support/bundled.ts';
import { mean, peak, timesOf } from '../../../authoring/measures.ts';

const playback = await playerOf('reload-storm');
const play = (set, at = [], until = '40s') => playback({ set, at, until }).result();
const settled = { from: '10s' };
const reloadRate = (set) =>
  mean(play({ changesPerSecond: 20, ...set }), 'reloadsPerHostPerSecond', settled);
const oneHost = { hosts: 1, changesPerSecond: 0, reloadCost: '317ms', 'server.noticeDelay': '0' };

test('changes that outrun a 317 ms reload make about 3.2 a second, and the throttle makes 1', () => {
  expect(reloadRate({})).toBeCloseTo(1000 / 317, 1);
  expect(reloadRate({ minReloadInterval: '1s' })).toBeCloseTo(1, 2);
  expect(reloadRate({ minReloadInterval: '1s', metadataCpuLimit: '500m' })).toBeCloseTo(1, 1);
});

test.each(['1.1s', '2s'])('the throttle saves nothing when a reload takes %s', (reloadCost) => {
  const ratio = reloadRate({ reloadCost, minReloadInterval: '1s' }) / reloadRate({ reloadCost });
  expect(ratio).toBeCloseTo(1, 2);
});

test('a reload’s cost follows the cluster’s size unless it is set', () => {
  expect(reloadRate({ hosts: 24, changesPerSecond: 60 })).toBeCloseTo(2000 / 317, 1);
  expect(reloadRate({ hosts: 24, reloadCost: '317ms' })).toBeCloseTo(1000 / 317, 1);
});

test('half a core holds the metadata service to half a core', () => {
  const run = play({ changesPerSecond: 20, metadataCpuLimit: '500m', 'dns.cost': 0 });
  expect(mean(run, 'overheadCoresPerHost', settled)).toBeCloseTo(0.5, 1.7);
});

test('any number of changes during a reload cost one more, and DNS follows each new version', () => {
  const run = play(oneHost, ['1s:change', '1.1s:change', '1.15s:change', '1.2s:change']);
  expect(run.summary).toEqual({ changes: 4, reloadsPerHost: 2 });
  expect(timesOf(run, 'fetch')[1]).toBe(timesOf(run, 'reloaded')[0]);
  expect(timesOf(run, 'dns')).toHaveLength(2);
});

test('a throttle starts at once if it can, and otherwise on its grid', () => {
  const at = ['5s:change', '5.1s:change', '7s:changesPerSecond=50'];
  const fetchesMs = timesOf(play({ ...oneHost, minReloadInterval: '1s' }, at), 'fetch');
  expect(fetchesMs[0]).toBe(5000);
  fetchesMs
    .slice(5)
    .forEach((atMs, index) => expect(atMs - fetchesMs[index + 4]).toBeCloseTo(1000));
});

test('a debounce waits for a quiet interval, and the host grows staler until it has reloaded', () => {
  const at = [1, 1.8, 2.6, 3.4].map((second) => `${second}s:change`);
  const run = playback(
    { set: { ...oneHost, minReloadInterval: '1s', limiter: 'debounce' }, at, until: '6s' },
    10,
  ).result();
  expect(timesOf(run, 'fetch')).toEqual([4400]);
  expect(peak(run, 'staleSeconds')).toBeCloseTo((timesOf(run, 'reloaded')[0] - 1000) / 1000, 1);
  expect(peak(run, 'staleSeconds', { from: '5s' })).toBe(0);
});

test('the application slows only because it shares the cores', () => {
  const latency = (set) => mean(play(set), 'appLatencyMs', settled);
  expect(latency({}) / latency({ changesPerSecond: 0 })).toBeGreaterThan(1.5);
  expect(latency({ cores: 32 })).toBeCloseTo(100, -1);
});
