// After monitorNodeHealth in pkg/controller/nodelifecycle/node_lifecycle_controller.go.
import { definePart } from '../../engine/part.ts';
import { countOf, formatDuration } from '../../base/units.ts';

const UNREGISTERED = 0;
const READY = 1;
const NOT_READY = 2;
const UNKNOWN = 3;

interface Ports {
  nodes: number;
  leaseRenewedMs(node: number): number;
  markedUnknown(node: number): void;
  /** Without the API server it loses its own lease and exits. Its successor counts from this. */
  apiUpSinceMs(): number;
}

export const nodeController = definePart(
  {
    name: 'controller',
    title: 'Node controller',
    parameters: {
      gracePeriod: {
        kind: 'duration',
        label: 'Grace period',
        help: 'A node silent for longer goes Unknown. It is 50s from Kubernetes 1.32.',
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
    metrics: { unknownNodes: { label: 'Unknown nodes', unit: '', actor: 'trouble' } },
    summaries: {
      peakUnknownNodes: { label: 'Most nodes Unknown at once', unit: '' },
      firstUnknownMs: { label: 'First node Unknown at', unit: 'ms' },
    },
  },
  (context, ports: Ports) => {
    const { settings } = context;
    const state = context.state(() => ({
      condition: new Uint8Array(ports.nodes),
      statusHeardMs: new Float64Array(ports.nodes),
      unknownAtLastCheck: 0,
      peakUnknown: 0,
      firstUnknownMs: null as number | null,
    }));
    const unknown = context.gauge('unknownNodes');

    const check = context.timers('check', 1, () => {
      const recovered = state.unknownAtLastCheck - unknown.value;
      if (recovered > 0) context.log('ready', `${countOf(recovered, 'node')} reported again.`);

      const watchingSinceMs = ports.apiUpSinceMs();
      let lost = 0;
      let longestSilentSinceMs = context.nowMs;
      for (let node = 0; node < ports.nodes; node++) {
        if (state.condition[node] === UNREGISTERED || state.condition[node] === UNKNOWN) continue;
        const heardMs = Math.max(
          state.statusHeardMs[node],
          ports.leaseRenewedMs(node),
          watchingSinceMs,
        );
        if (context.nowMs - heardMs > settings.gracePeriod) {
          state.condition[node] = UNKNOWN;
          lost += 1;
          ports.markedUnknown(node);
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
      const grace = formatDuration(settings.gracePeriod);
      context.log('unknown', `${countOf(lost, 'node')} went Unknown after ${grace} of silence.`);
    }

    context.onStart(() => checkAfter(0));
    context.onChange({ after: () => checkAfter(context.nowMs) });
    context.summary('peakUnknownNodes', () => state.peakUnknown);
    context.summary('firstUnknownMs', () => state.firstUnknownMs);

    return {
      settings,
      /** A lease keeps a node Ready, but only a status write makes it Ready. */
      statusWritten(node: number, isReady = true): void {
        if (state.condition[node] === UNKNOWN) unknown.add(-1);
        state.condition[node] = isReady ? READY : NOT_READY;
        state.statusHeardMs[node] = context.nowMs;
      },
      registered(node: number): void {
        if (state.condition[node] === UNREGISTERED) this.statusWritten(node);
      },
      /** A node that has yet to register has no trouble to show. */
      condition(node: number): 'Ready' | 'NotReady' | 'Unknown' {
        if (state.condition[node] === UNKNOWN) return 'Unknown';
        return state.condition[node] === NOT_READY ? 'NotReady' : 'Ready';
      },
    };
  },
);
