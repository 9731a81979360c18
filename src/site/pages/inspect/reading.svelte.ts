import { reportFailure } from '../../../figure/failure.ts';
import type { Report } from '../../../inspect/read.ts';
import { readInWorker } from '../../../worker/inspect-client.ts';

/** The latest file that was offered. An earlier one that is still being read is dropped. */
export class Reading {
  name = $state('');
  /** Only while it is being read. */
  percent = $state<number>();
  report = $state.raw<Report>();
  error = $state('');
  private controller?: AbortController;

  async read(file: Blob, name: string): Promise<void> {
    this.clear();
    const { signal } = (this.controller = new AbortController());
    this.name = name;
    this.percent = 0;
    let isOver = false;
    const onPercent = (percent: number): void => {
      // Progress comes by another channel than the answer, and may come after it.
      if (!isOver && !signal.aborted) this.percent = percent;
    };
    try {
      this.report = await readInWorker(file, onPercent, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.error = reportFailure(error);
    }
    isOver = true;
    this.percent = undefined;
  }

  clear(): void {
    this.controller?.abort();
    [this.percent, this.report, this.error] = [undefined, undefined, ''];
  }
}
