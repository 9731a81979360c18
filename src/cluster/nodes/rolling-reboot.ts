// A rolling update of the nodes. This is the operator's doing, so it follows no upstream rule.
import { definePart } from '../../engine/part.ts';
import { nodeTable } from './node-table.ts';
import { reboots } from './reboots.ts';

export const rollout = definePart(
  {
    name: 'rollout',
    title: 'Rolling update',
    parameters: {
      nodesPerMinute: {
        kind: 'number',
        label: 'Nodes replaced a minute',
        help: 'Reboots the nodes in turn, round and round, until it is set to 0.',
        default: '0',
        min: '0',
        max: '30',
        basis: 'assumed',
        live: 'cluster',
      },
    },
  },
  (context) => {
    const { count } = context.use(nodeTable);
    const { reboot } = context.use(reboots);
    const state = context.state(() => ({ next: 0, lastTurnMs: -Infinity }));
    const turn = context.timers('turn', 1, () => {
      state.lastTurnMs = context.nowMs;
      schedule();
      reboot(state.next);
      state.next = (state.next + 1) % count();
    });

    /** From the last turn, so that changing the rate takes no turn of its own. */
    function schedule(): void {
      const { nodesPerMinute } = context.settings;
      if (nodesPerMinute === 0) turn.cancel();
      else turn.at(Math.max(context.nowMs, state.lastTurnMs + 60_000 / nodesPerMinute));
    }
    context.onStart(schedule);
    context.onChange({ after: schedule });
  },
);
