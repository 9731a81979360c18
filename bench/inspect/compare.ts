import { execFileSync } from 'node:child_process';
import { bundleForNode } from '../../src/course/build/bundle.ts';
import { writeDump } from '../browser/dumps.ts';

export async function measureDumps(): Promise<Record<string, number>> {
  const script = await bundleForNode('bench/inspect/measure.ts', '.cache/bench-inspect');
  const [small, large] = [await writeDump(5), await writeDump(50)].map((path) =>
    JSON.parse(execFileSync(process.execPath, ['--expose-gc', script, path], { encoding: 'utf8' })),
  );
  return {
    dumpTime50Vs5: large.cpuSeconds / small.cpuSeconds,
    dumpMemoryVsFile: large.liveMb / 50,
  };
}
