// What each pod's program has logged, in its own words.
import { t } from '../../base/messages.ts';
import type { Entry, LoggedList, PodFacts, Snapshot } from '../../cluster/monitoring/snapshot.ts';
import { USER_AGENTS } from './api-callers.ts';
import { apiTimeAt, goDuration, klogTimeAt, logTimeAt } from './clock.ts';
import { ipAddress, nodeName, VERSION } from './node-facts.ts';
import { serverOf, sinceMs, type Container } from './pod-facts.ts';
import { inTimeOrder, type LogLine } from './session.ts';
import { entryOf, unsupported } from './shell/refusal.ts';

const stamped = (timeMs: number, text: string): LogLine => ({
  timeMs,
  message: `${apiTimeAt(timeMs)} ${text}`,
});

const ORDERS_SAY: Record<Entry<'orders'>['what'], string> = {
  answered: 'INFO  orders completed',
  'timed-out': 'ERROR queries timed out',
  retried: 'WARN  queries retried',
  'cache-missed': 'INFO  price cache misses',
};

const ordersLog = (_: Container, { logs }: Snapshot): LogLine[] =>
  logs.orders.map(({ timeMs, what, value }) =>
    stamped(timeMs, `${ORDERS_SAY[what]} count=${value}`),
  );

function databaseLog(_: Container, { logs }: Snapshot): LogLine[] {
  const counts = new Map<number, string>();
  for (const { timeMs, what, value } of logs.database) {
    counts.set(timeMs, `${counts.get(timeMs) ?? ''} ${what}=${value}`);
  }
  return [...counts].map(([timeMs, text]) => stamped(timeMs, `INFO${text}`));
}

function shopLog({ pod, startedMs }: Container): LogLine[] {
  const counts = (pod.requestCounts ?? []).map(({ timeMs, served, queued, timedOut, rejected }) => {
    const level = timedOut + rejected > 0 ? 'WARN ' : 'INFO ';
    const text = `served=${served} queued=${queued} timed_out=${timedOut} rejected=${rejected}`;
    return stamped(timeMs, `${level} requests ${text}`);
  });
  return [stamped(sinceMs(startedMs), `INFO  starting version=v${pod.revision}`), ...counts];
}

const klog = (timeMs: number, source: string, text: string): LogLine => ({
  timeMs,
  message: `I${klogTimeAt(timeMs)} 1 ${source}] ${text}`,
});

function trace(timeMs: number, from: number, request: string, tookMs: number): LogLine {
  const id = Math.imul(timeMs + from, 0x9e3779b1) >>> 1;
  return klog(
    timeMs,
    'trace.go:81',
    `Trace[${id}]: ${request} (total time: ${goDuration(tookMs)})`,
  );
}

const urlOf = ({ scope, from }: LoggedList): string =>
  `/api/v1/pods${scope === 'own-node' ? `?fieldSelector=spec.nodeName%3D${nodeName(from)}` : ''}`;

function listTrace(list: LoggedList & { tookMs: number }): LogLine {
  const { timeMs, tookMs, caller, from } = list;
  const client = caller === 'agent' ? `,client:${ipAddress(from)}` : '';
  return trace(
    timeMs,
    from,
    `"List" url:${urlOf(list)},user-agent:${USER_AGENTS[caller]}${client}`,
    tookMs,
  );
}

/** As with --audit-log-path=-. A server that dies of its lists finishes none, and so traces none. */
function listAudit(list: LoggedList): LogLine {
  const { timeMs, caller, from } = list;
  const client = caller === 'agent' ? ` ip="${ipAddress(from)}"` : '';
  const request = `method="list" user-agent="${USER_AGENTS[caller]}" uri="${urlOf(list)}"`;
  return stamped(timeMs, `AUDIT: stage="RequestReceived"${client} ${request}`);
}

function apiServerLog({ pod, startedMs }: Container, cluster: Snapshot): LogLine[] {
  const { begunLists, slowLists } = serverOf(pod, cluster)!;
  const statusWrites = cluster.nodes
    .filter(({ index }) => index % cluster.controlPlane.servers.length === pod.slot)
    .flatMap(({ index, logs }) =>
      logs.api.map(({ timeMs, value: tookMs }) =>
        trace(timeMs, index, `"Patch /api/v1/nodes/${nodeName(index)}/status"`, tookMs),
      ),
    );
  return [
    klog(sinceMs(startedMs), 'server.go:147', `Version: ${VERSION}`),
    ...statusWrites,
    ...begunLists.map(listAudit),
    ...slowLists.map(listTrace),
  ];
}

/** Felix logs its health each time that it answers a probe, so a starved one has gaps. */
function felixLog({ pod, startedMs }: Container): LogLine[] {
  const line = (timeMs: number, text: string): LogLine => ({
    timeMs,
    message: `${logTimeAt(timeMs)} [INFO]${text}`,
  });
  const answers = pod.probeResults.flatMap(({ outcome, sentMs, tookMs }) => {
    if (outcome !== 'passed' && outcome !== '503') return [];
    const report = `{Live:${outcome === 'passed'}, Ready:${outcome === 'passed'}}`;
    return line(
      sentMs + tookMs,
      `[43] health.go 150: Overall health summary=&health.HealthReport${report}`,
    );
  });
  return [line(sinceMs(startedMs), '[8] startup.go 256: Early log level set to info'), ...answers];
}

/** By workload. Each may give lines of the pod's other containers too. */
const LOGS: Record<string, (container: Container, cluster: Snapshot) => LogLine[]> = {
  shop: shopLog,
  orders: ordersLog,
  'orders-db': databaseLog,
  'kube-apiserver': apiServerLog,
  'calico-node': felixLog,
};

export const hasLog = ({ app }: PodFacts): boolean => Object.hasOwn(LOGS, app);

export function logOf(container: Container, cluster: Snapshot): LogLine[] {
  const { pod, startedMs, exit } = container;
  const read = entryOf(LOGS, pod.app);
  if (!read) {
    const apps = new Set(cluster.pods.filter(hasLog).map(({ app }) => app));
    throw unsupported(t(`The log of ${pod.name}`), [...apps]);
  }
  return inTimeOrder(read(container, cluster)).filter(
    ({ timeMs }) => timeMs >= sinceMs(startedMs) && timeMs <= (exit?.finishedMs ?? Infinity),
  );
}
