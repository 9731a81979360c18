// What an operator's monitoring would notice. It watches and narrates, and affects nothing.
import type { Report } from '../../../cluster/kubelet/status.ts';
import { readingOf } from '../../../engine/meters.ts';
import { definePart } from '../../../engine/part.ts';
import { Stopwatches } from '../../../engine/stopwatches.ts';
import { countOf } from '../../../base/units.ts';

const SCRAPE_PERIOD_MS = 10_000;
const BUSY_PERCENT = 40;
/** One node's reports are told one by one; thousands would drown the account. */
const FOLLOWED_NODE = 0;
/** In a larger cluster even its routine reports are beside the point. */
const MOST_NODES_TOLD_IN_FULL = 24;

const NOT_RESTARTED = 0;
const RESTARTED = 1;
const BACK = 2;

interface Ports {
  nodes: number;
  readTotals(): { cpuPercentMs: number; rejections: number; timeouts: number };
  willNeverReport(node: number): boolean;
}

function tell({ node, reason, sinceLastMs, offsetMs }: Report, isFirst: boolean): string {
  const seconds = (durationMs: number): string => `${(Math.abs(durationMs) / 1000).toFixed(1)}s`;
  const what = {
    change: isFirst ? 'joined and reported' : 'reported a change',
    'start-up': 'reported after its restart',
    routine: `reported an unchanged status, ${seconds(sinceLastMs)} after its last report`,
  }[reason];
  const shift = `${seconds(offsetMs)} ${offsetMs < 0 ? 'earlier' : 'later'}`;
  return `node-${node} ${what}${offsetMs === 0 ? '' : `, and moved its next report ${shift}`}.`;
}

export const monitor = definePart(
  {
    name: 'monitor',
    title: 'Monitoring',
    metrics: { statusAgeSeconds: { label: 'Age of node-0’s status', unit: 's', actor: 'status' } },
    summaries: {
      allRestartedMs: { label: 'Every kubelet restarted and reported by', unit: 'ms' },
    },
  },
  (context, ports: Ports) => {
    const { nodes } = ports;
    const state = context.state(() => ({
      reportedMs: new Float64Array(nodes).fill(-Infinity),
      restart: new Uint8Array(nodes),
      back: 0,
      allBackMs: null as number | null,
      lastScrape: { cpuPercentMs: 0, rejections: 0, timeouts: 0 },
      /** Zero outside a busy spell. */
      busyPeakPercent: 0,
      recentRestarts: [] as number[],
    }));

    const statusAge = new Stopwatches(context.within('status-age'), 1);

    const scrape = context.event(() => {
      const totals = ports.readTotals();
      const rise = (name: keyof typeof totals): number => totals[name] - state.lastScrape[name];
      noteCpu(rise('cpuPercentMs') / SCRAPE_PERIOD_MS);
      if (rise('rejections') + rise('timeouts') > 0) {
        const [requests, calls] = [
          countOf(rise('rejections'), 'request'),
          countOf(rise('timeouts'), 'call'),
        ];
        context.log('overload', `In the last 10s, ${requests} got a 429 and ${calls} timed out.`);
      }
      const silent = state.recentRestarts.splice(0).filter(ports.willNeverReport).length;
      if (silent > 0) {
        const kubelets = countOf(silent, 'restarted kubelet');
        context.log('silent', `${kubelets} will send no status until something changes.`);
      }
      state.lastScrape = totals;
      scrape.after(SCRAPE_PERIOD_MS);
    });

    function noteCpu(percent: number): void {
      const peak = state.busyPeakPercent;
      if (percent > BUSY_PERCENT) {
        if (peak === 0) context.log('busy', `API server CPU rose above ${BUSY_PERCENT}%.`);
        state.busyPeakPercent = Math.max(peak, percent);
      } else if (peak > 0) {
        context.log('calm', `API server CPU fell back after a peak of ${Math.round(peak)}%.`);
        state.busyPeakPercent = 0;
      }
    }

    context.onStart(() => scrape.after(SCRAPE_PERIOD_MS));
    context.integral(
      'statusAgeSeconds',
      () => statusAge.integral() / 1000,
      readingOf(() => statusAge.elapsedMs() / 1000),
    );
    context.summary('allRestartedMs', () => state.allBackMs);

    return {
      restarted(node: number): void {
        state.recentRestarts.push(node);
        if (state.restart[node] === NOT_RESTARTED) state.restart[node] = RESTARTED;
      },
      reported(report: Report): void {
        const { node } = report;
        if (node === FOLLOWED_NODE) {
          statusAge.restart();
          if (report.reason !== 'routine' || nodes <= MOST_NODES_TOLD_IN_FULL) {
            context.log('report', tell(report, state.reportedMs[node] === -Infinity));
          }
        }
        state.reportedMs[node] = context.nowMs;
        if (state.restart[node] !== RESTARTED) return;
        state.restart[node] = BACK;
        if (++state.back < nodes) return;
        state.allBackMs = context.nowMs;
        context.log('restarted', 'Every kubelet has restarted and reported.');
      },
      reportedMs: (node: number): number => state.reportedMs[node],
    };
  },
);
