import { median, range } from 'd3';
import { execFileSync } from 'node:child_process';
import { bundleForNode } from '../../src/course/build/bundle.ts';
import type { Measurements } from './measure.ts';

const ROUNDS = 5;
const LATENCY_TOLERANCE = 0.03;

export async function measureService(): Promise<Record<string, number>> {
  const script = await bundleForNode('bench/service/measure.ts', '.cache/bench-service');
  const take = <Name extends keyof Measurements>(
    name: Name,
  ): Awaited<ReturnType<Measurements[Name]>> =>
    JSON.parse(execFileSync(process.execPath, ['--expose-gc', script, name], { encoding: 'utf8' }));
  const rounds = range(ROUNDS).map(() => ({ ours: take('stampede'), theirs: take('simjs') }));
  const [{ ours, theirs }] = rounds;
  if (Math.abs(ours.meanLatencyMs / theirs.meanLatencyMs - 1) > LATENCY_TOLERANCE)
    throw new Error(
      `The mean latency is ${ours.meanLatencyMs} ms, and ${theirs.meanLatencyMs} in simjs.`,
    );
  return {
    serviceVsRealTime: median(rounds, (round) => round.ours.rate)!,
    serviceVsSimjs: median(rounds, (round) => round.ours.rate / round.theirs.rate)!,
    overloadMemory20Vs2: take('overloadMemory'),
  };
}
