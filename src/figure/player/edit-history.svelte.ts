import type { Run } from '../../run/run.ts';
import type { Twin } from '../../run/twin.ts';

const MOST_UNDONE = 50;
/** Edits of one thing that follow each other this closely are one drag of its slider. */
const DRAG_GAP_MS = 700;

/** All that an edit can change. */
export interface Version {
  run: Run;
  twin?: Twin;
  /** Whether it came from "Load a solution". */
  isSolution: boolean;
  /** Where the playhead was, if the edit that left this version moved it. */
  timeMs?: number;
}

/** The versions of a run that Undo and Redo lead to. The nearest of each is last. */
export class EditHistory {
  past = $state.raw<Version[]>([]);
  future = $state.raw<Version[]>([]);
  private last = { draggedName: '', wallMs: 0 };

  /** `draggedName` is the parameter, for an edit that is one step of a drag. */
  record(before: Version, draggedName = '', wallMs = performance.now()): void {
    const isDrag =
      draggedName &&
      draggedName === this.last.draggedName &&
      wallMs - this.last.wallMs < DRAG_GAP_MS;
    if (!isDrag) this.past = [...this.past.slice(1 - MOST_UNDONE), before];
    this.future = [];
    this.last = { draggedName, wallMs };
  }

  /** Pops the nearest version from that side, and pushes the present one onto the other. */
  take(side: 'past' | 'future', present: Version): Version | undefined {
    const version = this[side].at(-1);
    if (!version) return undefined;
    const other = side === 'past' ? 'future' : 'past';
    this[side] = this[side].slice(0, -1);
    this[other] = [...this[other], present];
    this.last.draggedName = '';
    return version;
  }
}
