// Two Deployments with different probes, on three nodes of the whole cluster, as the console sees them.
import { describe, expect, test } from 'vitest';
import { deploymentNamed } from '../src/model.ts';
import { answer } from '../src/on-call/console/answer.ts';
import { clusterFrame } from '../src/scenarios/cluster/model/frame-of.ts';
import { parts } from '../src/scenarios/cluster/model/parts.ts';
import cluster from '../src/scenarios/cluster/model/scenario.ts';
import { playerOfOwn } from './support/scenarios.ts';

const play = playerOfOwn({
  parts: [...parts, ...deploymentNamed('cart'), ...deploymentNamed('search')],
  frame: clusterFrame,
  shortNames: cluster.shortNames,
  defaults: {
    ...cluster.defaults,
    'nodes.count': '3',
    // At its usual requests a node has 90m to spare.
    'neighbours.request': '100m',
    'cart.deployment.replicas': '3',
    'cart.container.cpuRequest': '100m',
    'cart.container.baseMemory': '200Mi',
    'cart.container.memoryLimit': '256Mi',
    'cart.liveness.enabled': 'true',
    'cart.liveness.period': '5s',
    'search.deployment.replicas': '6',
    'search.container.cpuRequest': '100m',
    'search.container.baseMemory': '100Mi',
    'search.readiness.enabled': 'true',
    'search.readiness.period': '2s',
  },
});

function consoleAfter(until, at, set = {}) {
  const run = play({ until, at, set });
  const { tools } = run.frame('tools').closeUp;
  const lines = (command) => answer(command, tools).lines;
  const podsOf = (app) =>
    lines(`kubectl get pods -o wide | grep ^${app}-`)
      .map((line) => line.split(/ {2,}/))
      .map(([name, ready, status, restarts, , , node]) => ({
        name,
        node,
        says: `${node} ${ready} ${status} ${parseInt(restarts)}`,
      }))
      .sort((a, b) => a.says.localeCompare(b.says));
  const said = (app) => podsOf(app).map(({ says }) => says);
  return { lines, podsOf, said, summary: run.result().summary };
}

describe('after one pod is OOM-killed and one node stops', () => {
  const { lines, podsOf, said, summary } = consoleAfter('4m', [
    '1m:cart.container.allocate@1=100Mi',
    '2m:kill@2',
  ]);
  const described = (app, index) =>
    lines(`kubectl describe pod ${podsOf(app)[index].name}`).join('\n');

  test('that pod alone has restarted, and that node’s pods alone are unready', () => {
    expect(said('cart')).toEqual([
      'node-0 1/1 Running 0',
      'node-1 1/1 Running 1',
      'node-2 1/1 Running 0',
    ]);
    expect(said('search')).toEqual(
      ['node-0 1/1 Running 0', 'node-1 1/1 Running 0', 'node-2 1/1 Running 0'].flatMap((row) => [
        row,
        row,
      ]),
    );
    // No kubelet is left to report on them, so it is their condition that tells.
    const unready = lines(
      `kubectl get pods -l 'app in (cart,search)' -o 'custom-columns=N:.spec.nodeName,R:.status.conditions[?(@.type=="Ready")].status' | awk '/False/ {print $1}'`,
    );
    expect(unready).toEqual(Array(3).fill('node-2'));
    expect(summary).toMatchObject({
      'cart.oomKills': 1,
      'search.oomKills': 0,
      oomKills: 0,
      restarts: 0,
    });
  });

  test('it says why', () => {
    expect(described('cart', 1)).toMatch(
      /Last State: +Terminated\s+Reason: +OOMKilled\s+Exit Code: +137/,
    );
    expect(described('cart', 1)).toMatch(/Limits:\s+memory: +256Mi/);
    expect(described('cart', 0)).not.toContain('OOMKilled');
  });

  test('each Deployment has its own probe', () => {
    expect(described('cart', 0)).toMatch(/Liveness: .* period=5s/);
    expect(described('cart', 0)).not.toContain('Readiness');
    expect(described('search', 0)).toMatch(/Readiness: .* period=2s/);
    expect(described('search', 0)).not.toContain('Liveness');
  });

  test('the node’s own tools see the same pods', () => {
    const names = ['cart', 'search']
      .flatMap(podsOf)
      .filter(({ node }) => node === 'node-1')
      .map(({ name }) => name);
    const listed = lines('kubectl describe node node-1 | grep -E "cart|search"');
    expect(listed.map((line) => line.trim().split(/ +/)[1]).sort()).toEqual(names.sort());
    expect(lines('ssh node-1 top | grep -c -E "cart|search"')).toEqual(['3']);
    expect(lines(`kubectl top pod ${podsOf('cart')[1].name} --no-headers`)[0]).toMatch(
      / 6\dm +200Mi$/,
    );
    expect(lines('kubectl top pods | grep -c ^search')).toEqual(['4']);
  });
});

test('a pod whose request no node has room for is not placed', () => {
  const { said } = consoleAfter('1m', [], { 'neighbours.request': '700m' });
  expect(said('cart')).toEqual([]);
});

test('a pod that cannot fit in its limit goes into CrashLoopBackOff', () => {
  const { said } = consoleAfter('4m', [], { 'cart.container.baseMemory': '300Mi' });
  for (const says of said('cart')) expect(says).toMatch(/0\/1 CrashLoopBackOff [4-6]$/);
});

test('a node that runs out of memory kills the pod with the highest score, and no other', () => {
  const { said, summary } = consoleAfter('2m', [
    '1m:cart.container.memoryLimit=0',
    '1m:cart.container.allocate@0=5Gi',
  ]);
  expect(said('cart')[0]).toBe('node-0 1/1 Running 1');
  expect(summary).toMatchObject({ systemOomKills: 1, 'cart.oomKills': 1, 'search.oomKills': 0 });
});

test('a pod with no memory limit is not spared for having equal CPU request and limit', () => {
  const set = { 'search.container.cpuLimit': '100m', 'search.deployment.replicas': 3 };
  const { summary } = consoleAfter('2m', ['1m:search.container.allocate@0=7Gi'], set);
  expect(summary).toMatchObject({ systemOomKills: 1, 'cart.oomKills': 0, 'search.oomKills': 1 });
});

test('new pods avoid a node with no kubelet, and one with MemoryPressure', () => {
  const at = ['10s:stop-kubelets@0', '10s:systemd.age@1=90500', '1m:cart.deployment.replicas=6'];
  const nodes = consoleAfter('61s', at)
    .podsOf('cart')
    .map(({ node }) => node.at(-1));
  expect(nodes.join('')).toBe('012222');
});

test('a failing probe kills its own workload’s pods, and leaves the other’s', () => {
  const hang = ['cart', 'search'].map((app) => `1m:${app}.container.hang@0`);
  const { said } = consoleAfter('2m', hang);
  expect(said('cart')[0]).toBe('node-0 1/1 Running 1');
  expect(said('search').slice(0, 3)).toEqual([
    'node-0 0/1 Running 0',
    'node-0 0/1 Running 0',
    'node-1 1/1 Running 0',
  ]);
});

test('pods come and go', () => {
  const names = (at) =>
    consoleAfter('2m', at)
      .podsOf('search')
      .map(({ name }) => name);
  const before = names([]);
  const kept = (at) =>
    names(at)
      .map((name) => before.includes(name))
      .sort();
  expect(kept(['1m:search.restarts.deletePods@1'])).toEqual([false, false, true, true, true, true]);
  expect(kept(['1m:search.deployment.replicas=2'])).toEqual([true, true]);
  const grown = consoleAfter('2m', [
    '30s:search.deployment.replicas=0',
    '1m:search.deployment.replicas=9',
  ]);
  expect(grown.said('search').join()).toBe(
    [0, 1, 2].flatMap((node) => Array(3).fill(`node-${node} 1/1 Running 0`)).join(),
  );
});

test('a node that reboots restarts all that is on it', () => {
  const { said } = consoleAfter('4m', ['1m:reboot@1']);
  expect(
    [...said('cart'), ...said('search'), ...said('web')].filter((says) => !says.endsWith(' 0')),
  ).toEqual(Array(1 + 2 + 12).fill('node-1 1/1 Running 1'));
});

test('a rewind brings the table back', () => {
  const at = [
    '20s:search.restarts.deletePods',
    '40s:cart.container.allocate=1Gi',
    '50s:search.deployment.replicas=1',
    '70s:reboot@0',
  ];
  const rewound = play(
    { until: '3m', at },
    { keyframeBudgetBytes: 5e7, keyframeSpacingEvents: 50 },
  );
  rewound.seek(95_000);
  const straight = play({ until: '95s', at });
  expect(rewound.digest()).toBe(straight.digest());
  expect(rewound.frame('tools')).toEqual(straight.frame('tools'));
});
