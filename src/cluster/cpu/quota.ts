// CFS bandwidth control, after Linux's kernel/sched/fair.c.
import type { Scope } from '../../engine/scope.ts';
import { Signal } from '../../engine/signal.ts';
import type { Timers } from '../../engine/timers.ts';
import type { Scheduler } from './entity.ts';
import { Flow } from './flow.ts';

/** Above the clock's rounding in a run of months. */
const NEGLIGIBLE_MS = 1e-4;

/**
 * As nr_periods and nr_throttled in cpu.stat. We count no period without work. Linux counts one after
 * each busy stretch, so its throttled share is lower than ours.
 */
export interface PeriodCounts {
  active: number;
  throttled: number;
}

/**
 * A cgroup's limit. Steady work is simply held to it. While there is a job, the cgroup runs freely
 * until the period's quota is spent and then stops, because that is what the job's owner feels.
 */
export class Quota {
  /** After each grant to a cgroup that has a limit. */
  readonly granted = new Signal<[node: number]>();
  private readonly state: { limitCores: Float64Array; periodEndMs: Float64Array };
  /** As they stood when the current period began. */
  private readonly before: Record<keyof PeriodCounts | 'throttledMs', Float64Array>;
  private readonly spent: Flow;
  private readonly throttled: Flow;
  private readonly turn: Timers;
  /** For the node that was last asked about. */
  private isMetered = false;

  constructor(
    private readonly scope: Scope,
    scheduler: Scheduler,
    readonly periodMs: number,
  ) {
    const { nodes } = scheduler;
    const phases = scope.random('phase');
    this.state = scope.state(() => ({
      limitCores: new Float64Array(nodes).fill(Infinity),
      // The periods are the cgroup's own, and begin whether or not it has work.
      periodEndMs: Float64Array.from({ length: nodes }, () =>
        Math.floor(phases.between(0, this.periodMs)),
      ),
    }));
    const column = (): Float64Array => new Float64Array(nodes);
    this.before = scope.state(
      () => ({ active: column(), throttled: column(), throttledMs: column() }),
      'periods',
    );
    this.spent = new Flow(scope, 'spent', nodes);
    this.throttled = new Flow(scope, 'throttled', nodes);
    this.turn = scope.timers('turn', nodes, (node) => scheduler.reshare(node));
  }

  limitCores(node: number): number {
    return this.state.limitCores[node];
  }

  setLimit(node: number, cores: number): void {
    this.countPeriods(node, 0);
    this.state.limitCores[node] = cores;
    this.spent.set(node, 0, 0);
    this.throttled.set(node, 0);
    this.turn.cancel(node);
  }

  /** How long the cgroup has had work and no quota. */
  throttledMs(node: number): number {
    return this.throttled.total(node);
  }

  isThrottled(node: number): boolean {
    return this.throttled.rate(node) > 0;
  }

  /** Of the periods that have ended. */
  periods(node: number): PeriodCounts {
    const { before } = this;
    const lateMs = this.scope.nowMs - this.state.periodEndMs[node];
    const counts = { active: before.active[node], throttled: before.throttled[node] };
    if (lateMs < 0) return counts;
    // No rate has changed since the period ended, so any whole periods after it were all alike.
    const skipped = Math.floor(lateMs / this.periodMs);
    const periodsWith = (flow: Flow, fromMs: number): number =>
      Number(flow.total(node) - flow.rate(node) * lateMs - fromMs > NEGLIGIBLE_MS) +
      (flow.rate(node) > 0 ? skipped : 0);
    counts.active += periodsWith(this.spent, 0);
    counts.throttled += periodsWith(this.throttled, before.throttledMs[node]);
    return counts;
  }

  /** The end of some period. The others end whole periods before and after it. */
  periodEndMs(node: number): number {
    return this.state.periodEndMs[node];
  }

  cores(node: number): number {
    return this.spent.rate(node);
  }

  /** The CPU time that is left of this period's quota. Read it when `granted` is emitted. */
  leftMs(node: number): number {
    return Math.max(0, this.state.limitCores[node] * this.periodMs - this.spent.total(node));
  }

  /** The most cores that the cgroup may use from now. */
  allowance(node: number, hasJobs: boolean): number {
    const limit = this.state.limitCores[node];
    if (limit === Infinity) return Infinity;
    const elapsedMs = this.enterPeriod(node);
    const spentMs = this.spent.total(node);
    // A job that has ended may have left the cgroup ahead of the steady pace.
    this.isMetered = hasJobs || spentMs > limit * elapsedMs + NEGLIGIBLE_MS;
    if (!this.isMetered) return limit;
    return spentMs < limit * this.periodMs - NEGLIGIBLE_MS ? Infinity : 0;
  }

  spend(node: number, cores: number, wantedCores: number, allowance: number): void {
    const limit = this.state.limitCores[node];
    if (limit === Infinity) return;
    const isHeldBack = cores === allowance && wantedCores > allowance;
    this.spent.set(node, cores);
    this.throttled.set(node, isHeldBack ? 1 - allowance / wantedCores : 0);

    let turnMs = Infinity;
    if (this.isMetered) {
      const periodEndMs = this.state.periodEndMs[node];
      const leftMs = limit * this.periodMs - this.spent.total(node);
      const exhaustedMs = cores > 0 ? this.scope.nowMs + leftMs / cores : Infinity;
      if (exhaustedMs < periodEndMs) turnMs = exhaustedMs;
      else if (isHeldBack || cores > limit) turnMs = periodEndMs;
    }
    if (turnMs !== this.turn.dueMs(node)) this.turn.at(turnMs, node);
    this.granted.emit(node);
  }

  private countPeriods(node: number, elapsedMs: number): void {
    const { before, throttled } = this;
    const counts = this.periods(node);
    before.active[node] = counts.active;
    before.throttled[node] = counts.throttled;
    before.throttledMs[node] = throttled.total(node) - throttled.rate(node) * elapsedMs;
  }

  /** Moves on to the period that holds this moment, and returns how much of it has gone. */
  private enterPeriod(node: number): number {
    const { periodEndMs } = this.state;
    const lateMs = this.scope.nowMs - periodEndMs[node];
    if (lateMs < 0) return this.periodMs + lateMs;
    const elapsedMs = lateMs % this.periodMs;
    const cores = this.spent.rate(node);
    this.countPeriods(node, elapsedMs);
    periodEndMs[node] += lateMs - elapsedMs + this.periodMs;
    this.spent.set(node, cores, cores * elapsedMs);
    return elapsedMs;
  }
}
