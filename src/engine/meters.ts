// A metric is a running total that only the model changes. The recorder reads it at the end of each
// bucket and divides the rise by the bucket's length, so recording never disturbs a run.

/** A metric's integral from time 0 until now, in its unit times milliseconds. */
export type IntegralReader = () => number;

/** Things that happen, charted as a rate per second. */
export class Counter {
  constructor(private readonly state: { total: number }) {}

  get total(): number {
    return this.state.total;
  }

  add(count = 1): void {
    this.state.total += count;
  }

  integral(): number {
    return this.state.total * 1000;
  }

  /** @deprecated The released name of `integral`. */
  area(): number {
    return this.integral();
  }
}

/** A metric's value at this instant, beside its mean in each bucket. */
export interface Reading {
  readonly value: number;
  /** The highest value in the bucket so far. Absent for one that changes between events. */
  readonly peak?: number;
  startBucket?(): void;
}

/** For a value that is worked out when it is asked for. */
export function readingOf(read: () => number): Reading {
  return {
    get value() {
      return read();
    },
  };
}

export function scaled(gauge: Reading, factor: () => number): Reading {
  return {
    get value() {
      return gauge.value * factor();
    },
    get peak() {
      return gauge.peak === undefined ? undefined : gauge.peak * factor();
    },
    startBucket: () => gauge.startBucket?.(),
  };
}

/** An amount that holds until it is changed, charted as its mean over time. */
export class Gauge implements Reading {
  // Not in the state, which must not depend on the buckets. A rewind always lands where one starts.
  private highestHeld = -Infinity;

  constructor(
    private readonly clock: { nowMs: number },
    private readonly state: { value: number; sinceMs: number; integralBefore: number },
  ) {}

  get value(): number {
    return this.state.value;
  }

  get peak(): number {
    return Math.max(this.highestHeld, this.state.value);
  }

  startBucket(): void {
    this.highestHeld = -Infinity;
  }

  set(value: number): void {
    // A value that lasted no time was only a step on the way to the next.
    if (this.clock.nowMs > this.state.sinceMs) this.highestHeld = this.peak;
    this.state.integralBefore = this.integral();
    this.state.sinceMs = this.clock.nowMs;
    this.state.value = value;
  }

  add(change: number): void {
    this.set(this.state.value + change);
  }

  integral(): number {
    const { integralBefore, value, sinceMs } = this.state;
    return integralBefore + value * (this.clock.nowMs - sinceMs);
  }

  /** @deprecated The released name of `integral`. */
  area(): number {
    return this.integral();
  }
}
