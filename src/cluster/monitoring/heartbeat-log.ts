// Tells of the followed node's reports, and of how the API server bears everyone's.
import { formatDecimal, plural, t } from '../../base/messages.ts';
import type { Lookup } from '../../engine/port.ts';
import type { Scope } from '../../engine/scope.ts';
import { apiClient } from '../control-plane/api-client.ts';
import { apiServer } from '../control-plane/api-server.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { statusLoop, type Report } from '../kubelet/status.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { FOLLOWED_NODE } from './narration.ts';

const SCRAPE_PERIOD_MS = 10_000;
const BUSY_PERCENT = 40;
/** In a larger cluster even one node's routine reports are beside the point. */
const MOST_NODES_TOLD_IN_FULL = 24;

function tell({ node, reason, sinceLastMs, offsetMs }: Report, isFirst: boolean): string {
  const seconds = (durationMs: number): string =>
    formatDecimal((Math.abs(durationMs) / 1000).toFixed(1));
  const report = {
    change: isFirst ? t(`node-${node} joined and reported`) : t(`node-${node} reported a change`),
    'start-up': t(`node-${node} reported after its restart`),
    routine: t(
      `node-${node} reported an unchanged status, ${seconds(sinceLastMs)} s after its last report`,
    ),
  }[reason];
  if (offsetMs === 0) return `${report}.`;
  return offsetMs < 0
    ? t(`${report}, and moved its next report ${seconds(offsetMs)} s earlier.`)
    : t(`${report}, and moved its next report ${seconds(offsetMs)} s later.`);
}

export function logHeartbeats(scope: Scope, parts: Lookup): void {
  const [server, client, status] = [
    parts.use(apiServer),
    parts.use(apiClient),
    parts.use(statusLoop),
  ];
  const { atStart: nodes } = parts.use(nodeTable);
  const state = scope.state(() => ({
    hasReported: false,
    lastScrape: { cpuPercentMs: 0, rejections: 0, timeouts: 0 },
    /** Zero outside a busy spell. */
    busyPeakPercent: 0,
    recentRestarts: [] as number[],
  }));

  const scrape = scope.event(() => {
    const totals = { ...server.totals(), timeouts: client.timeouts() };
    const rise = (name: keyof typeof totals): number => totals[name] - state.lastScrape[name];
    noteCpu(rise('cpuPercentMs') / SCRAPE_PERIOD_MS);
    if (rise('rejections') + rise('timeouts') > 0) {
      const [requests, calls] = [
        plural('{count} request', '{count} requests', { count: rise('rejections') }),
        plural('{count} call', '{count} calls', { count: rise('timeouts') }),
      ];
      scope.log('overload', `In the last 10 s, ${requests} got a 429 and ${calls} timed out.`);
    }
    const silent = state.recentRestarts.splice(0).filter(status.willNeverReport).length;
    if (silent > 0) {
      const who = plural('{count} restarted kubelet', '{count} restarted kubelets', {
        count: silent,
      });
      scope.log('silent', `${who} will send no status until something changes.`);
    }
    state.lastScrape = totals;
    scrape.after(SCRAPE_PERIOD_MS);
  });

  function noteCpu(percent: number): void {
    const peak = state.busyPeakPercent;
    if (percent > BUSY_PERCENT) {
      if (peak === 0) scope.log('busy', `API server CPU rose above ${BUSY_PERCENT}%.`);
      state.busyPeakPercent = Math.max(peak, percent);
    } else if (peak > 0) {
      scope.log('calm', `API server CPU fell back after a peak of ${Math.round(peak)}%.`);
      state.busyPeakPercent = 0;
    }
  }

  scope.onStart(() => scrape.after(SCRAPE_PERIOD_MS));
  parts
    .use(kubelets)
    .started.on((node, how) => how === 'restarted' && state.recentRestarts.push(node));
  status.reported.on((report) => {
    if (report.node !== FOLLOWED_NODE) return;
    if (report.reason !== 'routine' || nodes <= MOST_NODES_TOLD_IN_FULL) {
      scope.log('report', tell(report, !state.hasReported));
    }
    state.hasReported = true;
  });
}
