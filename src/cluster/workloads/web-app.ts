import { definePart } from '../../engine/part.ts';
import { createArrivals } from '../arrivals.ts';
import type { Cgroup } from '../cpu/cgroup.ts';

/** Past this it turns requests away, as a server with a pool of workers does. */
const MOST_IN_HAND = 100;

interface Ports {
  nodes: number;
  cgroup: Cgroup;
  isNodeUp(node: number): boolean;
}

/** An application that answers requests, each on a thread of its own. */
export const webApp = definePart(
  {
    name: 'app',
    title: 'Application',
    parameters: {
      load: {
        kind: 'cpu',
        label: 'Application’s load',
        help: 'The CPU that its requests need on each host, on average.',
        default: '2',
        min: '0',
        max: '16',
        basis: 'assumed',
        live: 'cluster',
      },
      requestCost: {
        kind: 'duration',
        label: 'Cost of a request',
        help: 'In CPU time, and so its latency on an idle host.',
        default: '100ms',
        min: '20ms',
        max: '10s',
        basis: 'assumed',
      },
    },
    metrics: { appLatencyMs: { label: 'Application’s latency', unit: 'ms', perNode: true } },
  },
  (context, { nodes, cgroup, isNodeUp }: Ports) => {
    const { settings } = context;
    const work = cgroup.addThreads();
    const state = context.state(() => ({ inHand: 0 }));
    const latency = context.gauge('appLatencyMs');
    const perSecond = (): number => (1000 * settings.load) / settings.requestCost;

    // By Little's law, the mean latency is the requests in hand over their rate.
    function count(change: number): void {
      state.inHand += change;
      latency.set(perSecond() > 0 ? (1000 * state.inHand) / nodes / perSecond() : 0);
    }
    const answered = context.event(() => count(-1));
    const followRate = createArrivals(context, nodes, perSecond, (node) => {
      if (work.count(node) >= MOST_IN_HAND || !isNodeUp(node)) return;
      count(1);
      work.run(node, settings.requestCost, answered.for(node));
    });
    context.onStart(followRate);
    context.onChange({ after: followRate });

    return {
      wentDown(node: number): void {
        count(-work.count(node));
        work.clear(node);
      },
    };
  },
);
