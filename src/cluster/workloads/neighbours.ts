import { definePart } from '../../engine/part.ts';
import type { Demand } from '../cpu/demand.ts';
import { keepRunning } from '../kubelet/pod-sync.ts';
import { nodeCpu } from '../nodes/cpu.ts';
import { meanOverNodes } from '../nodes/each-node.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { qosClassOf } from '../nodes/resources.ts';
import { addPodCgroups } from '../pods/pod-cgroups.ts';
import { addDaemonSet } from './daemon-set.ts';

interface Neighbour {
  work: Demand;
  follow(node: number): void;
  followSettings(): void;
}

/** The other pods on a node. Each one's demand holds for a random spell, and is then drawn again. */
export const neighbours = definePart(
  {
    name: 'neighbours',
    title: 'Neighbours',
    parameters: {
      load: {
        kind: 'number',
        label: 'Neighbours’ load',
        help: 'Their mean demand as a multiple of the node’s cores. At 0 they are idle.',
        default: '1.9',
        min: '0',
        max: '100',
        basis: 'fitted',
        live: 'node',
      },
      request: {
        kind: 'cpu',
        label: 'Neighbours’ requests',
        help: 'In total. With none they are BestEffort.',
        default: '1700m',
        min: '0',
        max: '96',
        basis: 'assumed',
      },
      pods: {
        kind: 'count',
        label: 'Neighbours',
        help: 'How many pods share that load and those requests equally.',
        default: '4',
        min: '1',
        max: '20',
        basis: 'assumed',
      },
      arriveAt: {
        kind: 'duration',
        label: 'Neighbours arrive at',
        help: 'In the report, the first probe fails 12 minutes after the pod starts.',
        default: '12m',
        min: '0',
        max: '7d',
        basis: 'sourced',
      },
      swing: {
        kind: 'number',
        label: 'Neighbours’ swing',
        help: 'Each spell’s demand is up to this share above or below the mean. At 0 it is steady.',
        default: '0.73',
        min: '0',
        max: '1',
        basis: 'fitted',
        live: 'cluster',
      },
      spell: {
        kind: 'duration',
        label: 'Neighbours’ spell',
        help: 'How long one level of demand lasts on average: anything up to twice this.',
        default: '9.3s',
        min: '100ms',
        max: '1h',
        basis: 'fitted',
        live: 'cluster',
      },
    },
    metrics: { neighbourCores: { label: 'Neighbours’ CPU', unit: 'cores', perNode: true } },
  },
  (context) => {
    const { settings } = context;
    const { capacity: nodes, isUp } = context.use(nodeTable);
    const { cores } = context.use(nodeCpu);
    const loadOn = context.settingByNode('load');
    const haveArrived = (): boolean => context.nowMs >= settings.arriveAt;
    const pods = Array.from({ length: settings.pods }, (_, index) => addNeighbour(index));

    /** One on each node. */
    function addNeighbour(index: number): Neighbour {
      const scope = context.within(`neighbour-${index}`);
      const spec = { name: context.qualify(`batch-${index}`), namespace: 'default' } as const;
      const { workload, reconcile } = addDaemonSet(scope, context, spec, haveArrived);
      const { container, resize } = addPodCgroups(
        context,
        workload,
        qosClassOf(settings.request, 0),
      );
      const work = container.addDemand();
      const draws = scope.random('spells', nodes);
      /** From -1 in the deepest lull to 1 in the highest burst. */
      const swings = scope.state(() => new Float64Array(nodes));
      const loadOf = (node: number): number =>
        workload.isRunning(node) && isUp(node) ? loadOn(node) : 0;

      const nextSpell = scope.timers('spell', nodes, (node) => {
        swings[node] = draws.between(-1, 1, node);
        const lastsMs = draws.between(0, 2 * settings.spell, node);
        if (loadOf(node) > 0) nextSpell.after(lastsMs, node);
        applyDemand(node);
      });
      function applyDemand(node: number): void {
        work.set(
          node,
          (cores * loadOf(node) * (1 + settings.swing * swings[node])) / settings.pods,
        );
      }
      function follow(node: number): void {
        if (nextSpell.dueMs(node) < Infinity) applyDemand(node);
        else nextSpell.after(0, node);
      }

      workload.created.on((node) => resize(node, settings.request / settings.pods));
      workload.started.on(follow);
      workload.exited.on(applyDemand);
      keepRunning(scope, context, workload);
      return {
        work,
        follow,
        followSettings() {
          reconcile();
          workload.slots().forEach(follow);
        },
      };
    }

    const followSettings = (): void => pods.forEach((pod) => pod.followSettings());
    const arrive = context.event(followSettings);
    context.onStart(() => arrive.at(settings.arriveAt));
    context.onChange({ after: followSettings });
    const usedMs = (node: number): number =>
      pods.reduce((total, { work }) => total + work.usedMs(node), 0);
    context.integral('neighbourCores', () => meanOverNodes(nodes, usedMs));

    return {
      settings,
      usedMs,
      /** Has them look at their node again. */
      update: (node: number): void => pods.forEach((pod) => pod.follow(node)),
      coresOfEach: (node: number): number[] => pods.map(({ work }) => work.cores(node)),
    };
  },
);
