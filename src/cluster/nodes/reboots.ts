import { definePart } from '../../engine/part.ts';
import { nodeTable } from './node-table.ts';

export const reboots = definePart(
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
  (context) => {
    const nodes = context.use(nodeTable);
    const boot = context.timers('boot', nodes.capacity, nodes.start);
    const state = context.state(() => ({ reboots: 0 }));

    function reboot(node: number): void {
      if (!nodes.exists(node)) return;
      state.reboots += 1;
      boot.after(context.settings.downtime, node);
      nodes.stop(node);
    }

    context.summary('reboots', () => state.reboots);
    context.onAction('reboot', (targets) => targets.forEach(reboot));
    return { reboot };
  },
);
