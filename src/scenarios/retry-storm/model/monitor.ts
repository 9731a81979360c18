// Times the recovery from an outage. It affects nothing.
import { definePart } from '../../../engine/part.ts';
import { formatDuration } from '../../../base/units.ts';

/** With no timeout for this many timeouts' time, the trouble is taken to be over. */
const QUIET_TIMEOUTS = 3;

interface Ports {
  timeoutMs: number;
  restoredMs(): number | null;
  queueWaitMs(): number;
}

export const monitor = definePart(
  {
    name: 'monitor',
    title: 'Monitoring',
    summaries: { recoveryMs: { label: 'From the outage’s end to the last timeout', unit: 'ms' } },
  },
  (context, ports: Ports) => {
    const state = context.state(() => ({ lastTimeoutMs: -Infinity }));
    const quietMs = QUIET_TIMEOUTS * ports.timeoutMs;

    function recoveryMs(): number | null {
      const restoredMs = ports.restoredMs();
      const isFailing = check.dueMs() < Infinity || ports.queueWaitMs() > ports.timeoutMs;
      return restoredMs === null || isFailing
        ? null
        : Math.max(0, state.lastTimeoutMs - restoredMs);
    }

    const check = context.timers('check', 1, () => {
      const dueMs = state.lastTimeoutMs + quietMs;
      if (dueMs > context.nowMs) return check.at(dueMs);
      const tookMs = recoveryMs();
      if (tookMs === null) return;
      const took = formatDuration(Math.ceil(tookMs / 1000) * 1000);
      context.log('recovered', `The timeouts have stopped, ${took} after the outage.`);
    });

    context.summary('recoveryMs', recoveryMs);

    return {
      timedOut(): void {
        state.lastTimeoutMs = context.nowMs;
        if (check.dueMs() < Infinity) return;
        check.after(quietMs);
        context.log('timeouts', 'Calls have begun to time out.');
      },
    };
  },
);
