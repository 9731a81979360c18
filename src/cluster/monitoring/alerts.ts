// How the cluster looks to its users, and the one alert on that.
import { definePart } from '../../engine/part.ts';
import { definePort } from '../../engine/port.ts';
import { apiClient } from '../control-plane/api-client.ts';
import { callers } from '../requests/callers.ts';
import { traffic } from '../requests/load-balancer.ts';

const SCRAPE_PERIOD_MS = 10_000;
/** Kubernetes' own objective for a write. */
const LATE_AFTER_MS = 1000;
const PAGES_ABOVE_PERCENT = 10;
const RESOLVES_BELOW_PERCENT = 5;
const SCRAPES_IN_ALERT = 6;

const percentOf = (part: number, whole: number): number => (whole > 0 ? (100 * part) / whole : 0);

/** The callers of one more service, where there is one. */
export const OTHER_CALLERS = definePort<{ totals(): { answered: number; failed: number } }>(
  'other-callers',
);

export const alerts = definePart(
  {
    name: 'alerts',
    title: 'Monitoring',
    metrics: {
      failingPercent: {
        label: 'Requests failing, worst service',
        unit: '%',
        actor: 'trouble',
        worse: 'higher',
      },
      failedOrdersPercent: {
        label: 'Orders failing',
        unit: '%',
        actor: 'trouble',
        worse: 'higher',
      },
      failedBuyersPercent: {
        label: 'Shop requests failing',
        unit: '%',
        actor: 'trouble',
        worse: 'higher',
      },
      lateApiCallsPercent: {
        label: 'API calls late or failing',
        unit: '%',
        actor: 'trouble',
        worse: 'higher',
      },
    },
    summaries: {
      firstPageMs: { label: 'First page at', unit: 'ms' },
      downtimeMs: { label: 'Failures, as time wholly down', unit: 'ms', worse: 'higher' },
    },
  },
  (context) => {
    const [orders, web] = [context.find(callers), context.find(traffic)];
    const others = context.find(OTHER_CALLERS);
    const state = context.state(() => ({
      api: { calls: 0, late: 0 },
      before: { answered: 0, failed: 0, othersAnswered: 0, othersFailed: 0, unservedPercentMs: 0 },
      recentPercents: new Array<number>(SCRAPES_IN_ALERT).fill(0),
      isFiring: false,
      firstPageMs: null as number | null,
    }));
    const failing = context.gauge('failingPercent');
    const failedOrders = context.gauge('failedOrdersPercent');
    const failedOthers = context.gauge('failedBuyersPercent');
    const lateCalls = context.gauge('lateApiCallsPercent');

    context.find(apiClient)?.finished.on(({ outcome, tookMs }) => {
      state.api.calls += 1;
      if (outcome !== 'succeeded' || tookMs > LATE_AFTER_MS) state.api.late += 1;
    });

    const scrape = context.event(() => {
      const { answered = 0, failed = 0 } = orders?.totals() ?? {};
      const { answered: othersAnswered = 0, failed: othersFailed = 0 } = others?.totals() ?? {};
      const totals = {
        answered,
        failed,
        othersAnswered,
        othersFailed,
        unservedPercentMs: web?.unservedPercentMs() ?? 0,
      };
      const rise = (name: keyof typeof totals): number => totals[name] - state.before[name];
      failedOrders.set(percentOf(rise('failed'), rise('failed') + rise('answered')));
      lateCalls.set(percentOf(state.api.late, state.api.calls));
      const unservedPercent = rise('unservedPercentMs') / SCRAPE_PERIOD_MS;
      failedOthers.set(
        percentOf(rise('othersFailed'), rise('othersFailed') + rise('othersAnswered')),
      );
      failing.set(
        Math.max(0, unservedPercent, failedOthers.value, failedOrders.value, lateCalls.value),
      );
      evaluateAlert();
      Object.assign(state, { before: totals, api: { calls: 0, late: 0 } });
      scrape.after(SCRAPE_PERIOD_MS);
    });

    function evaluateAlert(): void {
      state.recentPercents = [...state.recentPercents.slice(1), failing.value];
      const percent = state.recentPercents.reduce((a, b) => a + b) / SCRAPES_IN_ALERT;
      if (!state.isFiring && percent > PAGES_ABOVE_PERCENT) {
        state.isFiring = true;
        state.firstPageMs ??= context.nowMs;
        context.log('page', `Page: ${Math.round(percent)}% of requests failed in the last minute.`);
      } else if (state.isFiring && percent < RESOLVES_BELOW_PERCENT) {
        state.isFiring = false;
        context.log('resolved', 'The alert has stopped firing.');
      }
    }

    context.onStart(() => scrape.after(SCRAPE_PERIOD_MS));
    context.summary('firstPageMs', () => state.firstPageMs);
    context.summary('downtimeMs', () => failing.integral() / 100);
  },
);
