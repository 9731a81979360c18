// A change does what its control says.
import { expect, test } from 'vitest';
import { playerOf } from '../../../../tests/support/bundled.ts';

const cluster = await playerOf('cluster');
const play = (nodes, at, until) => cluster({ set: { nodes, gossip: 'none' }, at, until });

test('a share that was stopped before a join is the share that is restarted after it', () => {
  const stopped = ['10s:stop-kubelets@20%', '20s:join=8'];
  const withoutKubelet = (at) =>
    play(20, at, '1m')
      .frame('tools')
      .closeUp.tools.nodes.filter(({ hasKubelet }) => !hasKubelet);
  expect(withoutKubelet(stopped)).toHaveLength(4);
  expect(withoutKubelet([...stopped, '40s:restart-kubelets@20%'])).toEqual([]);
});

test.each([
  ['kill@10%', 5],
  ['kill@10%=2', 2],
  ['kill@3', 1],
  ['kill', 1],
])('%s kills %i of 48', (action, killed) => {
  expect(
    play(48, [`1s:${action}`], '20s')
      .result()
      .series.nodesUp.at(-1),
  ).toBe(48 - killed);
});

test.each([
  [['1s:1', '2s:2', '3s:1', '4s:1.5'], '30s', 1],
  [['1s:1', '10s:6'], '35s', 4],
  [['1s:1', '5s:0', '10s:1'], '1m', 1],
  [['1s:6', '5s:0'], '1m', 1],
])('editing the rate of a rollout reboots no node of itself: %j', (rates, until, reboots) => {
  const at = rates.map((rate) => rate.replace(':', ':rollout.nodesPerMinute='));
  expect(play(10, at, until).result().summary.reboots).toBe(reboots);
});
