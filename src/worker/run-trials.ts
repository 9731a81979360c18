import type { HostApi, TrialRequest, TrialResult } from './protocol.ts';

/** Short, because a figure that is playing may be waiting for the same worker. */
const SLICE_MS = 12;

/**
 * Hands the trials to the workers in order, and reports each as it ends. Every trial is a whole
 * run on one worker, so their number cannot change a result. What it throws has the `run` that failed.
 */
export async function runTrials(
  trials: Omit<TrialRequest, 'sliceMs'>[],
  workers: Pick<HostApi, 'trial'>[],
  signal: AbortSignal,
  report: (index: number, result: TrialResult) => void,
): Promise<void> {
  let next = 0;
  let hasFailed = false;
  const shouldContinue = (): boolean => !signal.aborted && !hasFailed;

  async function keepBusy(worker: Pick<HostApi, 'trial'>): Promise<void> {
    while (next < trials.length && shouldContinue()) {
      const index = next++;
      let result: TrialResult | undefined;
      while (!result && shouldContinue())
        result = await worker.trial({ ...trials[index], sliceMs: SLICE_MS }).catch((error) => {
          throw Object.assign(error, { run: trials[index].run });
        });
      if (result && shouldContinue()) report(index, result);
    }
  }
  try {
    await Promise.all(workers.map(keepBusy));
  } catch (error) {
    hasFailed = true;
    throw error;
  }
}
