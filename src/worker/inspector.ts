// The worker's side of the inspect page. A file comes here and goes nowhere else.
import { InputError } from '../base/errors.ts';
import { readReport, type Report } from '../inspect/read.ts';
import { PROBES_SCENARIO, type Setup } from '../inspect/survival/setup.ts';
import type { SurvivalReport } from '../inspect/survival/report.ts';
import { loadModel } from './registry.ts';

const CHUNK_BYTES = 1 << 20;

/** Slices, as not every browser can iterate over a stream, and some read ahead without limit. */
async function* chunksOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    const bytes = await file
      .slice(start, start + CHUNK_BYTES)
      .arrayBuffer()
      .catch(() =>
        Promise.reject(new InputError('It could not be read. Is it a folder, or has it changed?')),
      );
    yield new Uint8Array(bytes);
  }
}

export function readFile(file: Blob, onPercent: (percent: number) => void): Promise<Report> {
  let told = 0;
  function onProgress(share: number): void {
    const percent = Math.floor(100 * share);
    if (percent > told) onPercent((told = percent));
  }
  return readReport({ chunks: chunksOf(file), sizeBytes: file.size, onProgress });
}

export async function reportSurvival(setup: Setup): Promise<SurvivalReport> {
  const { simulateSurvival } = await import('../inspect/survival/simulate.ts');
  return simulateSurvival(await loadModel(PROBES_SCENARIO), setup);
}
