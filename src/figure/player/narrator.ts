// Picks what a screen reader is told of a run's log, which can grow by a hundred lines a second.
import { t } from '../../base/messages.ts';
import type { LogEntry } from '../../engine/runtime.ts';
import { formatClock } from '../../base/units.ts';

/** About as long as a line takes to say. */
const QUIET_MS = 5000;
/** The same kind of event is not announced again for this long. */
const REPEAT_AFTER_MS = 20_000;

export class Narrator {
  private spokeAtMs = -Infinity;
  private readonly toldAtMs = new Map<string, number>();

  /** Only events from this moment of the run on are announced. */
  constructor(private heardUpToMs: number) {}

  /** What to say at `wallMs`, if anything, of a run that has reached `timeMs`. */
  next(log: LogEntry[], timeMs: number, wallMs: number): string | undefined {
    this.heardUpToMs = Math.min(this.heardUpToMs, timeMs);
    if (wallMs - this.spokeAtMs < QUIET_MS) return undefined;
    const lastTold = ({ kind }: LogEntry): number => this.toldAtMs.get(kind) ?? -REPEAT_AFTER_MS;
    // The kind that has waited longest goes first, and of that kind the latest.
    const [entry] = log
      .filter(
        (each) => each.timeMs >= this.heardUpToMs && wallMs - lastTold(each) >= REPEAT_AFTER_MS,
      )
      .reverse()
      .sort((a, b) => lastTold(a) - lastTold(b));
    if (!entry) return undefined;
    this.heardUpToMs = Math.max(timeMs, entry.timeMs + 1);
    this.spokeAtMs = wallMs;
    this.toldAtMs.set(entry.kind, wallMs);
    return t(`At ${formatClock(entry.timeMs)}: ${entry.text}`);
  }
}
