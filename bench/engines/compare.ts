import { median } from 'd3';
import { execFileSync } from 'node:child_process';
import { bundleForNode } from '../../src/course/build/bundle.ts';
import { HOLD, MM1 } from './workloads.ts';

const ROUNDS = 7;
const CONTENDERS = ['stampede', 'bareHeap', 'simjs'] as const;
const EVENTS = { hold: HOLD.events, mm1: 2 * MM1.customers };

export interface Comparison {
  /** Millions of events per CPU second, by workload and then by contender. */
  rates: Record<string, Record<string, number>>;
  ratios: Record<string, number>;
}

export async function compareEngines(): Promise<Comparison> {
  const script = await bundleForNode('bench/engines/measure.ts', '.cache/bench');
  const comparison: Comparison = { rates: {}, ratios: {} };

  for (const [workload, events] of Object.entries(EVENTS)) {
    // Round by round, so that a busy spell on the machine falls on all three alike.
    const rounds: { result: number; cpuSeconds: number }[][] = Array.from({ length: ROUNDS }, () =>
      CONTENDERS.map((name) =>
        JSON.parse(execFileSync(process.execPath, [script, name, workload], { encoding: 'utf8' })),
      ),
    );
    const results = new Set(rounds.flat().map(({ result }) => result));
    if (results.size > 1)
      throw new Error(`The contenders disagree on ${workload}: ${[...results].join(', ')}`);

    const [stampede, bareHeap, simjs] = CONTENDERS.map(
      (_, index) => events / 1e6 / median(rounds, (round) => round[index].cpuSeconds)!,
    );
    comparison.rates[workload] = { stampede, bareHeap, simjs };
    comparison.ratios[`${workload}VsBareHeap`] = stampede / bareHeap;
    comparison.ratios[`${workload}VsSimjs`] = stampede / simjs;
  }
  return comparison;
}
