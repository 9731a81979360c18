import type { Scope } from '../../engine/scope.ts';

/** What the claimants of one tree have in common. Every node has the same tree. */
export interface Scheduler {
  readonly nodes: number;
  /** Shares out a node's cores again. Call it after any change to what is wanted there. */
  reshare(node: number): void;
}

/** A cgroup, or threads inside one. A reshare first asks every claimant, and then grants. */
export interface Claimant {
  /** These three describe the node that was last asked about. */
  weight: number;
  wantedCores: number;
  /** Whether someone is waiting for a piece of its work to end. */
  hasJobs: boolean;
  ask(node: number): void;
  grant(node: number, cores: number): void;
  /** What it is getting now. */
  cores(node: number): number;
  /** The CPU time that it has had. */
  usedMs(node: number): number;
}

/** A rate on each node, and its running total. */
export class Flow {
  private readonly rates: Float64Array;
  private readonly totals: Float64Array;
  private readonly asOfMs: Float64Array;

  constructor(
    private readonly scope: Scope,
    name: string,
    nodes: number,
  ) {
    const column = (): Float64Array => new Float64Array(nodes);
    [this.rates, this.totals, this.asOfMs] = scope.state(
      () => [column(), column(), column()],
      name,
    );
  }

  rate(node: number): number {
    return this.rates[node];
  }

  total(node: number): number {
    return this.totals[node] + this.rates[node] * (this.scope.nowMs - this.asOfMs[node]);
  }

  set(node: number, rate: number, total = this.total(node)): void {
    this.totals[node] = total;
    this.asOfMs[node] = this.scope.nowMs;
    this.rates[node] = rate;
  }
}

/** The leaves of the tree, which do the work. */
export abstract class Load implements Claimant {
  weight = 0;
  wantedCores = 0;
  hasJobs = false;
  protected readonly usage: Flow;

  constructor(
    protected readonly scope: Scope,
    protected readonly scheduler: Scheduler,
  ) {
    this.usage = new Flow(scope, 'usage', scheduler.nodes);
  }

  abstract ask(node: number): void;
  abstract grant(node: number, cores: number): void;

  cores(node: number): number {
    return this.usage.rate(node);
  }

  usedMs(node: number): number {
    return this.usage.total(node);
  }
}
