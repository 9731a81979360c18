import { median } from 'd3';
import { execFileSync } from 'node:child_process';
import { bundleForNode } from '../../src/course/build/bundle.ts';
import type { Measurement } from './measure.ts';

const ROUNDS = 3;
const NAMES: Measurement[] = ['probesRate', 'webernetesRate', 'leakWeekSeconds'];

export async function measureNode(): Promise<Record<Measurement, number>> {
  const script = await bundleForNode('bench/node/measure.ts', '.cache/bench-node');
  const rounds = Array.from({ length: ROUNDS }, () =>
    NAMES.map((name) =>
      Number(execFileSync(process.execPath, [script, name], { encoding: 'utf8' })),
    ),
  );
  const medians = NAMES.map((name, index) => [name, median(rounds, (round) => round[index])]);
  return Object.fromEntries(medians);
}

export async function measureGossip(): Promise<Record<string, number>> {
  const script = await bundleForNode('bench/node/gossip.ts', '.cache/bench-gossip');
  return JSON.parse(execFileSync(process.execPath, [script], { encoding: 'utf8' }));
}
