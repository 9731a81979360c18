import type { Scope } from '../../engine/scope.ts';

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
