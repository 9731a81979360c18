// Killing and restarting a container, after doBackOff in kuberuntime_manager.go and client-go's
// util/flowcontrol/backoff.go.
import { definePart } from '../../engine/part.ts';

const FORGET_AFTER_MS = 600_000;
const RETRY_MS = [10_000, 15_000] as const;
const NEVER = -Infinity;

interface Ports {
  nodes: number;
  startContainer(node: number): void;
  containerExited(node: number): void;
  /** Just before the new pod's container starts. */
  podReplaced(node: number): void;
  /** On every refused attempt. `waitMs` is the whole delay, as the pod's status gives it. */
  backedOff(node: number, waitMs: number): void;
}

export const restarts = definePart(
  {
    name: 'restarts',
    title: 'Restarts',
    parameters: {
      stopTime: {
        kind: 'duration',
        label: 'Time to stop',
        help: 'From a kill until the container has exited. The kubelet always allows 2s.',
        default: '2s',
        min: '0',
        max: '5m',
        basis: 'assumed',
      },
      firstBackOff: {
        kind: 'duration',
        label: 'First back-off',
        help: 'It doubles with every restart, and is forgotten ten minutes after the last.',
        default: '10s',
        min: '1s',
        max: '5m',
        basis: 'sourced',
      },
      maxBackOff: {
        kind: 'duration',
        label: 'Longest back-off',
        help: 'A kubelet setting from 1.32, behind a feature gate.',
        default: '5m',
        min: '1s',
        max: '5m',
        basis: 'sourced',
        upstream: 'crashLoopBackOff.maxContainerRestartPeriod',
      },
    },
    actions: {
      deletePods: {
        label: 'Delete the pod',
        help: 'Its DaemonSet makes a new one at once, which has no back-off.',
      },
    },
    metrics: { restartCount: { label: 'Restarts', unit: '', actor: 'trouble' } },
    summaries: { restarts: { label: 'Restarts', unit: '' } },
  },
  (context, ports: Ports) => {
    const { settings } = context;
    const { nodes } = ports;
    const state = context.state(() => ({
      isRunning: new Uint8Array(nodes),
      exitedMs: new Float64Array(nodes).fill(NEVER),
      ofThisPod: new Uint32Array(nodes),
      // These are in the kubelet's memory, and go with it.
      hasKubelet: new Uint8Array(nodes),
      delayMs: new Float64Array(nodes),
      delaySetMs: new Float64Array(nodes),
    }));
    const count = context.gauge('restartCount');
    const retryTimes = context.random('retry', nodes);

    // A kill and the restart after it are one sync, which read the pod's status before the kill.
    // So the delay is measured from the exit before this one.
    const exit = context.timers('exit', nodes, (node) => {
      const earlierExitMs = state.exitedMs[node];
      end(node);
      if (state.hasKubelet[node]) sync(node, earlierExitMs);
    });
    const retry = context.timers('retry', nodes, (node) => sync(node, state.exitedMs[node]));

    function end(node: number): void {
      exit.cancel(node);
      if (!state.isRunning[node]) return;
      state.isRunning[node] = 0;
      state.exitedMs[node] = context.nowMs;
      ports.containerExited(node);
    }

    function sync(node: number, exitedMs: number): void {
      if (context.nowMs - state.delaySetMs[node] > FORGET_AFTER_MS) state.delayMs[node] = 0;
      const delayMs = state.delayMs[node];
      if (context.nowMs - exitedMs < delayMs) {
        retry.after(retryTimes.between(...RETRY_MS, node), node);
        return ports.backedOff(node, delayMs);
      }
      if (exitedMs !== NEVER) {
        state.delayMs[node] = Math.min(2 * delayMs || settings.firstBackOff, settings.maxBackOff);
        state.delaySetMs[node] = context.nowMs;
      }
      if (state.exitedMs[node] !== NEVER) {
        count.add(1);
        state.ofThisPod[node] += 1;
      }
      state.isRunning[node] = 1;
      ports.startContainer(node);
    }

    function replacePod(node: number): void {
      if (!state.hasKubelet[node]) return;
      retry.cancel(node);
      end(node);
      state.exitedMs[node] = NEVER;
      state.delayMs[node] = state.ofThisPod[node] = 0;
      ports.podReplaced(node);
      sync(node, NEVER);
    }

    const isStopping = (node: number): boolean => exit.dueMs(node) < Infinity;
    context.onAction('deletePods', (targets) => targets.forEach(replacePod));
    context.summary('restarts', () => count.value);

    return {
      kubeletStarted(node: number): void {
        state.hasKubelet[node] = 1;
        state.delayMs[node] = 0;
        if (!state.isRunning[node]) sync(node, state.exitedMs[node]);
      },
      kubeletStopped(node: number): void {
        state.hasKubelet[node] = 0;
        retry.cancel(node);
      },
      powerLost: end,
      count: (node: number): number => state.ofThisPod[node],
      /** Says whether there was anything to kill. */
      kill(node: number): boolean {
        if (!state.isRunning[node] || isStopping(node)) return false;
        exit.after(settings.stopTime, node);
        return true;
      },
    };
  },
);
