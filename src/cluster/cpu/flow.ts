import type { Scope } from '../../engine/scope.ts';

/** What is kept for each node, side by side so that they share a cache line. */
const RATE = 0;
const TOTAL = 1;
const AS_OF_MS = 2;
const STRIDE = 3;

/** A rate on each node, and its running total. */
export class Flow {
  private readonly cells: Float64Array;

  constructor(
    private readonly scope: Scope,
    name: string,
    nodes: number,
  ) {
    this.cells = scope.state(() => new Float64Array(nodes * STRIDE), name);
  }

  rate(node: number): number {
    return this.cells[node * STRIDE + RATE];
  }

  total(node: number): number {
    const { cells } = this;
    const at = node * STRIDE;
    return cells[at + TOTAL] + cells[at + RATE] * (this.scope.nowMs - cells[at + AS_OF_MS]);
  }

  set(node: number, rate: number, total = this.total(node)): void {
    const { cells } = this;
    const at = node * STRIDE;
    cells[at + TOTAL] = total;
    cells[at + AS_OF_MS] = this.scope.nowMs;
    cells[at + RATE] = rate;
  }
}
