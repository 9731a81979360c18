// Follows every node's condition and its calico-node, for charts, logs and stages. It affects nothing.
import { definePart } from '../../../engine/part.ts';
import type { PodObserver } from '../../../cluster/assemblies/probed-pods.ts';
import { History } from '../../../cluster/monitoring/pod-history.ts';
import type { MetadataObserver } from '../../../cluster/assemblies/metadata.ts';
import { Journal } from '../../../cluster/monitoring/journal.ts';

/** As many as the stage has room for. */
const PROBES_KEPT = 140;

interface Ports {
  capacity: number;
  /** The network daemon has started or gone. */
  containerChanged(): void;
}

export const watch = definePart(
  {
    name: 'watch',
    title: 'Monitoring',
    metrics: {
      notReadyNodes: { label: 'Nodes not Ready', unit: '', actor: 'trouble' },
      crashLoopingPods: { label: 'Pods in CrashLoopBackOff', unit: '', actor: 'trouble' },
    },
    summaries: { firstBackOffMs: { label: 'First CrashLoopBackOff at', unit: 'ms' } },
  },
  (context, { capacity, containerChanged }: Ports) => {
    const state = context.state(() => ({
      isNotReady: new Uint8Array(capacity),
      reportedMs: new Float64Array(capacity).fill(-Infinity),
      podCreatedMs: new Float64Array(capacity).fill(-1),
      firstBackOffMs: null as number | null,
    }));
    const journal = new Journal(context.within('journal'), capacity);
    const history = new History(context.within('history'), capacity, PROBES_KEPT);
    const notReady = context.gauge('notReadyNodes');
    const crashLooping = context.gauge('crashLoopingPods');

    function enter(node: number, phase: Parameters<History['enter']>[1]): boolean {
      const wasWaiting = history.phase(node) === 'back-off';
      const isNew = history.enter(node, phase);
      crashLooping.add(Number(history.phase(node) === 'back-off') - Number(wasWaiting));
      return isNew;
    }

    const pod: PodObserver = {
      history,
      phaseChanged(node, phase) {
        enter(node, phase);
        if (phase === 'starting' && context.nowMs > 0) containerChanged();
      },
      probed: (...probe) => history.probed(...probe),
      killed(node, kind) {
        enter(node, 'stopping');
        context.log('killed', `node-${node} killed its calico-node, for its ${kind} probe.`);
      },
      backedOff(node) {
        state.firstBackOffMs ??= context.nowMs;
        if (!enter(node, 'back-off')) return;
        context.log('back-off', `calico-node on node-${node} is in CrashLoopBackOff.`);
      },
      replaced: (node) => void (state.podCreatedMs[node] = context.nowMs),
    };

    const metadata: MetadataObserver = {
      noticed() {},
      rebuilt() {},
      began: (host, version) => journal.write('metadata', host, 'fetching', version),
      applied: (host, { tookMs }) => journal.write('metadata', host, 'reloaded', tookMs),
    };

    context.summary('firstBackOffMs', () => state.firstBackOffMs);

    return {
      journal,
      pod,
      metadata,
      conditionIs(node: number, condition: 'Ready' | 'NotReady' | 'Unknown'): void {
        const isNotReady = Number(condition !== 'Ready');
        if (isNotReady === state.isNotReady[node]) return;
        state.isNotReady[node] = isNotReady;
        notReady.add(isNotReady ? 1 : -1);
        journal.write('node', node, isNotReady ? 'not-ready' : 'ready');
        // The node controller tells of Unknown nodes itself.
        if (condition === 'NotReady') {
          context.log('not-ready', `node-${node} is NotReady: PLEG is not healthy.`);
        }
      },
      joined(node: number): void {
        state.podCreatedMs[node] = context.nowMs;
        journal.write('node', node, 'registered');
      },
      reported: (node: number, atMs = context.nowMs): void => void (state.reportedMs[node] = atMs),
      reportedMs: (node: number): number => state.reportedMs[node],
      podCreatedMs: (node: number): number => state.podCreatedMs[node],
    };
  },
);
