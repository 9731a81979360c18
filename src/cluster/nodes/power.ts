import { definePart } from '../../engine/part.ts';

interface Ports {
  nodes: number;
  /** False for a node that has died or has yet to join. */
  exists(node: number): boolean;
  wentDown(node: number): void;
  cameUp(node: number): void;
}

export const power = definePart(
  {
    name: 'power',
    title: 'Reboots',
    parameters: {
      downtime: {
        kind: 'duration',
        label: 'Time to reboot',
        help: 'Nothing runs on the node for this long.',
        default: '1m',
        min: '0',
        max: '1h',
        basis: 'assumed',
        live: 'cluster',
      },
    },
    actions: {
      reboot: { label: 'Reboot', help: 'Every process ends, and every cgroup goes with them.' },
    },
    summaries: { reboots: { label: 'Reboots', unit: '' } },
  },
  (context, { nodes, exists, wentDown, cameUp }: Ports) => {
    const boot = context.timers('boot', nodes, (node) => exists(node) && cameUp(node));
    const state = context.state(() => ({ reboots: 0 }));
    const isDown = (node: number): boolean => boot.dueMs(node) < Infinity;

    function reboot(node: number): void {
      if (!exists(node)) return;
      const wasDown = isDown(node);
      state.reboots += 1;
      boot.after(context.settings.downtime, node);
      if (!wasDown) wentDown(node);
    }

    context.summary('reboots', () => state.reboots);
    context.onAction('reboot', (targets) => targets.forEach(reboot));
    return { reboot, isDown };
  },
);
