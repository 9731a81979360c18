import type { Scope } from './scope.ts';

const STOPPED = Infinity;

/** The time since something last happened to each actor, in a form that can be charted. */
export class Stopwatches {
  private readonly state: { sinceMs: Float64Array; integralBefore: Float64Array };

  constructor(
    private readonly scope: Scope,
    count: number,
  ) {
    this.state = scope.state(() => ({
      sinceMs: new Float64Array(count).fill(STOPPED),
      integralBefore: new Float64Array(count),
    }));
  }

  /** `sinceMs` may be in the past. Infinity stops it. */
  restart(actor = 0, sinceMs = this.scope.nowMs): void {
    const integral = this.integral(actor);
    this.state.sinceMs[actor] = sinceMs;
    this.state.integralBefore[actor] = integral - this.triangle(actor);
  }

  stop(actor = 0): void {
    this.restart(actor, STOPPED);
  }

  isRunning(actor = 0): boolean {
    return this.state.sinceMs[actor] !== STOPPED;
  }

  /** Zero while it is stopped. */
  elapsedMs(actor = 0): number {
    return Math.max(0, this.scope.nowMs - this.state.sinceMs[actor]);
  }

  /** Under the curve of `elapsedMs`, which is a row of triangles. */
  integral(actor = 0): number {
    return this.state.integralBefore[actor] + this.triangle(actor);
  }

  private triangle(actor: number): number {
    const elapsedMs = this.elapsedMs(actor);
    return (elapsedMs * elapsedMs) / 2;
  }
}
