// After systemd-cgroup-gc.yaml in derekrprice/k8s-hacks: a privileged DaemonSet that stops each
// scope whose pod is gone, and sleeps.
import { plural } from '../../base/messages.ts';
import { definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { narration } from '../monitoring/narration.ts';
import { forEachNode } from '../nodes/each-node.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { systemd } from '../nodes/systemd.ts';
import { cronJobs } from './cron-jobs.ts';

/** Its loop has work to do between sleeps, so it cannot go round any faster. */
const SHORTEST_ROUND_MS = 1000;

export const scopeCleaner = definePart(
  {
    name: 'cleanup',
    title: 'Clean-up DaemonSet',
    parameters: {
      interval: {
        kind: 'duration',
        label: 'Clean-up interval',
        zeroMeans: 'off',
        help: 'The sleep between sweeps; 0 for no clean-up. The published one sleeps for 1 h.',
        default: '0',
        min: '0',
        max: '30d',
        basis: 'sourced',
        live: 'cluster',
      },
    },
  },
  (context) => {
    const nodes = context.use(nodeTable).capacity;
    const { leaked, stopScopes } = context.use(systemd);
    const cron = context.use(cronJobs);
    const narrator = context.find(narration);
    const swept = new Signal<[node: number, scopes: number]>();

    function sweep(node: number): void {
      const before = leaked(node);
      const inUse = cron.pods(node).reduce((total, pod) => total + pod.leakedScopes, 0);
      stopScopes(node, inUse);
      const stopped = before - leaked(node);
      swept.emit(node, stopped);
      if (stopped === 0) return;
      narrator?.tell(node, 'clean-up', () =>
        plural('The clean-up stopped {count} scope.', 'The clean-up stopped {count} scopes.', {
          count: stopped,
        }),
      );
    }

    const round = context.timers('round', 1, () => {
      const { interval } = context.settings;
      if (interval === 0) return;
      forEachNode(nodes, sweep);
      round.after(Math.max(interval, SHORTEST_ROUND_MS));
    });
    // A new setting is a new pod, which begins with a sweep.
    const deploy = (): void => round.after(0);
    context.onStart(deploy);
    context.onChange({ after: deploy });
    return { swept };
  },
);
