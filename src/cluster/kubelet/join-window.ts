import { definePart } from '../../engine/part.ts';
import { nodeTableWith } from '../nodes/node-table.ts';

/** The table of a scenario whose nodes join within the window. */
export const joiningNodes = nodeTableWith('fleet.nodes', {
  help: 'Each runs one kubelet.',
  default: '5000',
  max: '15000',
  basis: 'sourced',
});

/** Gives each kubelet a time for its first start. Without it they are all running when the run begins. */
export const joinWindow = definePart(
  {
    name: 'joining',
    formerNames: ['fleet'],
    title: 'Nodes',
    parameters: {
      joinWindow: {
        kind: 'duration',
        label: 'Join window',
        help: 'Each node joins at a uniformly random time within it.',
        default: '1m',
        min: '0',
        max: '1h',
        basis: 'assumed',
      },
    },
  },
  (context) => {
    const draws = context.random('join');
    return (): number => draws.between(0, context.settings.joinWindow);
  },
);
