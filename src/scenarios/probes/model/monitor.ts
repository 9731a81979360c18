// Follows the container on node 0. It watches and narrates, and affects nothing.
import type { Outcome, ProbeKind } from '../../../cluster/probing.ts';
import type { Phase } from '../../../cluster/workloads/daemon.ts';
import { definePart } from '../../../engine/part.ts';
import { formatDuration } from '../../../base/units.ts';
import type { PodObserver } from '../../../cluster/assemblies/probed-pods.ts';
import { History } from '../../../cluster/monitoring/pod-history.ts';

export const FOLLOWED_NODE = 0;
const PROBES_KEPT = 400;

export const monitor = definePart(
  {
    name: 'monitor',
    title: 'Monitoring',
    metrics: {
      livenessTookMs: { label: 'Wait for a liveness answer', unit: 'ms', actor: 'timeout' },
    },
    summaries: {
      startupMs: { label: 'First container able to answer after', unit: 'ms' },
      livenessTimeouts: { label: 'Liveness probes timed out', unit: '' },
      livenessRefusals: { label: 'Liveness probes refused', unit: '' },
      liveness503s: { label: 'Liveness probes answered 503', unit: '' },
      needlessKills: { label: 'Kills of a container that had not hung', unit: '' },
      hangCaughtMs: { label: 'First hung container killed at', unit: 'ms' },
    },
  },
  (context): PodObserver => {
    const state = context.state(() => ({
      starts: 0,
      startedMs: 0,
      startupMs: null as number | null,
      liveness: { passed: 0, refused: 0, timeout: 0, 503: 0 },
      needlessKills: 0,
      hangCaughtMs: null as number | null,
    }));
    const livenessTook = context.gauge('livenessTookMs');
    const history = new History(context.within('history'), FOLLOWED_NODE + 1, PROBES_KEPT);
    const roundedAge = (): string =>
      formatDuration(Math.round((context.nowMs - state.startedMs) / 100) * 100);

    function phaseChanged(phase: Phase): void {
      if (!history.enter(FOLLOWED_NODE, phase)) return;
      if (phase === 'starting') {
        state.starts += 1;
        state.startedMs = context.nowMs;
        context.log('started', `The container started${state.starts > 1 ? ' again' : ''}.`);
      } else if (phase === 'serving') {
        if (state.starts === 1) state.startupMs = context.nowMs - state.startedMs;
        context.log('listening', `It opened its port after ${roundedAge()}.`);
      }
    }

    function probed(kind: ProbeKind, outcome: Outcome, sentMs: number): void {
      history.probed(FOLLOWED_NODE, kind, outcome, sentMs);
      if (kind !== 'liveness') return;
      state.liveness[outcome] += 1;
      livenessTook.set(context.nowMs - sentMs);
    }

    function killed(kind: ProbeKind): void {
      if (history.phase(FOLLOWED_NODE) === 'hung') state.hangCaughtMs ??= context.nowMs;
      else state.needlessKills += 1;
      context.log('killed', `The kubelet killed it at ${roundedAge()} old, for its ${kind} probe.`);
      history.enter(FOLLOWED_NODE, 'stopping');
    }

    function backedOff(waitMs: number): void {
      if (!history.enter(FOLLOWED_NODE, 'back-off')) return;
      context.log('back-off', `CrashLoopBackOff: it must wait ${formatDuration(waitMs)}.`);
    }

    const ifFollowed =
      <Rest extends unknown[]>(note: (...rest: Rest) => void) =>
      (node: number, ...rest: Rest): void => {
        if (node === FOLLOWED_NODE) note(...rest);
      };

    context.summary('startupMs', () => state.startupMs);
    context.summary('livenessTimeouts', () => state.liveness.timeout);
    context.summary('livenessRefusals', () => state.liveness.refused);
    context.summary('liveness503s', () => state.liveness[503]);
    context.summary('needlessKills', () => state.needlessKills);
    context.summary('hangCaughtMs', () => state.hangCaughtMs);

    return {
      phaseChanged: ifFollowed(phaseChanged),
      probed: ifFollowed(probed),
      killed: ifFollowed(killed),
      backedOff: ifFollowed(backedOff),
      history,
    };
  },
);
