import type { Message } from '../../engine/kernel.ts';
import { Load } from './entity.ts';
import { Flow } from './flow.ts';
import { Waiters } from './waiters.ts';

const NEGLIGIBLE_MS = 1e-6;

/** Jobs that each have a thread of their own, and so at most one core. */
export class Threads extends Load {
  // Every thread runs at one speed, so one running total of CPU time serves for all jobs:
  // a job ends when the total has risen by its work, whatever happens in between.
  private readonly perThread = new Flow(this.scope, 'per-thread', this.scheduler.nodes);
  private readonly jobs = new Waiters(this.scope, this.scheduler.nodes);
  private hasNewFirstJob = false;

  private readonly nextFinish = this.scope.timers('finish', this.scheduler.nodes, (node) => {
    const value = this.jobs.firstValue(node);
    const done = this.jobs.takeFirst(node);
    this.reshare(node, true);
    this.scope.deliver(done, value);
  });

  /** Delivers `done`, with `value`, when the job has had `workMs` of CPU. */
  run(node: number, workMs: number, done: Message, value = 0): void {
    const endsAtMs = this.perThread.total(node) + workMs;
    const endsFirst = endsAtMs < this.jobs.firstMarkMs(node);
    this.jobs.add(node, endsAtMs, done, value);
    this.reshare(node, endsFirst);
  }

  /** Ends every job, and tells nobody. */
  clear(node: number): void {
    this.jobs.clear(node);
    this.reshare(node, true);
  }

  count(node: number): number {
    return this.jobs.count(node);
  }

  ask(node: number): void {
    this.weight = this.wantedCores = this.jobs.count(node);
    this.hasJobs = this.weight > 0;
  }

  grant(node: number, cores: number): void {
    if (cores !== this.usage.rate(node)) this.usage.set(node, cores);
    const speed = this.hasJobs ? cores / this.weight : 0;
    if (speed !== this.perThread.rate(node)) this.perThread.set(node, speed);
    else if (!this.hasNewFirstJob) return;
    const leftMs = Math.max(0, this.jobs.firstMarkMs(node) - this.perThread.total(node));
    // A job that ends just as the quota does has not been stopped by it.
    const stoppedForMs = leftMs < NEGLIGIBLE_MS ? 0 : Infinity;
    this.nextFinish.after(speed > 0 ? leftMs / speed : stoppedForMs, node);
  }

  private reshare(node: number, hasNewFirstJob: boolean): void {
    this.hasNewFirstJob = hasNewFirstJob;
    this.ask(node);
    // With cores to spare, a job that starts or ends changes nobody else's share.
    if (this.scheduler.takeIdle?.(node, this.wantedCores - this.usage.rate(node)))
      this.grant(node, this.wantedCores);
    else this.scheduler.reshare(node);
    this.hasNewFirstJob = false;
  }
}
