// Some settings make work arrive faster than it is done, and it then piles up for as long as the run lasts.
import { InputError } from '../base/errors.ts';
import { sizeInBytes } from '../engine/plain-data.ts';
import type { SimulationState } from '../engine/runtime.ts';
import { formatClock } from '../base/units.ts';

const MAX_STATE_BYTES = 500e6;
const FEWEST_EVENTS_BETWEEN_CHECKS = 500_000;
/** Measuring a state takes about as long as one event for each of this many bytes. */
const BYTES_PER_EVENT = 100;

/** Measures a run's state now and then, and refuses to go on once it is too large. */
export class SizeLimit {
  private nextEvent = FEWEST_EVENTS_BETWEEN_CHECKS;

  constructor(private readonly maxBytes = MAX_STATE_BYTES) {}

  /** Returns the count of events at which to call it again. */
  check({ kernel, parts }: SimulationState): number {
    if (kernel.eventCount < this.nextEvent) return this.nextEvent;
    const sizes = Object.entries(parts).map(([key, state]) => ({ key, bytes: sizeInBytes(state) }));
    const bytes = sizes.reduce((total, each) => total + each.bytes, sizeInBytes(kernel));
    if (bytes > this.maxBytes) {
      const { key } = sizes.reduce((a, b) => (b.bytes > a.bytes ? b : a));
      throw new InputError(
        `By ${formatClock(kernel.nowMs)} this run holds more than the ${this.maxBytes / 1e6} MB allowed, as work is piling up in the part "${key.split('/')[0]}". End it before then, or give it fewer nodes or cheaper work.`,
      );
    }
    this.nextEvent =
      kernel.eventCount +
      Math.max(FEWEST_EVENTS_BETWEEN_CHECKS, Math.ceil(bytes / BYTES_PER_EVENT));
    return this.nextEvent;
  }
}
