// Which machines are in the cluster. This is the operator's doing, so it follows no upstream rule.
import { definePart } from '../../engine/part.ts';
import { countOf } from '../../base/units.ts';

interface Ports {
  /** The most nodes that there can ever be. */
  capacityFor(nodesAtStart: number): number;
  /** For the nodes that are there from the start, all at once. */
  settled(nodes: number): void;
  joining(count: number): void;
  booted(node: number): void;
  died(nodes: number[]): void;
}

export const hosts = definePart(
  {
    name: 'hosts',
    title: 'Nodes',
    parameters: {
      nodes: {
        kind: 'count',
        label: 'Nodes',
        help: 'They are settled at the start. The gossip report puts its trouble at about 200.',
        default: '200',
        min: '2',
        max: '1200',
        basis: 'assumed',
      },
      bootWindow: {
        kind: 'duration',
        label: 'Boot window',
        help: 'Nodes that are added together come up at even gaps over this long.',
        default: '2s',
        min: '0',
        max: '1h',
        basis: 'fitted',
        live: 'cluster',
      },
    },
    actions: {
      join: {
        label: 'Add nodes',
        help: 'They boot within the boot window, and join.',
        isClusterWide: true,
        value: { kind: 'count', default: '1', min: '1', max: '1200' },
      },
      kill: {
        label: 'Kill nodes',
        countsNodes: true,
        help: 'That many at random, or all that it is aimed at. Mesh’s links are reset; memberlist hears nothing.',
        value: { kind: 'count', default: '1', min: '1', max: '1200' },
      },
    },
    metrics: { nodesUp: { label: 'Nodes up', unit: '' } },
  },
  (context, ports: Ports) => {
    const { settings } = context;
    const capacity = ports.capacityFor(settings.nodes);
    const state = context.state(() => ({
      count: settings.nodes,
      isAlive: new Uint8Array(capacity).fill(1, 0, settings.nodes),
    }));
    const victims = context.random('victim');
    const alive = context.gauge('nodesUp');

    function countAlive(change: number): void {
      alive.add(change);
      context.setOccupancy(Math.max(1, alive.value) / capacity);
    }

    const boot = context.event((node) => {
      state.isAlive[node] = 1;
      countAlive(1);
      ports.booted(node);
    });

    context.onStart(() => {
      countAlive(settings.nodes);
      ports.settled(settings.nodes);
    });
    context.onAction('join', (_, count) => {
      ports.joining(count as number);
      for (let index = 0; index < Number(count); index++) {
        boot.after((settings.bootWindow * index) / Number(count), state.count++);
      }
    });
    context.onAction('kill', (targets, count = targets.length) => {
      const candidates = targets.filter((node) => state.isAlive[node]);
      const killed = Array.from({ length: Math.min(count as number, candidates.length) }, () =>
        candidates.splice(Math.floor(victims.between(0, candidates.length)), 1).at(0)!,
      );
      if (killed.length === 0) return;
      for (const node of killed) state.isAlive[node] = 0;
      countAlive(-killed.length);
      ports.died(killed);
      const who = killed.length === 1 ? `node-${killed[0]}` : countOf(killed.length, 'node');
      context.log('killed', `${who} died.`);
    });

    return {
      capacity,
      nodesAtStart: settings.nodes,
      /** Nodes are numbered below this, whether alive, dead or still booting. */
      count: (): number => state.count,
      isAlive: (node: number): boolean => state.isAlive[node] === 1,
    };
  },
);
