// Times full jitter on `contention`, built in or written in code, in a process of its own.
import { range } from 'd3';
import { Playback } from '../../src/run/playback.ts';
import { resolveRun } from '../../src/run/run-spec.ts';
import { loadModel } from '../../src/worker/registry.ts';
import { cpuSecondsOf } from '../cpu-time.ts';

const CLIENTS = 300;
const RUNS = 30;
const SETTINGS = {
  'built-in': { backoff: 'full-jitter' },
  written: {
    'backoff.code':
      'export default ({ attempt, random }) => random() * Math.min(2000, 5 * 2 ** attempt);',
  },
};
export type Contender = keyof typeof SETTINGS;
export interface Timing {
  cpuSeconds: number;
  calls: number;
}

const set = { clients: CLIENTS, ...SETTINGS[process.argv[2] as Contender] };
const run = resolveRun({ set }, (await loadModel('contention')).description);
const model = await loadModel('contention', [run]);

function countCalls(): number {
  let calls = 0;
  for (const seed of range(RUNS)) {
    const playback = new Playback(model, { ...run, seed: `${seed}` });
    playback.seek(run.untilMs);
    calls += playback.result().summary.calls!;
  }
  return calls;
}

// Once to warm up.
const calls = countCalls();
console.log(JSON.stringify({ calls, cpuSeconds: await cpuSecondsOf(countCalls) }));
