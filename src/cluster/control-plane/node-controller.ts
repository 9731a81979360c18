// After monitorNodeHealth in pkg/controller/nodelifecycle/node_lifecycle_controller.go.
import { plural } from '../../base/messages.ts';
import { labelDuration } from '../../base/units.ts';
import { definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { leases } from '../kubelet/lease.ts';
import { statusLoop } from '../kubelet/status.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { API_SERVER } from './api-server.port.ts';

const UNREGISTERED = 0;
const READY = 1;
const NOT_READY = 2;
const UNKNOWN = 3;

export type NodeCondition = 'Ready' | 'NotReady' | 'Unknown' | 'rebooting';

export const nodeController = definePart(
  {
    name: 'controller',
    title: 'Node controller',
    parameters: {
      gracePeriod: {
        kind: 'duration',
        label: 'Grace period',
        help: 'A node silent for longer goes Unknown. It is 50 s from Kubernetes 1.32.',
        default: '40s',
        min: '1s',
        max: '1h',
        basis: 'sourced',
        upstream: '--node-monitor-grace-period',
        live: 'cluster',
      },
      monitorPeriod: {
        kind: 'duration',
        label: 'Check period',
        help: 'How often the controller looks for silent nodes.',
        default: '5s',
        min: '1s',
        max: '5m',
        basis: 'sourced',
        upstream: '--node-monitor-period',
      },
    },
    metrics: {
      unknownNodes: { label: 'Unknown nodes', unit: '', actor: 'trouble', worse: 'higher' },
    },
    summaries: {
      peakUnknownNodes: { label: 'Most nodes Unknown at once', unit: '', worse: 'higher' },
      firstUnknownMs: { label: 'First node Unknown at', unit: 'ms' },
    },
  },
  (context) => {
    const { capacity: nodes, isUp } = context.use(nodeTable);
    const kubelet = context.use(kubelets);
    const status = context.use(statusLoop);
    const [lease, api] = [context.find(leases), context.find(API_SERVER)];
    // Kubernetes 1.11 had no leases. Where they are switched off, nobody is to miss them.
    const leaseRenewedMs = lease?.enabled
      ? lease.renewedMs
      : (): number => (lease ? Infinity : -Infinity);
    /** Also after a report that changes nothing. */
    const conditionWritten = new Signal<[node: number]>();
    const { settings } = context;
    const state = context.state(() => ({
      condition: new Uint8Array(nodes),
      statusHeardMs: new Float64Array(nodes),
      unknownAtLastCheck: 0,
      peakUnknown: 0,
      firstUnknownMs: null as number | null,
    }));
    const unknown = context.gauge('unknownNodes');

    const check = context.timers('check', 1, () => {
      const recovered = state.unknownAtLastCheck - unknown.value;
      if (recovered > 0)
        context.log(
          'ready',
          plural('{count} node reported again.', '{count} nodes reported again.', {
            count: recovered,
          }),
        );

      // Without the API server it loses its own lease and exits. Its successor counts from the return.
      const watchingSinceMs = api?.upSinceMs() ?? -Infinity;
      let lost = 0;
      let longestSilentSinceMs = context.nowMs;
      for (let node = 0; node < nodes; node++) {
        if (state.condition[node] === UNREGISTERED || state.condition[node] === UNKNOWN) continue;
        const heardMs = Math.max(state.statusHeardMs[node], leaseRenewedMs(node), watchingSinceMs);
        if (context.nowMs - heardMs > settings.gracePeriod) {
          state.condition[node] = UNKNOWN;
          lost += 1;
          // The kubelet's next tick finds a condition that it did not write, and corrects it.
          status.change(node);
          conditionWritten.emit(node);
        } else if (heardMs < longestSilentSinceMs) {
          longestSilentSinceMs = heardMs;
        }
      }
      if (lost > 0) recordLoss(lost);
      state.unknownAtLastCheck = unknown.value;
      // The checks before anyone's grace can run out would find nothing, so they are not run.
      checkAfter(unknown.value > 0 ? context.nowMs : longestSilentSinceMs + settings.gracePeriod);
    });

    function checkAfter(timeMs: number): void {
      check.at((Math.floor(timeMs / settings.monitorPeriod + 1e-9) + 1) * settings.monitorPeriod);
    }

    function recordLoss(lost: number): void {
      unknown.add(lost);
      state.peakUnknown = Math.max(state.peakUnknown, unknown.value);
      state.firstUnknownMs ??= context.nowMs;
      const grace = labelDuration(settings.gracePeriod);
      context.log(
        'unknown',
        plural(
          '{count} node went Unknown after {grace} of silence.',
          '{count} nodes went Unknown after {grace} of silence.',
          { count: lost, grace },
        ),
      );
    }

    context.onStart(() => checkAfter(0));
    context.onChange({ after: () => checkAfter(context.nowMs) });
    context.summary('peakUnknownNodes', () => state.peakUnknown);
    context.summary('firstUnknownMs', () => state.firstUnknownMs);

    // A lease keeps a node Ready, but only a status write makes it Ready.
    function statusWritten(node: number, isReady = true): void {
      if (state.condition[node] === UNKNOWN) unknown.add(-1);
      state.condition[node] = isReady ? READY : NOT_READY;
      state.statusHeardMs[node] = context.nowMs;
    }
    status.reported.on(({ node }) => {
      statusWritten(node, kubelet.isHealthy(node));
      conditionWritten.emit(node);
    });
    function registered(node: number): void {
      if (state.condition[node] === UNREGISTERED) statusWritten(node);
    }
    kubelet.started.on(registered);

    /** A node that has yet to register has no trouble to show. */
    function condition(node: number): Exclude<NodeCondition, 'rebooting'> {
      if (state.condition[node] === UNKNOWN) return 'Unknown';
      return state.condition[node] === NOT_READY ? 'NotReady' : 'Ready';
    }

    return {
      settings,
      statusWritten,
      registered,
      conditionWritten,
      condition,
      /** As an operator has it, who can see at once that a node is down. */
      observedCondition: (node: number): NodeCondition =>
        isUp(node) ? condition(node) : 'rebooting',
    };
  },
);
