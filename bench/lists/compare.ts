import { median, range } from 'd3';
import { execFileSync } from 'node:child_process';
import { bundleForNode } from '../../src/course/build/bundle.ts';
import type { Storm } from './measure.ts';

const ROUNDS = 3;
const MEMORY_TARGET_MB = 300;

export async function measureLists(): Promise<Record<string, number>> {
  const script = await bundleForNode('bench/lists/measure.ts', '.cache/bench-lists');
  const storm = (nodes: number): Storm =>
    JSON.parse(execFileSync(process.execPath, [script, String(nodes)], { encoding: 'utf8' }));
  const rounds = range(ROUNDS).map(() => ({ half: storm(5000), whole: storm(10_000) }));
  return {
    listStormVsRealTime: median(rounds, ({ half }) => half.rate)!,
    listStormMemoryVsTarget: median(rounds, ({ half }) => half.peakMb / MEMORY_TARGET_MB)!,
    listStormTime10000Vs5000: median(rounds, ({ half, whole }) => half.rate / whole.rate)!,
  };
}
