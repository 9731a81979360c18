import { median, range } from 'd3';
import { execFileSync } from 'node:child_process';
import { bundleForNode } from '../../src/course/build/bundle.ts';
import type { Contender, Timing } from './measure.ts';

const ROUNDS = 5;

export async function measurePolicies(): Promise<Record<string, number>> {
  const script = await bundleForNode('bench/policies/measure.ts', '.cache/bench-policies');
  const take = (contender: Contender): Timing =>
    JSON.parse(execFileSync(process.execPath, [script, contender], { encoding: 'utf8' }));
  const rounds = range(ROUNDS).map(() => ({ builtIn: take('built-in'), written: take('written') }));
  const [{ builtIn, written }] = rounds;
  if (builtIn.calls !== written.calls)
    throw new Error(`It made ${written.calls} calls in code, and ${builtIn.calls} built in.`);
  return {
    writtenPolicyVsBuiltIn: median(
      rounds,
      (round) => round.written.cpuSeconds / round.builtIn.cpuSeconds,
    )!,
  };
}
