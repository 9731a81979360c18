// What an operator would see of either protocol. It starts rumours, and otherwise affects nothing.
import { formatDecimal, plural } from '../../base/messages.ts';
import { formatClock } from '../../base/units.ts';
import { definePart } from '../../engine/part.ts';
import { Belief, PROTOCOL } from '../gossip/agents.ts';
import { protokube } from '../gossip/protokube.ts';
import { nodeTable } from '../nodes/node-table.ts';

const SAMPLE_PERIOD_MS = 2000;
/** A node with more messages waiting than this is behind. */
export const BEHIND_MESSAGES = 100;

/** Something that every live node has to learn about some others. */
export interface Watch {
  sinceMs: number;
  subjects: number[];
  /** Which nodes have learned it. */
  informed: Set<number>;
  tookMs: number | null;
}

export const gossipMonitor = definePart(
  {
    name: 'gossip-monitor',
    formerNames: ['monitor'],
    title: 'Monitoring',
    actions: {
      update: { label: 'Start a rumour', help: 'One node, at random, has news about itself.' },
    },
    metrics: {
      busiestAgentCores: {
        label: 'Busiest agent’s CPU',
        unit: 'cores',
        actor: 'agent',
        worse: 'higher',
      },
      nodesBehind: {
        label: 'Nodes behind on gossip',
        unit: '',
        actor: 'trouble',
        worse: 'higher',
      },
      largestAgentMb: {
        label: 'Largest agent’s map and inbox',
        unit: 'MB',
        actor: 'agent',
        worse: 'higher',
      },
      informedPercent: { label: 'Nodes that have heard', unit: '%', actor: 'news', worse: 'lower' },
    },
    summaries: {
      updateReachedAllMs: { label: 'The first rumour reached all after', unit: 'ms' },
      deathKnownToAllMs: { label: 'The first death was known to all after', unit: 'ms' },
      firstCaughtUpMs: { label: 'First node to catch up for good, at', unit: 'ms' },
      allCaughtUpMs: { label: 'Every node had joined and caught up at', unit: 'ms' },
    },
  },
  (context) => {
    const nodes = context.use(nodeTable);
    const agents = context.use(protokube);
    const protocol = context.use(PROTOCOL);
    const { capacity } = agents;
    const state = context.state(() => ({
      usedMs: new Float64Array(capacity),
      cores: new Float32Array(capacity),
      lastBehindMs: new Float64Array(capacity),
      bootedMs: new Float64Array(capacity).fill(Infinity).fill(-Infinity, 0, nodes.atStart),
      lastBootMs: 0,
      booted: nodes.atStart,
      watches: {} as Partial<Record<'update' | 'kill' | 'latest', Watch>>,
    }));
    const origins = context.random('origin');
    const busiest = context.gauge('busiestAgentCores');
    const behind = context.gauge('nodesBehind');
    const largest = context.gauge('largestAgentMb');
    const informed = context.gauge('informedPercent');
    const liveNodes = (): number[] => [...Array(agents.count()).keys()].filter(agents.isUp);

    const sample = context.event(() => {
      const live = liveNodes();
      for (const node of live) {
        const usedMs = agents.cgroup.usedMs(node);
        state.cores[node] = (usedMs - state.usedMs[node]) / SAMPLE_PERIOD_MS;
        state.usedMs[node] = usedMs;
      }
      const late = live.filter((node) => protocol.backlog(node) > BEHIND_MESSAGES);
      for (const node of late) state.lastBehindMs[node] = context.nowMs;
      if (late.length > 0 && behind.value === 0)
        context.log(
          'behind',
          plural('{count} node fell behind.', '{count} nodes fell behind.', { count: late.length }),
        );
      if (late.length === 0 && behind.value > 0)
        context.log(
          'caught-up',
          `No node has been behind since ${formatClock(context.nowMs - SAMPLE_PERIOD_MS)}.`,
        );
      behind.set(late.length);
      busiest.set(Math.max(0, ...live.map((node) => state.cores[node])));
      largest.set(Math.max(0, ...live.map(protocol.memoryBytes)) / 1e6);
      sample.after(SAMPLE_PERIOD_MS);
    });

    function look(watch: Watch, node: number): void {
      const hasLearned = (subject: number): boolean =>
        protocol.belief(node, subject) === (agents.isUp(subject) ? Belief.current : Belief.dead);
      if (watch.tookMs !== null || watch.informed.has(node) || !watch.subjects.every(hasLearned))
        return;
      watch.informed.add(node);
      const live = liveNodes();
      const share = live.filter((each) => watch.informed.has(each)).length / live.length;
      if (share === 1) watch.tookMs = context.nowMs - watch.sinceMs;
      if (watch !== state.watches.latest) return;
      informed.set(100 * share);
      if (share === 1)
        context.log(
          'known',
          `Every node has heard, after ${formatDecimal((watch.tookMs! / 1000).toFixed(2))} s.`,
        );
    }

    function follow(kind: 'update' | 'kill', subjects: number[]): void {
      const watch = (): Watch => ({
        sinceMs: context.nowMs,
        subjects,
        informed: new Set(),
        tookMs: null,
      });
      state.watches[kind] ??= watch();
      state.watches.latest = watch();
      informed.set(0);
      for (const node of liveNodes()) changed(node, subjects[0]);
    }

    function changed(node: number, subject: number): void {
      for (const watch of [state.watches.update, state.watches.kill, state.watches.latest]) {
        if (watch?.subjects.includes(subject)) look(watch, node);
      }
    }

    /** Null while any is still booting or behind, or if none ever was. */
    function caughtUpMs(pick: (...timesMs: number[]) => number): number | null {
      const timesMs = liveNodes()
        .map((node) => state.lastBehindMs[node])
        .filter((timeMs) => timeMs > 0);
      if (
        behind.value > 0 ||
        state.booted < nodes.count() ||
        (timesMs.length === 0 && state.lastBootMs === 0)
      )
        return null;
      return Math.max(state.lastBootMs, pick(...timesMs, ...(timesMs.length > 0 ? [] : [0])));
    }

    context.onStart(() => sample.after(SAMPLE_PERIOD_MS));
    context.onAction('update', (targets) => {
      const candidates = targets.filter(agents.isUp);
      if (candidates.length === 0) return;
      const origin = candidates[Math.floor(origins.between(0, candidates.length))];
      protocol.update(origin);
      follow('update', [origin]);
    });
    context.summary('updateReachedAllMs', () => state.watches.update?.tookMs ?? null);
    context.summary('deathKnownToAllMs', () => state.watches.kill?.tookMs ?? null);
    context.summary('firstCaughtUpMs', () => caughtUpMs(Math.min));
    context.summary('allCaughtUpMs', () => caughtUpMs(Math.max));

    agents.beliefChanged.on(changed);
    nodes.onDied((dead) => follow('kill', dead));
    nodes.onUp((node, isNew) => {
      if (!isNew) return;
      state.booted += 1;
      state.lastBootMs = state.bootedMs[node] = context.nowMs;
    });

    return {
      /** -Infinity for one that was there at the start, and Infinity for one that has yet to boot. */
      bootedMs: (node: number): number => state.bootedMs[node],
      /** The latest rumour or death, and who has heard of it. */
      latestNews: (): Readonly<Watch> | undefined => state.watches.latest,
      cores: (node: number): number => (agents.isUp(node) ? state.cores[node] : 0),
    };
  },
);
