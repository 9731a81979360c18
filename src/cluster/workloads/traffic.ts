// Users' requests, as a flow that a load balancer spreads over the nodes. What the application's
// pods get no CPU for waits, and then fails. It is our assumption throughout, and follows no upstream rule.
import { definePart } from '../../engine/part.ts';
import { forEachNode } from '../nodes.ts';

const HEALTH_CHECK_PERIOD_MS = 2000;

interface Ports {
  capacity: number;
  nodesAtStart: number;
  /** Up, and Ready. */
  isInService(node: number): boolean;
  /** How long its network daemon has not been Ready. */
  networkDownMs(node: number): number;
  pods: {
    /** The cores that a share of 1 needs. */
    loadCores: number;
    setShare(node: number, share: number): void;
    usedMs(node: number): number;
  };
}

export const traffic = definePart(
  {
    name: 'traffic',
    title: 'Traffic',
    parameters: {
      level: {
        kind: 'number',
        label: 'Traffic',
        help: 'As a multiple of the long-running pods’ load. It is spread over the Ready nodes.',
        default: '1',
        min: '0',
        max: '10',
        basis: 'assumed',
        live: 'cluster',
      },
      patience: {
        kind: 'duration',
        label: 'Patience of a request',
        help: 'A node can fall this far behind its traffic, and catch up, before any of it fails.',
        default: '1s',
        min: '0',
        max: '1m',
        basis: 'assumed',
        live: 'cluster',
      },
      routeGrace: {
        kind: 'duration',
        label: 'Life of stale routes',
        help: 'Once calico-node has been unready for this long, requests to its node are lost.',
        default: '30s',
        min: '0',
        max: '1h',
        basis: 'assumed',
        live: 'cluster',
      },
    },
    metrics: { unservedPercent: { label: 'Web requests failing', unit: '%', actor: 'trouble' } },
  },
  (context, ports: Ports) => {
    const { settings } = context;
    const { capacity, pods } = ports;
    const state = context.state(() => ({
      usedMs: new Float64Array(capacity),
      /** What each node has been sent, and how much of that it lately failed to serve. */
      sentCores: new Float64Array(capacity),
      shortCores: new Float32Array(capacity),
      /** CPU time that requests are waiting for. */
      waitingMs: new Float64Array(capacity),
      wantedCores: 0,
    }));
    const unserved = context.gauge('unservedPercent');
    const isCutOff = (node: number): boolean => ports.networkDownMs(node) > settings.routeGrace;

    function measure(): void {
      let keptCores = 0;
      forEachNode(capacity, (node) => {
        const [usedMs, sentCores] = [pods.usedMs(node), state.sentCores[node]];
        const owedMs = sentCores * HEALTH_CHECK_PERIOD_MS + state.waitingMs[node];
        const behindMs = Math.max(0, owedMs - (usedMs - state.usedMs[node]));
        state.waitingMs[node] = Math.min(behindMs, sentCores * settings.patience);
        const failedCores = (behindMs - state.waitingMs[node]) / HEALTH_CHECK_PERIOD_MS;
        state.shortCores[node] = Math.min(sentCores, failedCores);
        keptCores += sentCores - state.shortCores[node];
        state.usedMs[node] = usedMs;
      });
      const { wantedCores } = state;
      unserved.set(wantedCores > 0 ? Math.max(0, 100 * (1 - keptCores / wantedCores)) : 0);
    }

    // The load balancer sees a node's condition, and not whether its pods can be reached.
    function spread(): void {
      let inService = 0;
      forEachNode(capacity, (node) => (inService += Number(ports.isInService(node))));
      const shares = settings.level * ports.nodesAtStart;
      state.wantedCores = shares * pods.loadCores;
      forEachNode(capacity, (node) => {
        const share = ports.isInService(node) ? shares / inService : 0;
        state.sentCores[node] = share * pods.loadCores;
        const catchingUp = state.waitingMs[node] / HEALTH_CHECK_PERIOD_MS / pods.loadCores || 0;
        pods.setShare(node, isCutOff(node) ? 0 : share + catchingUp);
      });
    }

    const check = context.event(() => {
      measure();
      spread();
      check.after(HEALTH_CHECK_PERIOD_MS);
    });
    context.onStart(() => check.after(0));

    return {
      shortCores: (node: number): number => state.shortCores[node],
      unservedPercentMs: (): number => unserved.integral(),
    };
  },
);
