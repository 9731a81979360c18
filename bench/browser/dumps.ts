// Reading a leaking node's dump on the inspect page, at two sizes.
import { median } from 'd3';
import { mkdir, writeFile } from 'node:fs/promises';
import { dumpOf } from '../../tests/support/dumps.ts';
import type { Open } from './site.ts';

const FOLDER = '.cache/bench-dumps';
const ROUNDS = 3;
/** As in the real incident, each cgroup has about 43 lines. */
const METRICS = 43;
const SCOPES_PER_MB = 135;

export async function writeDump(megabytes: number): Promise<string> {
  const path = `${FOLDER}/${megabytes}.txt`;
  await mkdir(FOLDER, { recursive: true });
  await writeFile(path, dumpOf({ scopes: megabytes * SCOPES_PER_MB, metrics: METRICS }));
  return path;
}

async function readOnce(open: Open, path: string): Promise<Record<string, number>> {
  const page = await open('inspect/');
  await page.getByRole('button', { name: 'Copy' }).first().waitFor();
  const watcher = await page.evaluateHandle(() => ({
    result: new Promise<Record<string, number>>((resolve) => {
      addEventListener(
        'change',
        async () => {
          const startMs = performance.now();
          let [lastMs, longestFrameMs] = [startMs, 0];
          const percents = new Set<number | undefined>();
          while (!document.getElementById('result')) {
            longestFrameMs = Math.max(longestFrameMs, performance.now() - lastMs);
            lastMs = performance.now();
            percents.add(document.querySelector('progress')?.value);
            await new Promise(requestAnimationFrame);
          }
          resolve({ readMs: lastMs - startMs, longestFrameMs, progressSteps: percents.size });
        },
        { capture: true },
      );
    }),
  }));
  await page.setInputFiles('[type=file]', path);
  const result = await watcher.evaluate(({ result }) => result);
  await page.close();
  return result;
}

export async function timeDumps(open: Open): Promise<Record<string, Record<string, number>>> {
  const table: Record<string, Record<string, number>> = {};
  for (const megabytes of [5, 50]) {
    const path = await writeDump(megabytes);
    const rounds: Record<string, number>[] = [];
    while (rounds.length < ROUNDS) rounds.push(await readOnce(open, path));
    table[`${megabytes} MB`] = Object.fromEntries(
      Object.keys(rounds[0]).map((name) => [name, median(rounds, (round) => round[name])!]),
    );
  }
  return table;
}
