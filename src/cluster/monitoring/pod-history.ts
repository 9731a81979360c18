// What has lately become of each node's container, for the stage. It affects nothing.
import { OUTCOMES, PROBE_KINDS, type Outcome, type ProbeKind } from '../probing.ts';
import type { Phase } from '../workloads/daemon.ts';
import type { Scope } from '../../engine/scope.ts';
import { Rings } from '../../engine/rings.ts';
import type { ProbeRecord, Stretch } from '../assemblies/probed-pods.frame.ts';

const STRETCHES_KEPT = 120;

export class History {
  private readonly probeNotes: Rings;
  private readonly stretchesByNode: Stretch[][];

  constructor(
    private readonly scope: Scope,
    nodes: number,
    probesKept: number,
  ) {
    this.probeNotes = new Rings(scope.within('probes'), nodes, probesKept);
    this.stretchesByNode = scope.state(() => Array.from({ length: nodes }, () => []));
  }

  phase(node: number): Stretch['phase'] | undefined {
    return this.stretchesByNode[node].at(-1)?.phase;
  }

  /** Says whether a new stretch began. A container that is being killed is only `stopping`. */
  enter(node: number, phase: Phase | Stretch['phase']): boolean {
    const [stretches, before] = [this.stretchesByNode[node], this.phase(node)];
    const next = phase === 'absent' ? 'stopping' : phase;
    const isStillStopping = before === 'stopping' && next !== 'starting' && next !== 'back-off';
    if (isStillStopping || (before === 'back-off' && next === before)) return false;
    if (stretches.at(-1)?.fromMs === this.scope.nowMs) stretches.pop();
    if (stretches.push({ phase: next, fromMs: this.scope.nowMs }) > STRETCHES_KEPT) {
      stretches.shift();
    }
    return true;
  }

  probed(node: number, kind: ProbeKind, outcome: Outcome, sentMs: number): void {
    const code = PROBE_KINDS.indexOf(kind) * OUTCOMES.length + OUTCOMES.indexOf(outcome);
    this.probeNotes.add(node, code, sentMs);
  }

  /** Both are oldest first. */
  probes(node: number): ProbeRecord[] {
    return this.probeNotes.read(node).map(({ timeMs, kind: code, value: sentMs }) => ({
      kind: PROBE_KINDS[Math.floor(code / OUTCOMES.length)],
      outcome: OUTCOMES[code % OUTCOMES.length],
      sentMs,
      tookMs: timeMs - sentMs,
    }));
  }

  stretches(node: number): Stretch[] {
    return [...this.stretchesByNode[node]];
  }
}
