// The page's side of an inspection. Each has a worker to itself, so that cancelling can end it.
import { proxy, wrap, type Remote } from 'comlink';
import type { Report } from '../inspect/read.ts';
import type { Setup } from '../inspect/survival/setup.ts';
import type { Survey } from '../inspect/survival/survey.ts';
import type { Host } from './host.ts';
import type { Inspector } from './inspector.ts';
import { spawnWorker } from './spawn.ts';

async function ask<Answer>(
  question: (inspector: Remote<Inspector>) => Promise<Answer>,
  signal: AbortSignal,
): Promise<Answer> {
  const worker = spawnWorker();
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        reject(new Error('The worker could not load, or ran out of memory.'));
      });
      wrap<Host>(worker).inspector().then(question).then(resolve, reject);
    });
  } finally {
    worker.terminate();
  }
}

export const readInWorker = (
  file: Blob,
  onPercent: (percent: number) => void,
  signal: AbortSignal,
): Promise<Report> => ask<Report>((inspector) => inspector.read(file, proxy(onPercent)), signal);

export const surveyInWorker = (setup: Setup, signal: AbortSignal): Promise<Survey> =>
  ask((inspector) => inspector.survey(setup), signal);
