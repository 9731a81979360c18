// The HorizontalPodAutoscaler on CPU, with no `behavior` set, after pkg/controller/podautoscaler/horizontal.go.
import { max } from 'd3';
import { assumed } from '../../base/parameters.ts';
import { definePart } from '../../engine/part.ts';
import { podStatus } from '../pods/pod-status.ts';
import { OLDER_THAN_RUN } from '../pods/pod.ts';
import { WORKLOAD } from '../pods/workload.ts';
import { deployment } from '../workloads/deployment.ts';
import { MOST_REPLICAS } from '../workloads/replica-pods.ts';
import { scrapeCpu, type CpuSample } from './metrics-server.ts';
import { replicasFor, utilizationPercent, type PodsSeen } from './replica-calculator.ts';

const SYNC_PERIOD_MS = 15_000;
const CPU_INITIALIZATION_MS = 300_000;
const INITIAL_READINESS_DELAY_MS = 30_000;
const SCALE_UP_LIMIT = { factor: 2, least: 4 };

const replicas = { min: '1', max: String(MOST_REPLICAS), live: 'cluster' } as const;

export const autoscaler = definePart(
  {
    name: 'autoscaler',
    title: 'Autoscaler',
    parameters: {
      enabled: assumed('switch', 'Autoscaler', 'false', {
        help: 'Every 15 s it sets the replicas, by their mean CPU as a share of their request.',
        live: 'cluster',
      }),
      targetCpuPercent: {
        kind: 'count',
        label: 'Target CPU, in % of the request',
        help: 'Within a tenth of this it does nothing.',
        default: '80',
        min: '1',
        max: '1000',
        basis: 'sourced',
        upstream: 'averageUtilization',
        live: 'cluster',
      },
      minReplicas: assumed('count', 'Fewest replicas', '1', {
        ...replicas,
        help: 'It never asks for fewer.',
      }),
      maxReplicas: assumed('count', 'Most replicas', '50', {
        ...replicas,
        help: 'It never asks for more.',
      }),
      downWindow: {
        kind: 'duration',
        label: 'Scale-down window',
        help: 'It follows its highest wish of this long.',
        default: '5m',
        min: '0',
        max: '1h',
        basis: 'sourced',
        upstream: '--horizontal-pod-autoscaler-downscale-stabilization',
      },
      scrapePeriod: {
        kind: 'duration',
        label: 'Period of metrics',
        help: 'metrics-server ships with 15 s, and uses 1 min without the flag.',
        default: '15s',
        min: '10s',
        max: '5m',
        basis: 'sourced',
        upstream: '--metric-resolution',
      },
    },
    constraints: [
      {
        rule: 'at-most',
        names: ['minReplicas', 'maxReplicas'],
        when: 'enabled',
        reason: 'the fewest cannot be more than the most',
      },
    ],
  },
  (context) => {
    const { settings } = context;
    const workload = context.use(WORKLOAD);
    const status = context.use(podStatus);
    const target = context.use(deployment);
    const sampleOf = scrapeCpu(context.within('metrics'), context, () => settings.scrapePeriod);
    const phase = context.random('phase');
    const state = context.state(() => ({
      wishes: [] as { timeMs: number; replicas: number }[],
      seenPercent: null as number | null,
    }));

    /** An old pod that fails its readiness probe still counts. */
    function isTooNew(slot: number, sample: CpuSample): boolean {
      const { createdMs } = workload.pod(slot);
      if (createdMs === OLDER_THAN_RUN) return false;
      const [isReady, changedMs] = [status.isReady(slot), status.changedMs(slot)];
      return context.nowMs - createdMs < CPU_INITIALIZATION_MS
        ? !isReady || sample.fromMs < changedMs
        : !isReady && changedMs - createdMs < INITIAL_READINESS_DELAY_MS;
    }

    function look(): PodsSeen {
      const requestMillis = Math.round(1000 * workload.requests().cores);
      const seen: PodsSeen = {
        usedMillis: [],
        unready: target.pending(),
        missing: 0,
        requestMillis,
      };
      for (const slot of target.live()) {
        const sample = sampleOf(slot);
        if (workload.pod(slot).state === 'waiting' || (sample && isTooNew(slot, sample)))
          seen.unready += 1;
        else if (sample) seen.usedMillis.push(Math.round(1000 * sample.cores));
        else seen.missing += 1;
      }
      return seen;
    }

    function decide(current: number): number {
      const seen = look();
      const wish = replicasFor(seen, current, settings.targetCpuPercent);
      state.seenPercent = wish === undefined ? null : utilizationPercent(seen);
      // A new autoscaler starts out as if it had just wished for what there is.
      if (state.wishes.length === 0)
        state.wishes.push({ timeMs: context.nowMs, replicas: current });
      if (wish === undefined) return current;
      state.wishes = state.wishes.filter(
        ({ timeMs }) => context.nowMs - timeMs < settings.downWindow,
      );
      state.wishes.push({ timeMs: context.nowMs, replicas: wish });
      const limit = Math.max(SCALE_UP_LIMIT.factor * current, SCALE_UP_LIMIT.least);
      return Math.min(
        limit,
        max(state.wishes, (each) => each.replicas)!,
      );
    }

    const sync = context.event(() => {
      sync.after(SYNC_PERIOD_MS);
      const current = target.replicas();
      // Scaling a Deployment to zero switches its autoscaler off.
      if (!settings.enabled || current === 0) return void (state.wishes = []);
      const next = Math.max(settings.minReplicas, Math.min(settings.maxReplicas, decide(current)));
      if (next === current) return;
      const { seenPercent } = state;
      context.log(
        'scaled',
        seenPercent === null
          ? `The autoscaler goes from ${current} to ${next}.`
          : `The autoscaler sees ${seenPercent}% CPU, and goes from ${current} to ${next}.`,
      );
      target.scale(next);
    });
    context.onStart(() => sync.after(phase.between(0, SYNC_PERIOD_MS)));

    return { settings, seenPercent: (): number | null => state.seenPercent };
  },
);
