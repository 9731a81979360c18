import { definePart } from '../../engine/part.ts';
import type { Mounted, Volumes } from '../kubelet/volumes.ts';
import type { AddPod } from '../nodes/machine.ts';
import { forEachNode } from '../nodes.ts';

/** The kubelet's default for maxPods. */
const MAX_PODS = 110;

export interface CronPod extends Volumes, Mounted {
  /** Counts up on each node. */
  id: number;
  startedMs: number;
}

interface Ports {
  nodes: number;
  addPod: AddPod;
  exists(node: number): boolean;
  acceptsPods(node: number): boolean;
  setUpVolumes(node: number, volumes: Volumes): Mounted;
  podsChanged(node: number): void;
}

export const cronJobs = definePart(
  {
    name: 'cron',
    title: 'CronJobs',
    parameters: {
      podsPerMinute: {
        kind: 'number',
        label: 'Pods a minute',
        help: 'On each node, evenly spaced. The report says only “a few” every-minute CronJobs.',
        default: '3',
        min: '0',
        max: '120',
        basis: 'assumed',
        live: 'cluster',
      },
      secretsPerPod: {
        kind: 'count',
        label: 'Secrets per pod',
        help: 'Secret volumes, the service account’s token included.',
        default: '1',
        min: '0',
        max: '20',
        basis: 'assumed',
        live: 'cluster',
      },
      configMapsPerPod: {
        kind: 'count',
        label: 'ConfigMaps per pod',
        help: 'ConfigMap volumes.',
        default: '0',
        min: '0',
        max: '20',
        basis: 'assumed',
        live: 'cluster',
      },
      podWait: {
        kind: 'duration',
        label: 'A pod’s waiting',
        help: 'Each waits this long for the network, does its work and ends.',
        default: '12s',
        min: '0',
        max: '1h',
        basis: 'assumed',
      },
      podWork: {
        kind: 'duration',
        label: 'A pod’s work',
        help: 'In CPU time. The pods request none, so they are BestEffort.',
        default: '200ms',
        min: '0',
        max: '10m',
        basis: 'assumed',
      },
    },
    metrics: { podsSoFar: { label: 'CronJob pods so far', unit: '', actor: 'pod' } },
    summaries: {
      podsStarted: { label: 'Pods started', unit: '' },
      podsTurnedAway: { label: 'Pods that the node could not take', unit: '' },
    },
  },
  (context, ports: Ports) => {
    const { settings } = context;
    const { nodes } = ports;
    const state = context.state(() => ({
      /** Oldest first. */
      pods: Array.from({ length: nodes }, (): CronPod[] => []),
      started: new Uint32Array(nodes),
      turnedAway: 0,
      intervalMs: Infinity,
    }));
    const started = context.gauge('podsSoFar');
    // BestEffort pods all have one weight, so they share as threads of one cgroup would.
    const work = ports.addPod('cron-pods', 'BestEffort').container.addThreads();

    const due = context.timers('due', 1, () => {
      forEachNode(nodes, startPod);
      due.after(state.intervalMs);
    });

    function startPod(node: number): void {
      if (!ports.exists(node)) return;
      if (!ports.acceptsPods(node) || state.pods[node].length >= MAX_PODS) {
        state.turnedAway += 1;
        return;
      }
      const id = state.started[node]++;
      started.add(1);
      const volumes = { secrets: settings.secretsPerPod, configMaps: settings.configMapsPerPod };
      const mounted = ports.setUpVolumes(node, volumes);
      state.pods[node].push({ id, startedMs: context.nowMs, ...volumes, ...mounted });
      ports.podsChanged(node);
      waited.after(settings.podWait, node, id);
    }

    const waited = context.event((node, id) => {
      const isAlive = id >= (state.pods[node][0]?.id ?? Infinity);
      if (isAlive) work.run(node, settings.podWork, finished.for(node));
    });
    // All pods are alike, so they end in the order in which they began.
    const finished = context.event((node) => {
      state.pods[node].shift();
      ports.podsChanged(node);
    });

    function followRate(): void {
      const intervalMs = 60_000 / settings.podsPerMinute;
      if (intervalMs === state.intervalMs) return;
      state.intervalMs = intervalMs;
      due.after(intervalMs / 2);
    }

    context.onStart(followRate);
    context.onChange({ after: followRate });
    context.summary('podsStarted', () => started.value);
    context.summary('podsTurnedAway', () => state.turnedAway);

    return {
      pods: (node: number): readonly CronPod[] => state.pods[node],
      started: (node: number): number => state.started[node],
      usedMs: (node: number): number => work.usedMs(node),
      podLifeMs: settings.podWait + settings.podWork,
      killAll(node: number): void {
        state.pods[node] = [];
        work.clear(node);
      },
    };
  },
);
