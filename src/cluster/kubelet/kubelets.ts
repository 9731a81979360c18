// When kubelets start and stop. This is the operator's doing, so it follows no upstream rule.
import { definePart } from '../../engine/part.ts';
import { forEachNode } from '../nodes/each-node.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { joinWindow } from './join-window.ts';
import { KubeletStates } from './kubelet-states.ts';

export const kubelets = definePart(
  {
    name: 'kubelets',
    formerNames: ['fleet'],
    title: 'Kubelet restarts',
    parameters: {
      restartWindow: {
        kind: 'duration',
        label: 'Restart window',
        help: 'A restart reaches each kubelet at a uniformly random time within it.',
        default: '0',
        min: '0',
        max: '1h',
        basis: 'assumed',
        live: 'cluster',
      },
    },
    actions: {
      restart: {
        label: 'Restart kubelets',
        help: 'Each forgets all that it held in memory. A stopped kubelet starts again.',
      },
      stop: { label: 'Stop kubelets', help: 'They fall silent until they are restarted.' },
    },
  },
  (context) => {
    const nodes = context.use(nodeTable);
    const drawJoinMs = context.find(joinWindow);
    const states = new KubeletStates(context, nodes.capacity);
    const restartTimes = context.random('restart');

    // A node that is down starts its kubelet when it is back.
    const join = context.event((node) => {
      if (nodes.isUp(node) && !states.hasJoined(node)) states.start(node, 'joined');
    });
    const restart = context.timers('restart', nodes.capacity, (node) => {
      if (nodes.isUp(node) && states.hasJoined(node)) states.start(node, 'restarted');
    });

    function stop(node: number): void {
      restart.cancel(node);
      states.stop(node);
    }

    context.onStart(() =>
      forEachNode(nodes.atStart, (node) =>
        drawJoinMs ? join.at(drawJoinMs(), node) : states.start(node, 'settled'),
      ),
    );
    nodes.onDown(stop);
    nodes.onUp((node) =>
      states.hasJoined(node) ? restart.after(0, node) : states.start(node, 'joined'),
    );
    context.onAction('restart', (targets) => {
      for (const node of targets) {
        restart.after(restartTimes.between(0, context.settings.restartWindow), node);
      }
    });
    context.onAction('stop', (targets) => targets.forEach(stop));

    return states;
  },
);
