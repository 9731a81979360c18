// What the tools show of the shop, held against what its run was given.
import { sum } from 'd3';
import { expect, test } from 'vitest';
import { clusters, consoleOn, shopAfter } from '../../../tests/support/console.ts';
import { answer } from './answer.ts';

const throttled = clusters.throttled();
const { cellsOf, linesOf, textOf } = consoleOn(throttled);

const countIn = (lines, name) =>
  sum(lines, (line) => Number(line.split(`${name}=`)[1]?.split(' ')[0]));
const shopPods = (cluster) => cluster.pods.filter(({ app }) => app === 'shop');
const cpuStatOf = (pod, cluster) =>
  Object.fromEntries(
    linesOf(`k exec ${pod.name} -- cat /sys/fs/cgroup/cpu.stat`, cluster)
      .map((line) => line.split(' '))
      .map(([name, value]) => [name, Number(value)]),
  );

test('its Deployment, its autoscaler and its endpoints agree with its pods', () => {
  expect(cellsOf('k get deploy shop')[1]).toEqual(['shop', '4/4', '4', '4', '9d3h']);
  // Each pod gets two requests of 100 ms a second, and has asked for 50m.
  const [, , targets] = cellsOf('k get hpa')[1];
  expect(Number(/^cpu: (\d+)%\/80%$/.exec(targets)[1]) / 400).toBeCloseTo(1, 0);
  const slice = "-l kubernetes.io/service-name=shop -o jsonpath='{..addresses[0]}'";
  expect(textOf(`k get endpointslices ${slice}`).split(' ').sort()).toEqual(
    textOf("k get po -l app=shop -o jsonpath='{..podIP}'").split(' ').sort(),
  );
  expect(textOf('k describe pod -l app=shop')).toMatch(
    /Limits:\s+cpu: +300m\s+Requests:\s+cpu: +50m/,
  );
});

test('its logs count every request that was served', () => {
  const served = countIn(linesOf('k logs -l app=shop --tail=-1'), 'served');
  // Eight a second, up to the last line at 110 s.
  expect(served / 880).toBeCloseTo(1, 1);
  expect(linesOf('k logs deploy/shop --tail=1')).toEqual([
    expect.stringMatching(/^Found 4 pods, using pod\/shop-\w{5}$/),
    expect.stringMatching(
      /^2019-11-12T07:41:50Z \w+ +requests served=\d+ queued=0 timed_out=\d+ rejected=0$/,
    ),
  ]);
});

test('under overload they count what waits and what timed out', () => {
  const lines = linesOf(
    'k logs -l app=shop --tail=1',
    shopAfter('61s', { at: ['0:buyers.clients.load=200'] }),
  );
  expect(countIn(lines, 'timed_out') / 2000).toBeCloseTo(1, 0);
  expect(countIn(lines, 'queued')).toBeGreaterThan(1000);
});

test('cpu.stat has the CPU of those requests, and is throttled only under a limit', () => {
  const stats = shopPods(throttled).map((pod) => cpuStatOf(pod));
  expect(sum(stats, (stat) => stat.usage_usec) / (120 * 8 * 100_000)).toBeCloseTo(1, 0);
  for (const stat of stats) {
    expect(stat.nr_throttled).toBeGreaterThan(stat.nr_periods / 2);
    expect(stat.nr_throttled).toBeLessThanOrEqual(stat.nr_periods);
    // A throttled period has spent all 30 ms of its quota, and no period spends more.
    expect(stat.usage_usec).toBeGreaterThanOrEqual(30_000 * stat.nr_throttled);
    expect(stat.usage_usec).toBeLessThanOrEqual(30_000 * (stat.nr_periods + 1));
  }
  const free = shopAfter('30s');
  expect(cpuStatOf(shopPods(free)[0], free)).toMatchObject({ nr_periods: 0, throttled_usec: 0 });
});

test('a pod that replaces another starts its counts afresh', () => {
  const cluster = shopAfter('65s', { at: ['1m:shop.deployment.killPod=0'] });
  const pod = shopPods(cluster).find(({ createdMs }) => createdMs === 60_000);
  expect(cpuStatOf(pod, cluster).usage_usec).toBeLessThanOrEqual(2000 * (65_000 - pod.startedMs));
  expect(linesOf(`k logs ${pod.name}`, cluster)).toEqual([
    '2019-11-12T07:41:02Z INFO  starting version=v1',
  ]);
});

test('pods that die of their queues say so, and so does their node', () => {
  const cluster = shopAfter('3m', {
    set: { 'shop.server.memoryLimit': '100Mi', 'shop.server.memoryPerRequest': '1Mi' },
    at: ['1m:buyers.clients.load=120'],
  });
  const pod = shopPods(cluster).find(({ state }) => state === 'back-off');
  expect(textOf(`k describe pod ${pod.name}`, cluster)).toMatch(
    /Last State: +Terminated\s+Reason: +OOMKilled/,
  );
  expect(textOf(`ssh node-${pod.node} dmesg`, cluster)).toMatch(
    /out of memory: Killed process \d+ \(shop\)/,
  );
  expect(answer(`k exec ${pod.name} -- cat /sys/fs/cgroup/cpu.stat`, cluster).lines).toEqual([
    'error: unable to upgrade connection: container not found ("shop")',
  ]);
});

test('a rollout has two ReplicaSets, and one that cannot finish says so', () => {
  const at = ['30s:shop.deployment.rollOut'];
  const cluster = shopAfter('31s', { at });
  expect(
    cellsOf('k get rs -l app=shop --sort-by=.metadata.creationTimestamp', cluster).map((row) =>
      row.slice(1),
    ),
  ).toEqual([
    ['DESIRED', 'CURRENT', 'READY', 'AGE'],
    ['3', '3', '3', '9d3h'],
    ['2', '2', '0', '1s'],
  ]);
  expect(linesOf('k rollout history deploy/shop | grep -c none', cluster)).toEqual(['2']);
  const stuck = shopAfter('11m', { at, set: { 'shop.pods.startDelay': '30m' } });
  expect(answer('k rollout status deploy/shop', stuck).lines).toEqual([
    'error: deployment "shop" exceeded its progress deadline',
  ]);
});
