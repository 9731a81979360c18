import type { Scope } from './scope.ts';

const CELLS_PER_NOTE = 3;

/** What its owner makes of `kind` and `value` is up to it. */
export interface Note {
  timeMs: number;
  kind: number;
  value: number;
}

/** The latest few notes about each actor, in a typed array so that a keyframe copies them at once. */
export class RingBuffers {
  private readonly state: { cells: Float64Array; added: Uint32Array };

  constructor(
    private readonly scope: Scope,
    actors: number,
    private readonly kept: number,
  ) {
    this.state = scope.state(() => ({
      cells: new Float64Array(actors * kept * CELLS_PER_NOTE),
      added: new Uint32Array(actors),
    }));
  }

  add(actor: number, kind: number, value = 0): void {
    const { cells, added } = this.state;
    const at = this.cellOf(actor, added[actor]++);
    cells[at] = this.scope.nowMs;
    cells[at + 1] = kind;
    cells[at + 2] = value;
  }

  /** Oldest first. */
  read(actor: number): Note[] {
    const { cells, added } = this.state;
    const length = Math.min(this.kept, added[actor]);
    return Array.from({ length }, (_, index) => {
      const at = this.cellOf(actor, added[actor] - length + index);
      return { timeMs: cells[at], kind: cells[at + 1], value: cells[at + 2] };
    });
  }

  private cellOf(actor: number, serial: number): number {
    return (actor * this.kept + (serial % this.kept)) * CELLS_PER_NOTE;
  }
}
