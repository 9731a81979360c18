// What an operator sees of the nodes: their conditions, and how lately they have reported.
import { t } from '../../base/messages.ts';
import { readingOf } from '../../engine/meters.ts';
import { definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { Stopwatches } from '../../engine/stopwatches.ts';
import { apiServer } from '../control-plane/api-server.ts';
import { nodeController, type NodeCondition } from '../control-plane/node-controller.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { statusLoop } from '../kubelet/status.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { logHeartbeats } from './heartbeat-log.ts';
import { FOLLOWED_NODE, narration } from './narration.ts';

const [NOT_RESTARTED, RESTARTED, BACK] = [0, 1, 2];

export const nodeMonitor = definePart(
  {
    name: 'node-monitor',
    title: 'Monitoring',
    metrics: {
      statusAgeSeconds: { label: 'Age of node-0’s status', unit: 's', actor: 'status' },
      notReadyPercent: { label: 'Time NotReady', unit: '%', actor: 'trouble', worse: 'higher' },
      notReadyNodes: { label: 'Nodes not Ready', unit: '', actor: 'trouble', worse: 'higher' },
    },
    summaries: {
      allRestartedMs: { label: 'Every kubelet restarted and reported by', unit: 'ms' },
      firstNotReadyMs: { label: 'Time until first NotReady', unit: 'ms' },
    },
  },
  (context) => {
    const nodes = context.use(nodeTable);
    const { reported } = context.use(statusLoop);
    const controller = context.use(nodeController);
    const narrator = context.find(narration);
    const state = context.state(() => ({
      observed: new Array<NodeCondition>(nodes.capacity).fill('Ready'),
      notObservedReady: 0,
      isNotReady: new Uint8Array(nodes.capacity),
      firstNotReadyMs: null as number | null,
      restart: new Uint8Array(nodes.capacity),
      back: 0,
      allBackMs: null as number | null,
    }));
    const notReadyPercent = context.gauge('notReadyPercent');
    const notReady = context.gauge('notReadyNodes');
    const statusAge = new Stopwatches(context.within('status-age'), 1);
    const readinessChanged = new Signal<[node: number, isReady: boolean]>();
    const firstFailed = new Signal<[node: number]>();
    const tellsReports = narrator && context.find(apiServer);
    if (tellsReports) logHeartbeats(context.within('log'), context);

    // This counts a node that is down at once.
    function observe(node: number): void {
      const [before, now] = [state.observed[node], controller.observedCondition(node)];
      if (now === before) return;
      state.observed[node] = now;
      state.notObservedReady += Number(before === 'Ready') - Number(now === 'Ready');
      notReadyPercent.set((100 * state.notObservedReady) / nodes.count());
      // A reboot is not a failure.
      if (before === 'Ready' && now !== 'rebooting' && state.firstNotReadyMs === null) {
        state.firstNotReadyMs = context.nowMs;
        firstFailed.emit(node);
      }
      // The node controller tells of Unknown nodes itself.
      if (now === 'NotReady' && (!narrator || node === narrator.node)) {
        context.log('not-ready', `node-${node} is NotReady: PLEG is not healthy.`);
      } else if (now === 'Ready' && !tellsReports) {
        narrator?.tell(node, 'ready', () => t(`node-${node} is Ready again.`));
      }
    }

    nodes.onDown(observe);
    controller.conditionWritten.on((node) => {
      observe(node);
      const isReady = controller.condition(node) === 'Ready';
      if (state.isNotReady[node] === Number(!isReady)) return;
      state.isNotReady[node] = Number(!isReady);
      notReady.add(isReady ? -1 : 1);
      readinessChanged.emit(node, isReady);
    });
    context.use(kubelets).started.on((node, how) => {
      if (how === 'restarted' && state.restart[node] === NOT_RESTARTED)
        state.restart[node] = RESTARTED;
    });
    reported.on(({ node }) => {
      if (node === FOLLOWED_NODE) statusAge.restart();
      if (state.restart[node] !== RESTARTED) return;
      state.restart[node] = BACK;
      if (++state.back < nodes.count()) return;
      state.allBackMs = context.nowMs;
      if (tellsReports) context.log('restarted', 'Every kubelet has restarted and reported.');
    });

    context.integral(
      'statusAgeSeconds',
      () => statusAge.integral() / 1000,
      readingOf(() => statusAge.elapsedMs() / 1000),
    );
    context.summary('allRestartedMs', () => state.allBackMs);
    context.summary('firstNotReadyMs', () => state.firstNotReadyMs);

    return { readinessChanged, firstFailed };
  },
);
