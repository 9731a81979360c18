// A replicated service among all the other parts, where their troubles become its own.
import { expect, test } from 'vitest';
import * as model from '../src/model.ts';
import { answer } from '../src/on-call/console/answer.ts';
import { clusterFrame } from '../src/scenarios/cluster/model/frame-of.ts';
import { parts } from '../src/scenarios/cluster/model/parts.ts';
import cluster from '../src/scenarios/cluster/model/scenario.ts';
import { playerOfOwn } from './support/scenarios.ts';

const shop = model.systemParts({
  services: ['shop'],
  links: [{ name: 'buyers', from: 'buyers', to: 'shop' }],
  isNamed: true,
});
const defaults = { 'nodes.count': '4', 'buyers.clients.load': '20' };

const small = {
  'cluster.shop': 'true',
  'neighbours.request': '100m',
  'shop.deployment.replicas': '3',
  'shop.server.cpuRequest': '100m',
  'shop.server.requestCost': '10ms',
};

const play = playerOfOwn({
  parts,
  frame: clusterFrame,
  shortNames: cluster.shortNames,
  defaults: { ...cluster.defaults, ...defaults, ...small },
});
const podsIn = (run) =>
  answer('kubectl get pods -o wide | grep ^shop-', run.frame('tools').closeUp.tools).lines;

test('it serves, is scaled and is rolled out, and the console sees its pods', () => {
  const set = { 'shop.autoscaler.enabled': true, 'shop.autoscaler.targetCpuPercent': 45 };
  const run = play({ set, until: '3m', at: ['2m:shop.deployment.rollOut'] });
  const result = run.result();
  expect(model.mean(result, 'buyers.goodputPerSecond')).toBeGreaterThan(18);
  // 20 requests of 10 ms are 200m, which is 45% of between four and five requests of 100m.
  expect(podsIn(run)).toHaveLength(5);
  expect(result.summary['shop.rolledOutMs']).toBeGreaterThan(120_000);
});

test('its pod leaves a node that the cluster has lost', () => {
  function seenAt(until) {
    const run = play({ until, at: ['10s:kill@0'] });
    const [ready] = answer(
      "kubectl get deploy shop --no-headers | awk '{print $2}'",
      run.frame('tools').closeUp.tools,
    ).lines;
    const lost = podsIn(run).find((line) => line.endsWith('node-0'));
    return [ready, ...lost.split(/ +/).slice(1, 3)];
  }
  expect(seenAt('3m')).toEqual(['2/3', '1/1', 'Running']);
  expect(seenAt('7m')).toEqual(['3/3', '1/1', 'Terminating']);
});

test('a rewind brings back its logs, and the API server’s', () => {
  const set = { 'cluster.lists': true, 'shop.server.cpuLimit': '200m' };
  const at = ['10s:operator.rollOut', '20s:shop.deployment.rollOut', '40s:servers.restart'];
  const rewound = play(
    { set, until: '2m', at: [...at, '80s:shop.deployment.rollOut', '90s:servers.restart'] },
    { keyframeBudgetBytes: 5e7, keyframeSpacingEvents: 500 },
  );
  rewound.seek(65_000);
  const { tools } = rewound.frame('tools').closeUp;
  expect(tools.controlPlane.servers[0].exits).toHaveLength(1);
  expect(tools).toEqual(play({ set, until: '65s', at }).frame('tools').closeUp.tools);
});

test('it runs on the parts that the guide says it needs', () => {
  const { heartbeats, nodeCpu, nodeMemory, nodeTable, podTable } = model;
  const run = playerOfOwn({
    parts: [nodeTable, nodeCpu, nodeMemory, podTable, ...heartbeats.parts, ...shop],
    frame: () => () => ({}),
    defaults,
  })({ until: '2m' });
  expect(model.mean(run.result(), 'buyers.goodputPerSecond', { from: '1m' })).toBeGreaterThan(18);
});
