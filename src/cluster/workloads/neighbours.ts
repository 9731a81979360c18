import { definePart } from '../../engine/part.ts';
import type { Demand } from '../cpu/demand.ts';
import type { AddPod } from '../nodes/machine.ts';
import { qosClassOf } from '../nodes/resources.ts';
import { forEachNode, meanOverNodes } from '../nodes.ts';

interface Ports {
  nodes: number;
  cores: number;
  addPod: AddPod;
  isNodeUp(node: number): boolean;
}

interface Neighbour {
  work: Demand;
  followSettings(node: number): void;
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
  (context, { nodes, cores, addPod, isNodeUp }: Ports) => {
    const { settings } = context;
    const setLoadOf = context.settingByNode('load');
    const loadOf = (node: number): number => (isNodeUp(node) ? setLoadOf(node) : 0);
    const pods = Array.from({ length: settings.pods }, (_, index) => addNeighbour(index));

    function addNeighbour(index: number): Neighbour {
      const name = `neighbour-${index}`;
      const scope = context.within(name);
      const pod = addPod(name, qosClassOf(settings.request, 0));
      const work = pod.container.addDemand();
      const draws = scope.random('spells', nodes);
      /** From -1 in the deepest lull to 1 in the highest burst. */
      const mood = scope.state(() => new Float64Array(nodes));

      const nextSpell = scope.timers('spell', nodes, (node) => {
        mood[node] = draws.between(-1, 1, node);
        const lastsMs = draws.between(0, 2 * settings.spell, node);
        if (loadOf(node) > 0) nextSpell.after(lastsMs, node);
        applyDemand(node);
      });
      function applyDemand(node: number): void {
        work.set(node, (cores * loadOf(node) * (1 + settings.swing * mood[node])) / settings.pods);
      }

      return {
        work,
        followSettings(node) {
          pod.resize(node, settings.request / settings.pods);
          if (nextSpell.dueMs(node) < Infinity) applyDemand(node);
          else nextSpell.after(0, node);
        },
      };
    }

    const haveArrived = (): boolean => context.nowMs >= settings.arriveAt;
    function followSettings(): void {
      if (haveArrived()) for (const pod of pods) forEachNode(nodes, pod.followSettings);
    }
    const arrive = context.event(followSettings);

    context.onStart(() => arrive.at(settings.arriveAt));
    context.onChange({ after: followSettings });
    const usedMs = (node: number): number =>
      pods.reduce((total, { work }) => total + work.usedMs(node), 0);
    context.integral('neighbourCores', () => meanOverNodes(nodes, usedMs));

    return {
      settings,
      usedMs,
      /** Call when a node has come up or gone down. */
      update(node: number): void {
        if (haveArrived()) for (const pod of pods) pod.followSettings(node);
      },
      coresOfEach: (node: number): number[] => pods.map(({ work }) => work.cores(node)),
    };
  },
);
