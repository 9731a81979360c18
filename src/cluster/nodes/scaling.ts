// Adding and killing nodes. This is the operator's doing, so it follows no upstream rule.
import { plural } from '../../base/messages.ts';
import { definePart } from '../../engine/part.ts';
import { nodeTable } from './node-table.ts';

export const scaling = definePart(
  {
    name: 'scaling',
    formerNames: ['hosts'],
    title: 'Nodes',
    parameters: {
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
  (context) => {
    const nodes = context.use(nodeTable);
    const victims = context.random('victim');
    const existing = context.gauge('nodesUp');
    const boot = context.event((node) => {
      existing.add(1);
      nodes.start(node);
    });

    context.onStart(() => existing.set(nodes.atStart));
    context.onAction('join', (_, count) => {
      for (let index = 0; index < Number(count); index++) {
        boot.after((context.settings.bootWindow * index) / Number(count), nodes.add());
      }
    });
    context.onAction('kill', (targets, count = targets.length) => {
      const candidates = targets.filter(nodes.exists);
      const killed = Array.from({ length: Math.min(count as number, candidates.length) }, () =>
        candidates.splice(Math.floor(victims.between(0, candidates.length)), 1).at(0)!,
      );
      if (killed.length === 0) return;
      existing.add(-killed.length);
      nodes.kill(killed);
      const who =
        killed.length === 1
          ? `node-${killed[0]}`
          : plural('{count} node', '{count} nodes', { count: killed.length });
      context.log('killed', `${who} died.`);
    });
  },
);
