// The page's side of an inspection. Each has a worker to itself, so that cancelling can end it.
import { proxy, wrap, type Remote } from 'comlink';
import type { Report } from '../inspect/read.ts';
import type { Setup } from '../inspect/survival/setup.ts';
import type { SurvivalReport } from '../inspect/survival/report.ts';
import type { Host } from './host.ts';
import { WORKER_DID_NOT_LOAD } from './missing-code.ts';
import { spawnWorker } from './spawn.ts';

async function ask<Answer>(
  question: (host: Remote<Host>) => Promise<Answer>,
  signal: AbortSignal,
): Promise<Answer> {
  const worker = spawnWorker();
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        reject(
          new Error(
            event.message ? 'The worker failed, or ran out of memory.' : WORKER_DID_NOT_LOAD,
          ),
        );
      });
      question(wrap<Host>(worker)).then(resolve, reject);
    });
  } finally {
    worker.terminate();
  }
}

export const readInWorker = (
  file: Blob,
  onPercent: (percent: number) => void,
  signal: AbortSignal,
): Promise<Report> => ask<Report>((host) => host.readFile(file, proxy(onPercent)), signal);

export const reportInWorker = (setup: Setup, signal: AbortSignal): Promise<SurvivalReport> =>
  ask((host) => host.reportSurvival(setup), signal);
