import { wrap, type Remote } from 'comlink';
import { isMissingCode, WORKER_DID_NOT_LOAD } from './missing-code.ts';
import type { HostApi } from './protocol.ts';
import { spawnWorker } from './spawn.ts';

const MAX_WORKERS = 4;
// A worker that the browser kills for its memory raises no event. It only stops answering.
const SILENCE_LIMIT_MS = 20_000;

/** One worker. After any failure it is ended, and the next call starts a fresh one. */
class PooledWorker {
  private live?: { worker: Worker; api: Remote<HostApi> };
  // Comlink's calls never settle once their worker is gone, so they are rejected from here.
  private readonly waiting = new Set<(error: unknown) => void>();

  call<Answer>(ask: (api: Remote<HostApi>) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const live = (this.live ??= this.start());
      const fail = (error: unknown): void => {
        if (this.live === live) this.end(error);
      };
      const watchdog = setTimeout(fail, SILENCE_LIMIT_MS, new Error('It no longer answers.'));
      this.waiting.add(reject);
      ask(live.api)
        // A worker that lacks one model, or has refused one run, can go on with the others.
        .then(resolve, (error) =>
          isMissingCode(error) || error?.name === 'InputError' ? reject(error) : fail(error),
        )
        .finally(() => {
          clearTimeout(watchdog);
          this.waiting.delete(reject);
        });
    });
  }

  private start(): { worker: Worker; api: Remote<HostApi> } {
    const worker = spawnWorker();
    worker.addEventListener('error', (event) => {
      // The figure reports it, so the console need not.
      event.preventDefault();
      if (this.live?.worker === worker) this.end(new Error(event.message || WORKER_DID_NOT_LOAD));
    });
    return { worker, api: wrap<HostApi>(worker) };
  }

  private end(error: unknown): void {
    this.live?.worker.terminate();
    this.live = undefined;
    for (const reject of this.waiting) reject(error);
    this.waiting.clear();
  }
}

const pool: PooledWorker[] = [];
let viewers = 0;

export interface Connection extends HostApi {
  viewer: number;
}

/** One core is left for the page. */
const poolSize = (): number =>
  Math.max(1, Math.min(MAX_WORKERS, (navigator.hardwareConcurrency || 2) - 1));

function workerAt(index: number): HostApi {
  const worker = (pool[index] ??= new PooledWorker());
  return {
    show: (request) => worker.call((api) => api.show(request)),
    trial: (request) => worker.call((api) => api.trial(request)),
    measureReality: (lesson) => worker.call((api) => api.measureReality(lesson)),
    series: (request) => worker.call((api) => api.series(request)),
  };
}

/** Connects a figure to a worker. All the figures on a page share a small pool. */
export function connect(): Connection {
  const viewer = viewers++;
  return { viewer, ...workerAt(viewer % poolSize()) };
}

export function allWorkers(): HostApi[] {
  return Array.from({ length: poolSize() }, (_, index) => workerAt(index));
}
