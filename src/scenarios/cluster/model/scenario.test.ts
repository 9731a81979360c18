import { describe, expect, test } from 'vitest';
import { playerOf } from '../../../../tests/support/bundled.ts';
import { mean, peak } from '../../../authoring/measures.ts';

const playback = await playerOf('cluster');
const play = ({ set, ...spec }) => playback({ until: '5m', ...spec, set: { nodes: 8, ...set } });
const nodesOf = (spec) => play(spec).frame().nodes;
const total = (cpu) => Object.values(cpu).reduce((a, b) => a + b);

describe.each(['mesh', 'memberlist', 'none'])('with gossip=%s', (gossip) => {
  test('a cluster at rest is healthy', () => {
    const { summary } = play({ set: { gossip }, until: '12m' }).result();
    expect(summary).toMatchObject({ restarts: 0, peakUnknownNodes: 0, firstPageMs: null });
  });

  test('a node that reboots comes back to all of its parts', () => {
    const spec = { set: { gossip, 'power.downtime': '90s' }, at: ['1m:reboot@2'] };
    expect(nodesOf({ ...spec, until: '2m' })[2]).toMatchObject({ condition: 'rebooting' });
    const back = play({ ...spec, until: '8m' });
    expect(back.frame().nodes[2]).toMatchObject({ condition: 'Ready', calico: 'ready' });
    if (gossip === 'memberlist') expect(back.frame().nodes[2].cpu.gossip).toBeGreaterThan(0);
    if (gossip === 'mesh') expect(back.result().summary.links).toBe((8 * 7) / 2);
  });
});

test('every part on a node shares the same cores, and their use adds up to the node’s', () => {
  const run = play({
    set: {
      gossip: 'memberlist',
      'container.cpuRequest': '250m',
      'neighbours.load': 2,
      'neighbours.swing': 0,
      'server.changesPerSecond': 5,
    },
  });
  for (const { cpu } of run.frame().nodes) {
    expect(total(cpu)).toBeCloseTo(2, 3);
    for (const user of ['app', 'neighbours', 'kubelet', 'gossip', 'metadata', 'dns']) {
      expect(cpu[user], user).toBeGreaterThan(0);
    }
  }
});

test.each([
  ['@5', 1],
  ['@50%', 4],
  ['', 8],
])('a fault aimed with "%s" hits %i of 8 nodes', (aim, count) => {
  const nodes = nodesOf({ at: [`1m:systemd.age${aim}=5000`], until: '2m' });
  expect(nodes.filter(({ leakedScopes }) => leakedScopes >= 5000)).toHaveLength(count);
});

test('what happens to no node in particular cannot be aimed', () => {
  expect(() => play({ at: ['1m:api.outage@3=1m'] })).toThrow('holds for the whole cluster');
});

test('no more nodes can join than there are spare machines', () => {
  expect(nodesOf({ set: { spareNodes: 4 }, at: ['1m:join=4'] })).toHaveLength(12);
  expect(() => play({ set: { spareNodes: 4 }, at: ['1m:join=5'] })).toThrow('spareNodes is 4');
});

test('a mean over the nodes leaves out the spare machines and the dead', () => {
  const cpuOf = (spec) => mean(play(spec).result(), 'kubeletCores', { from: '3m' });
  const usual = cpuOf({ set: { spareNodes: 0 } });
  expect(cpuOf({ set: { spareNodes: 100 } }) / usual).toBeCloseTo(1, 1);
  expect(cpuOf({ at: ['1m:kill=4'] }) / usual).toBeCloseTo(1, 1);
});

test('a stopped API server does no work, and a small cluster rides out its return', () => {
  const result = play({ at: ['1m:api.outage=2m'], until: '6m' }).result();
  const during = { from: '70s', to: '3m' };
  expect(peak(result, 'apiCpuPercent', during)).toBe(0);
  expect(peak(result, 'leaseWritesPerSecond', during)).toBe(0);
  expect(mean(result, 'leaseWritesPerSecond', { from: '4m' })).toBeCloseTo(0.8, 1);
  expect(result.summary.peakUnknownNodes).toBe(0);
});

test.each(['probes@3', 'cgroups@3', 'metadata@3', 'gossip', 'api', 'database', 'tools'])(
  'a closer look at %s shows that alone, and changes nothing',
  (focus) => {
    const run = play({ until: '1m' });
    const before = run.digest();
    expect(Object.keys(run.frame(focus).closeUp)).toEqual([focus.split('@')[0]]);
    expect(run.digest()).toBe(before);
  },
);
