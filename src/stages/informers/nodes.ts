// Each node has the colour of what its agent is doing, unless it cannot resolve names.
import { sum } from 'd3';
import { plural, t } from '../../base/messages.ts';
import { AgentState } from '../../cluster/assemblies/informers.frame.ts';
import { centreOf } from '../../draw/geometry.ts';
import { block } from '../../draw/marks/block.ts';
import { callout } from '../../draw/marks/callout.ts';
import type { Color, Label, Marks } from '../../draw/marks/mark.ts';
import type { InformersScene } from './layout.ts';

const COLORS: Record<number, Color> = {
  [AgentState.None]: 'hairline',
  [AgentState.Retrying]: 'timeout',
  [AgentState.Queued]: 'request',
  [AgentState.Listing]: 'request',
  [AgentState.Watching]: 'answer',
};
const LINE_PX = 16;

export const countInStates = (agents: Uint8Array, ...states: number[]): number =>
  sum(agents, (state) => Number(states.includes(state)));

export function crowd({ frame, layout: { grid, cells, isWordy } }: InformersScene): Marks {
  const { agents, isDnsFailing, isBlocked } = frame;
  const count = agents.length - countInStates(agents, AgentState.NoNode);
  const tally = (
    color: Color,
    states: number[],
    say: (values: { count: number }) => string,
  ): Label[] => {
    const many = countInStates(agents, ...states);
    return many > 0 ? [{ color, text: say({ count: many }) }] : [];
  };
  const tallies = [
    ...tally('answer', [AgentState.Watching], (values) =>
      isWordy
        ? t('{count} agents are up to date, and watching', values)
        : t('{count} up to date', values),
    ),
    ...tally('request', [AgentState.Queued, AgentState.Listing], (values) =>
      isWordy ? t('{count} are waiting for an answer', values) : t('{count} asking', values),
    ),
    ...tally('timeout', [AgentState.Retrying], (values) =>
      isBlocked
        ? t('{count} blocked', values)
        : isWordy
          ? t('{count} were refused, and will try again', values)
          : t('{count} refused', values),
    ),
  ];
  const title = isWordy
    ? t('{count} nodes, with {pods} pods', { count, pods: frame.pods })
    : plural('{count} node', '{count} nodes', { count });
  const relisting = sum(frame.mustRelist);
  const why = isWordy
    ? t('410 Gone: {count} agents must list again', { count: relisting })
    : t('{count} must list again', { count: relisting });
  return [
    {
      box: grid,
      name: t('nodes'),
      narrates: ['rolled-out', 'removed', 'dns-down', 'dns-up'],
      says: () => [title, ...tallies.map(({ text }) => text)].join('. '),
      paint({ context, palette }) {
        const colorOf = (node: number): Color =>
          isDnsFailing[node] ? 'trouble' : COLORS[agents[node]];
        for (const color of new Set<Color>([...Object.values(COLORS), 'trouble'])) {
          context.fillStyle = palette[color];
          cells.forEach(
            ({ x, y, width, height }, node) =>
              colorOf(node) === color && context.fillRect(x, y, width, height),
          );
        }
      },
    },
    callout(
      { x: 0, y: grid.y - 10 },
      { text: relisting > 0 ? why : title, side: 'right', color: 'ink' },
    ),
    (tallies.length > 0 ? tallies : [{ text: t('no agent') }]).map((label, line) =>
      callout({ x: 0, y: grid.y + grid.height + 10 + line * LINE_PX }, { ...label, side: 'right' }),
    ),
  ];
}

export function fewNodes({ frame, layout }: InformersScene): Marks {
  return Array.from(frame.agents, (state, node) => {
    const box = layout.cells[node];
    const name = `node-${node}`;
    const text = {
      [AgentState.None]: t('no agent'),
      [AgentState.Retrying]: frame.mustRelist[node] ? t('410: list again') : t('refused'),
      [AgentState.Queued]: t('waiting'),
      [AgentState.Listing]: t('listing'),
      [AgentState.Watching]: t('up to date'),
    }[state];
    const hasAgent = state !== AgentState.None;
    return (
      text !== undefined && [
        block(box, { color: COLORS[state], opacity: 0.2 }),
        block(box, {
          color: hasAgent ? COLORS[state] : 'edge',
          isHollow: true,
          name,
          says: () => `${name}: ${text}`,
        }),
        callout(centreOf(box), {
          value: name,
          text,
          isStacked: true,
          color: hasAgent ? 'ink' : 'muted',
        }),
      ]
    );
  });
}
