// What an operator sees of a workload's pods. Its tallies of probes and kills are the first pod's.
import { t } from '../../base/messages.ts';
import { labelDuration } from '../../base/units.ts';
import { definePart } from '../../engine/part.ts';
import { prober } from '../kubelet/prober.ts';
import { restarts } from '../kubelet/restarts.ts';
import { container } from '../pods/container.ts';
import { WORKLOAD } from '../pods/workload.ts';
import { narration } from './narration.ts';
import { recordHistory } from './pod-history.ts';

const FOLLOWED_SLOT = 0;
/** As many as the stage has room for, at its full width and as a close-up. */
const PROBES_KEPT = { followed: 400, each: 140 };

export const podMonitor = definePart(
  {
    name: 'pod-monitor',
    title: 'Monitoring',
    metrics: {
      livenessTookMs: {
        label: 'Wait for a liveness answer',
        unit: 'ms',
        actor: 'timeout',
        worse: 'higher',
      },
      crashLoopingPods: {
        label: 'Pods in CrashLoopBackOff',
        unit: '',
        actor: 'trouble',
        worse: 'higher',
      },
    },
    summaries: {
      startupMs: { label: 'First container able to answer after', unit: 'ms' },
      livenessTimeouts: { label: 'Liveness probes timed out', unit: '' },
      livenessRefusals: { label: 'Liveness probes refused', unit: '' },
      liveness503s: { label: 'Liveness probes answered 503', unit: '' },
      needlessKills: { label: 'Kills of a container that had not hung', unit: '', worse: 'higher' },
      hangCaughtMs: { label: 'First hung container killed at', unit: 'ms' },
      firstBackOffMs: { label: 'First CrashLoopBackOff at', unit: 'ms' },
    },
  },
  (context) => {
    const workload = context.use(WORKLOAD);
    const { name, slots } = workload.template;
    const { phase: phaseOf } = context.use(container);
    const { probes, killed } = context.use(prober);
    const isNarrated = context.find(narration) !== undefined;
    const state = context.state(() => ({
      starts: 0,
      startupMs: null as number | null,
      liveness: { passed: 0, refused: 0, timeout: 0, 503: 0 },
      needlessKills: 0,
      hangCaughtMs: null as number | null,
      isBackedOff: new Uint8Array(slots),
      firstBackOffMs: null as number | null,
    }));
    const livenessTook = context.gauge('livenessTookMs');
    const crashLooping = context.gauge('crashLoopingPods');
    const history = isNarrated
      ? recordHistory(context, context, FOLLOWED_SLOT + 1, PROBES_KEPT.followed, entered)
      : recordHistory(context, context, slots, PROBES_KEPT.each, entered);

    const ageMs = (slot: number): number => context.nowMs - workload.pod(slot).startedMs;
    const roundedAge = (slot: number): string => labelDuration(Math.round(ageMs(slot) / 100) * 100);
    const nodeOf = (slot: number): string => `node-${workload.pod(slot).node}`;
    /** The log has either the followed pod's whole life, or every pod's troubles. */
    function tell(slot: number, kind: string, inDetail: string, inBrief?: string): void {
      const text = isNarrated ? slot === FOLLOWED_SLOT && inDetail : inBrief;
      if (text) context.log(kind, text);
    }

    function entered(slot: number, phase: string, waitMs: number): void {
      if (phase === 'back-off') {
        const inBrief = t(`${name} on ${nodeOf(slot)} is in CrashLoopBackOff.`);
        tell(
          slot,
          'back-off',
          t(`CrashLoopBackOff: it must wait ${labelDuration(waitMs)}.`),
          inBrief,
        );
      } else if (slot === FOLLOWED_SLOT && phase === 'starting') {
        tell(
          slot,
          'started',
          ++state.starts > 1 ? t('The container started again.') : t('The container started.'),
        );
      } else if (slot === FOLLOWED_SLOT && phase === 'serving') {
        if (state.starts === 1) state.startupMs = ageMs(slot);
        tell(slot, 'listening', t(`It opened its port after ${roundedAge(slot)}.`));
      }
    }

    killed.on((slot, kind) => {
      const [age, node] = [roundedAge(slot), nodeOf(slot)];
      tell(
        slot,
        'killed',
        t(`The kubelet killed it at ${age} old, for its ${kind} probe.`),
        t(`${node} killed its ${name}, for its ${kind} probe.`),
      );
      if (slot !== FOLLOWED_SLOT) return;
      if (phaseOf(slot) === 'hung') state.hangCaughtMs ??= context.nowMs;
      else state.needlessKills += 1;
    });
    workload.exited.on((slot, reason) => {
      if (reason !== 'OOMKilled') return;
      tell(
        slot,
        'oom-killed',
        ageMs(slot) > 0
          ? t(`It was OOM-killed at ${roundedAge(slot)} old.`)
          : t('It was OOM-killed as it started.'),
        t(`${name} on ${nodeOf(slot)} was OOM-killed.`),
      );
    });
    probes.liveness.probed.on((slot, result, sentMs) => {
      if (slot !== FOLLOWED_SLOT) return;
      state.liveness[result] += 1;
      livenessTook.set(context.nowMs - sentMs);
    });

    function setBackedOff(slot: number, isBackedOff: number): void {
      crashLooping.add(isBackedOff - state.isBackedOff[slot]);
      state.isBackedOff[slot] = isBackedOff;
      if (isBackedOff) state.firstBackOffMs ??= context.nowMs;
    }
    context.use(restarts).backedOff.on((slot) => setBackedOff(slot, 1));
    for (const signal of [workload.started, workload.deleting])
      signal.on((slot) => setBackedOff(slot, 0));

    context.summary('startupMs', () => state.startupMs);
    context.summary('livenessTimeouts', () => state.liveness.timeout);
    context.summary('livenessRefusals', () => state.liveness.refused);
    context.summary('liveness503s', () => state.liveness[503]);
    context.summary('needlessKills', () => state.needlessKills);
    context.summary('hangCaughtMs', () => state.hangCaughtMs);
    context.summary('firstBackOffMs', () => state.firstBackOffMs);

    return history;
  },
);
