import type { EventKind, Message } from '../../engine/kernel.ts';
import type { Scope } from '../../engine/scope.ts';
import { Load, type Scheduler } from './entity.ts';
import { Flow } from './flow.ts';
import { Waiters } from './waiters.ts';

/** A shortfall smaller than this is rounding. */
const NEGLIGIBLE_CORES = 1e-9;

export interface RunQueueOptions {
  threads: number;
  /** Sent for a node whenever its queue, having been empty, is not. */
  fellBehind?: EventKind;
}

/**
 * The work of one process, served in order of arrival by a fixed number of threads. It arrives as
 * a steady inflow and as single tasks, and whatever cannot be served at once becomes a backlog.
 */
export class RunQueue extends Load {
  private readonly state = this.scope.state(() => ({
    inflowCores: new Float64Array(this.scheduler.nodes),
    isBehind: new Uint8Array(this.scheduler.nodes),
  }));
  private readonly backlog = new Flow(this.scope, 'backlog', this.scheduler.nodes);
  private readonly tasks = new Waiters(this.scope, this.scheduler.nodes);
  private hasChanged = false;

  /** RingBuffers when the first task is done or, if there is none, when the backlog is gone. */
  private readonly next = this.scope.timers('next', this.scheduler.nodes, (node) => {
    if (this.tasks.count(node) === 0) return this.change(node, 0);
    const done = this.tasks.takeFirst(node);
    this.change(node, this.backlogMs(node));
    this.scope.deliver(done);
  });

  constructor(
    scope: Scope,
    scheduler: Scheduler,
    private readonly options: RunQueueOptions,
  ) {
    super(scope, scheduler);
  }

  setInflow(node: number, cores: number): void {
    if (cores === this.state.inflowCores[node]) return;
    this.state.inflowCores[node] = cores;
    this.change(node, this.backlogMs(node));
  }

  /** Delivers `done` once all that is ahead of it, and then `workMs` more, has been served. */
  submit(node: number, workMs: number, done?: Message): void {
    const backlogMs = this.backlogMs(node) + workMs;
    if (done !== undefined) {
      if (backlogMs === 0 && this.tasks.count(node) === 0) return this.scope.deliver(done);
      this.tasks.add(node, this.usedMs(node) + backlogMs, done);
    }
    this.change(node, backlogMs);
  }

  /** The process has ended. Its inflow, backlog and tasks go with it. */
  clear(node: number): void {
    this.tasks.clear(node);
    this.state.inflowCores[node] = 0;
    this.change(node, 0);
  }

  /** In CPU time. */
  backlogMs(node: number): number {
    return Math.max(0, this.backlog.total(node));
  }

  isBehind(node: number): boolean {
    return this.state.isBehind[node] === 1;
  }

  ask(node: number): void {
    const { threads } = this.options;
    this.weight = threads;
    this.hasJobs = this.tasks.count(node) > 0;
    this.wantedCores =
      this.hasJobs || this.backlog.total(node) > 0
        ? threads
        : Math.min(threads, this.state.inflowCores[node]);
  }

  grant(node: number, cores: number): void {
    if (cores !== this.usage.rate(node) || this.hasChanged) this.runAt(node, cores);
    // A backlog grows and shrinks between reshares.
    this.isSteady = !this.isBehind(node);
  }

  private runAt(node: number, cores: number): void {
    const backlogMs = this.backlogMs(node);
    const shortfall = this.state.inflowCores[node] - cores;
    const isBehind = backlogMs > 0 || shortfall > NEGLIGIBLE_CORES;
    this.usage.set(node, cores);
    this.backlog.set(node, isBehind ? shortfall : 0, backlogMs);

    if (this.hasJobs) {
      const aheadMs = Math.max(0, this.tasks.firstMarkMs(node) - this.usedMs(node));
      this.next.after(cores > 0 ? aheadMs / cores : Infinity, node);
    } else {
      this.next.after(isBehind && shortfall < 0 ? backlogMs / -shortfall : Infinity, node);
    }
    if (isBehind && !this.isBehind(node)) this.options.fellBehind?.after(0, node);
    this.state.isBehind[node] = isBehind ? 1 : 0;
  }

  private change(node: number, backlogMs: number): void {
    this.backlog.set(node, 0, backlogMs);
    this.hasChanged = true;
    this.scheduler.reshare(node);
    this.hasChanged = false;
  }
}
