// What the cluster's programs have logged, as numbers that a console puts into words.
import { definePart } from '../../engine/part.ts';
import { RingBuffers } from '../../engine/ring-buffers.ts';
import { apiClient } from '../control-plane/api-client.ts';
import { protokube } from '../gossip/protokube.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { relist } from '../kubelet/relist.ts';
import { reloader } from '../metadata/reloader.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { callers } from '../requests/callers.ts';
import { database } from '../requests/database.ts';
import { priceCache } from '../requests/price-cache.ts';
import { recordApiServers, TRACED_ABOVE_MS } from './api-server-history.ts';
import { recordCpuStats } from './cpu-stats.ts';
import { nodeMonitor } from './node-monitor.ts';
import { recordRequestCounts } from './request-counts.ts';
import { recordRollouts } from './rollout-history.ts';
import { CALL_FAILURES, LOGS, type Entry, type LogName } from './snapshot.ts';

const ENTRIES_KEPT = 40;
const COUNTS_PERIOD_MS = 10_000;
const CLUSTER_WIDE: LogName[] = ['orders', 'database'];

export const journal = definePart({ name: 'journal', title: 'Logs' }, (context) => {
  const nodes = context.use(nodeTable);
  const rings: Record<string, RingBuffers> = {};
  for (const name of Object.keys(LOGS) as LogName[]) {
    const writers = CLUSTER_WIDE.includes(name) ? 1 : nodes.capacity;
    rings[name] = new RingBuffers(context.within(name), writers, ENTRIES_KEPT);
  }
  function write<Name extends LogName>(
    name: Name,
    node: number,
    what: Entry<Name>['what'],
    value = 0,
  ): void {
    rings[name].add(node, (LOGS[name] as readonly string[]).indexOf(what), value);
  }

  const kubelet = context.use(kubelets);
  const pleg = context.find(relist);
  nodes.onUp((node, isNew) => !isNew && write('node', node, 'booted'));
  kubelet.started.on((node, how) => {
    if (how === 'settled') return;
    if (how === 'joined') write('node', node, 'registered');
    write('node', node, 'kubelet-started');
    write('kubelet', node, 'started');
  });
  kubelet.conditionChanged.on((node, condition) => {
    if (condition !== 'health' || !pleg || pleg.isHealthy(node)) return;
    write('kubelet', node, 'pleg-unhealthy', pleg.ageMs(node));
  });
  context
    .find(nodeMonitor)
    ?.readinessChanged.on((node, isReady) => write('node', node, isReady ? 'ready' : 'not-ready'));
  context.find(apiClient)?.finished.on(({ node, kind, outcome, tookMs }) => {
    if (kind === 'read') return;
    if (outcome !== 'succeeded') {
      const what = kind === 'lease-write' ? 'lease-failed' : 'status-failed';
      write('kubelet', node, what, CALL_FAILURES.indexOf(outcome));
    } else if (kind === 'status-write' && tookMs > TRACED_ABOVE_MS) {
      write('api', node, 'slow-status-write', tookMs);
    }
  });
  context.find(protokube)?.logged.on((node, what, subject) => write('gossip', node, what, subject));
  const metadata = context.find(reloader);
  metadata?.began.on((node, version) => write('metadata', node, 'fetching', version));
  metadata?.applied.on((node, { tookMs }) => write('metadata', node, 'reloaded', tookMs));

  const apiServers = recordApiServers(context.within('api-servers'), context);
  const requestCounts = recordRequestCounts(context.within('request-counts'), context);

  const [orders, server] = [context.use(callers), context.use(database)];
  const cache = context.find(priceCache);
  const readTotals = (): Record<string, number> => ({
    ...orders.totals(),
    ...cache?.totals(),
    served: server.served(),
  });
  const state = context.state(() => ({ totals: {} as Record<string, number> }));
  const writeCounts = context.event(() => {
    const totals = readTotals();
    const rise = (name: string): number => totals[name] - (state.totals[name] ?? 0);
    const retries = rise('offered') - rise('firstTries');
    write('orders', 0, 'answered', rise('answered'));
    if (rise('timedOut') > 0) write('orders', 0, 'timed-out', rise('timedOut'));
    if (retries > 0) write('orders', 0, 'retried', retries);
    write('database', 0, 'served', rise('served'));
    write('database', 0, 'queued', server.queued());
    if (cache) {
      if (rise('misses') > 0) write('orders', 0, 'cache-missed', rise('misses'));
      write('database', 0, 'order_queries', rise('offered'));
      write('database', 0, 'price_queries', rise('priceQueries'));
    }
    state.totals = totals;
    requestCounts.endPeriod();
    apiServers.endPeriod(COUNTS_PERIOD_MS);
    writeCounts.after(COUNTS_PERIOD_MS);
  });
  context.onStart(() => writeCounts.after(COUNTS_PERIOD_MS));

  return {
    /** Oldest first. */
    read: <Name extends LogName>(name: Name, node = 0): Entry<Name>[] =>
      rings[name]
        .read(node)
        .map(({ timeMs, kind, value }) => ({ timeMs, what: LOGS[name][kind], value })),
    apiServers,
    requestCounts,
    cpuStatOf: recordCpuStats(context.within('cpu-stats'), context),
    rollouts: recordRollouts(context.within('rollouts'), context),
  };
});
