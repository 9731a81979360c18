import { median, range } from 'd3';
import { execFileSync } from 'node:child_process';
import { bundleForNode } from '../../src/course/build/bundle.ts';
import type { Cost } from './measure.ts';

const ROUNDS = 3;
const SIZES = [30, 100, 300];
const MEASURED_SECONDS = 600;
const CASES = {
  'cluster, no gossip': ['cluster', { gossip: 'none', spareNodes: 0 }],
  'cluster, memberlist': ['cluster', { gossip: 'memberlist', spareNodes: 0 }],
  'cluster, mesh': ['cluster', { gossip: 'mesh', spareNodes: 0 }],
  'mesh alone': ['mesh', {}],
} as const;

/** The API server grows with the cluster, or a large one would not be at rest. */
const apiFor = (nodes: number): object => ({ 'api.cores': Math.ceil(nodes / 12) });

export async function measureCluster(): Promise<{
  costs: Record<string, Cost & { speed: number }>;
  ratios: Record<string, number>;
}> {
  const script = await bundleForNode('bench/cluster/measure.ts', '.cache/bench-cluster');

  function costOf(scenario: string, set: object): Cost & { speed: number } {
    const rounds = range(ROUNDS).map((): Cost =>
      JSON.parse(
        execFileSync(process.execPath, [script, scenario, JSON.stringify(set)], {
          encoding: 'utf8',
        }),
      ),
    );
    const [cpuSeconds, stateMb, peakMb] = (['cpuSeconds', 'stateMb', 'peakMb'] as const).map(
      (key) => median(rounds, (round) => round[key])!,
    );
    return { speed: MEASURED_SECONDS / cpuSeconds, cpuSeconds, stateMb, peakMb };
  }

  const costs = Object.fromEntries(
    Object.entries(CASES).flatMap(([name, [scenario, set]]) =>
      SIZES.map((nodes) => {
        const api = scenario === 'cluster' && apiFor(nodes);
        return [`${name}, ${nodes}`, costOf(scenario, { ...set, ...api, nodes })];
      }),
    ),
  );
  costs['cluster, memberlist, 1000'] = costOf('cluster', {
    ...CASES['cluster, memberlist'][1],
    ...apiFor(1000),
    nodes: 1000,
  });
  const growth = (name: string, key: keyof Cost): number =>
    costs[`${name}, 300`][key] / costs[`${name}, 30`][key];
  const overParts = (key: keyof Cost): number =>
    costs['cluster, mesh, 300'][key] /
    (costs['cluster, no gossip, 300'][key] + costs['mesh alone, 300'][key]);
  return {
    costs,
    ratios: {
      clusterVsRealTime: costs['cluster, mesh, 100'].speed,
      cluster1000VsRealTime: costs['cluster, memberlist, 1000'].speed,
      clusterTime300Vs30: growth('cluster, no gossip', 'cpuSeconds'),
      clusterState300Vs30: growth('cluster, no gossip', 'stateMb'),
      clusterTimeVsItsParts: overParts('cpuSeconds'),
      clusterStateVsItsParts: overParts('stateMb'),
    },
  };
}
