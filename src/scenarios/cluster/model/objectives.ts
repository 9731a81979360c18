// How the cluster looks to its users, and the one alert on that. It affects nothing.
import type { FinishedCall } from '../../../cluster/clients/api-client.ts';
import { definePart } from '../../../engine/part.ts';
import type { Journal } from '../../../cluster/monitoring/journal.ts';

const SCRAPE_PERIOD_MS = 10_000;
/** Kubernetes' own objective for a write. */
const LATE_AFTER_MS = 1000;
const PAGES_ABOVE_PERCENT = 10;
const RESOLVES_BELOW_PERCENT = 5;
const SCRAPES_IN_ALERT = 6;

interface Totals {
  unservedPercentMs: number;
  offered: number;
  firstTries: number;
  answered: number;
  failed: number;
  served: number;
}

interface Ports {
  journal: Journal;
  readTotals(): Totals;
  databaseQueue(): number;
}

const percentOf = (part: number, whole: number): number => (whole > 0 ? (100 * part) / whole : 0);

export const objectives = definePart(
  {
    name: 'objectives',
    title: 'Monitoring',
    metrics: {
      failingPercent: { label: 'Requests failing, worst service', unit: '%', actor: 'trouble' },
      failedOrdersPercent: { label: 'Orders failing', unit: '%', actor: 'trouble' },
      lateApiCallsPercent: { label: 'API calls late or failing', unit: '%', actor: 'trouble' },
    },
    summaries: {
      firstPageMs: { label: 'First page at', unit: 'ms' },
      downtimeMs: { label: 'Failures, as time wholly down', unit: 'ms' },
    },
  },
  (context, { journal, readTotals, databaseQueue }: Ports) => {
    const state = context.state(() => ({
      before: null as Totals | null,
      api: { calls: 0, late: 0 },
      timeouts: 0,
      recentPercents: new Array<number>(SCRAPES_IN_ALERT).fill(0),
      isFiring: false,
      firstPageMs: null as number | null,
    }));
    const failing = context.gauge('failingPercent');
    const failedOrders = context.gauge('failedOrdersPercent');
    const lateCalls = context.gauge('lateApiCallsPercent');

    const scrape = context.event(() => {
      const totals = readTotals();
      const rise = (name: keyof Totals): number => totals[name] - (state.before?.[name] ?? 0);
      failedOrders.set(percentOf(rise('failed'), rise('failed') + rise('answered')));
      lateCalls.set(percentOf(state.api.late, state.api.calls));
      const unservedPercent = rise('unservedPercentMs') / SCRAPE_PERIOD_MS;
      failing.set(Math.max(0, unservedPercent, failedOrders.value, lateCalls.value));
      writeLogs(rise);
      evaluateAlert();
      Object.assign(state, { before: totals, api: { calls: 0, late: 0 }, timeouts: 0 });
      scrape.after(SCRAPE_PERIOD_MS);
    });

    function writeLogs(rise: (name: keyof Totals) => number): void {
      const retries = rise('offered') - rise('firstTries');
      journal.write('orders', 0, 'answered', rise('answered'));
      if (state.timeouts > 0) journal.write('orders', 0, 'timed-out', state.timeouts);
      if (retries > 0) journal.write('orders', 0, 'retried', retries);
      journal.write('database', 0, 'served', rise('served'));
      journal.write('database', 0, 'queued', databaseQueue());
    }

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

    return {
      callFinished({ outcome, tookMs }: FinishedCall): void {
        state.api.calls += 1;
        if (outcome !== 'succeeded' || tookMs > LATE_AFTER_MS) state.api.late += 1;
      },
      orderTimedOut: (): void => void (state.timeouts += 1),
    };
  },
);
