// What has lately become of each pod's container, for the stage.
import type { Lookup } from '../../engine/port.ts';
import { RingBuffers } from '../../engine/ring-buffers.ts';
import type { Scope } from '../../engine/scope.ts';
import type { ProbeRecord, Stretch } from '../assemblies/probed-pods.frame.ts';
import {
  PROBE_KINDS,
  PROBE_RESULTS,
  type ProbeKind,
  type ProbeResult,
} from '../kubelet/probe-results.ts';
import { prober } from '../kubelet/prober.ts';
import { restarts } from '../kubelet/restarts.ts';
import { container, type Phase } from '../pods/container.ts';

const STRETCHES_KEPT = 120;

export class PodHistory {
  private readonly probeNotes: RingBuffers;
  private readonly stretchesBySlot: Stretch[][];

  constructor(
    private readonly scope: Scope,
    slots: number,
    probesKept: number,
  ) {
    this.probeNotes = new RingBuffers(scope.within('probes'), slots, probesKept);
    this.stretchesBySlot = scope.state(() => Array.from({ length: slots }, () => []));
  }

  phase(slot: number): Stretch['phase'] | undefined {
    return this.stretchesBySlot[slot].at(-1)?.phase;
  }

  /** Says whether a new stretch began. A container that is being killed is only `stopping`. */
  enter(slot: number, phase: Phase | Stretch['phase']): boolean {
    const [stretches, before] = [this.stretchesBySlot[slot], this.phase(slot)];
    const next = phase === 'absent' ? 'stopping' : phase;
    const isStillStopping = before === 'stopping' && next !== 'starting' && next !== 'back-off';
    if (isStillStopping || (before === 'back-off' && next === before)) return false;
    if (stretches.at(-1)?.fromMs === this.scope.nowMs) stretches.pop();
    if (stretches.push({ phase: next, fromMs: this.scope.nowMs }) > STRETCHES_KEPT) {
      stretches.shift();
    }
    return true;
  }

  probed(slot: number, kind: ProbeKind, result: ProbeResult, sentMs: number): void {
    const code = PROBE_KINDS.indexOf(kind) * PROBE_RESULTS.length + PROBE_RESULTS.indexOf(result);
    this.probeNotes.add(slot, code, sentMs);
  }

  /** Both are oldest first. */
  probes(slot: number): ProbeRecord[] {
    return this.probeNotes.read(slot).map(({ timeMs, kind: code, value: sentMs }) => ({
      kind: PROBE_KINDS[Math.floor(code / PROBE_RESULTS.length)],
      outcome: PROBE_RESULTS[code % PROBE_RESULTS.length],
      sentMs,
      tookMs: timeMs - sentMs,
    }));
  }

  stretches(slot: number): Stretch[] {
    return [...this.stretchesBySlot[slot]];
  }
}

/** Keeps the history of the workload's first `slots` pods. */
export function recordHistory(
  scope: Scope,
  parts: Lookup,
  slots: number,
  probesKept: number,
  entered: (slot: number, phase: Phase | Stretch['phase'], waitMs: number) => void = () => {},
): PodHistory {
  const history = new PodHistory(scope.within('history'), slots, probesKept);
  const { probes, killed } = parts.use(prober);
  function enter(slot: number, phase: Phase | Stretch['phase'], waitMs = 0): void {
    if (slot < slots && history.enter(slot, phase)) entered(slot, phase, waitMs);
  }
  parts.use(container).phaseChanged.on(enter);
  parts.use(restarts).backedOff.on((slot, waitMs) => enter(slot, 'back-off', waitMs));
  killed.on((slot) => enter(slot, 'stopping'));
  for (const kind of PROBE_KINDS) {
    probes[kind].probed.on(
      (slot, result, sentMs) => slot < slots && history.probed(slot, kind, result, sentMs),
    );
  }
  return history;
}
