import type { IntegralReader } from './meters.ts';

export interface OccupancyState {
  share: number;
  /** For each metric, how it stood when the share last changed. */
  before: Record<string, { integral: number; readIntegral: number }>;
}

/**
 * Parts make room for every actor that there can ever be, and add their metrics up over all of it.
 * This divides them by how much of that room was in use at each time.
 */
export class Occupancy {
  private readonly readers = new Map<string, IntegralReader>();

  constructor(private readonly state: OccupancyState) {}

  get share(): number {
    return this.state.share;
  }

  /** At time 0 there is nothing to keep, which spares a read of every metric for each first pod. */
  set(share: number, nowMs: number): void {
    for (const [metric, read] of nowMs > 0 ? this.readers : []) {
      const readIntegral = read();
      this.state.before[metric] = { integral: this.corrected(metric, readIntegral), readIntegral };
    }
    this.state.share = share;
  }

  correct(metric: string, read: IntegralReader): IntegralReader {
    this.readers.set(metric, read);
    return () => this.corrected(metric, read());
  }

  private corrected(metric: string, readIntegral: number): number {
    const before = this.state.before[metric] ?? { integral: 0, readIntegral: 0 };
    return before.integral + (readIntegral - before.readIntegral) / this.state.share;
  }
}
