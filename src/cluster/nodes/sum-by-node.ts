import type { Scope } from '../../engine/scope.ts';

export type SetTerm = (node: number, amount: number) => void;

/** A total on each node, to which several parts contribute without knowing of each other. */
export class SumByNode {
  private readonly columns: Float64Array[] = [];

  constructor(
    private readonly scope: Scope,
    private readonly nodes: number,
    private readonly changed: (node: number, total: number) => void,
  ) {}

  /** Call while wiring. The result sets this contributor's amount. */
  addTerm(name: string): SetTerm {
    const column = this.scope.state(() => new Float64Array(this.nodes), `sum/${name}`);
    this.columns.push(column);
    return (node, amount) => {
      if (amount === column[node]) return;
      column[node] = amount;
      this.changed(node, this.total(node));
    };
  }

  total(node: number): number {
    let total = 0;
    for (const column of this.columns) total += column[node];
    return total;
  }
}
