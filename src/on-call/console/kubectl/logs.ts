import { t } from '../../../base/messages.ts';
import type { Entry, PodFacts, Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import { apiTimeAt, goDuration, klogTimeAt, logTimeAt } from '../clock.ts';
import { ipAddress, isUp, nodeName } from '../node-facts.ts';
import { lastLines, parseLineCount } from '../shell/options.ts';
import { Refusal, tryOneOf, unsupported } from '../shell/refusal.ts';
import { allPods, nodeOf, selectPods, sinceMs } from './pods.ts';
import type { Request } from './request.ts';

export const SERVICE_LOGS = ['deploy/orders', 'orders-db-0', 'kube-apiserver'];

const OWNERS: Record<string, RegExp> = {
  orders: /^(deploy|deployments?)\/orders$/,
  'orders-db': /^(sts|statefulsets?)\/orders-db$/,
};

const ORDERS_SAY: Record<Entry<'orders'>['what'], string> = {
  answered: 'INFO  orders completed',
  'timed-out': 'ERROR queries timed out',
  retried: 'WARN  queries retried',
};

const ordersLog = ({ logs }: Snapshot): string[] =>
  logs.orders.map(
    ({ timeMs, what, value }) => `${apiTimeAt(timeMs)} ${ORDERS_SAY[what]} count=${value}`,
  );

function databaseLog({ logs }: Snapshot): string[] {
  const counts = new Map<number, string>();
  for (const { timeMs, what, value } of logs.database) {
    counts.set(timeMs, `${counts.get(timeMs) ?? ''} ${what}=${value}`);
  }
  return [...counts].map(([timeMs, text]) => `${apiTimeAt(timeMs)} INFO${text}`);
}

function apiServerLog({ nodes }: Snapshot): string[] {
  return nodes
    .flatMap(({ index, logs }) => logs.api.map((entry) => ({ ...entry, index })))
    .sort((a, b) => a.timeMs - b.timeMs)
    .map(({ timeMs, value: tookMs, index }) => {
      const id = Math.imul(timeMs + index, 0x9e3779b1) >>> 1;
      const request = `Patch /api/v1/nodes/${nodeName(index)}/status`;
      return `I${klogTimeAt(timeMs)} 1 trace.go:81] Trace[${id}]: "${request}" (total time: ${goDuration(tookMs)})`;
    });
}

/** Felix logs its health each time that it answers a probe, so a starved one has gaps. */
function felixLog({ probeResults }: PodFacts, startedMs: number, finishedMs = Infinity): string[] {
  const answers = probeResults.flatMap(({ outcome, sentMs, tookMs }) => {
    const isAnswer = outcome === 'passed' || outcome === '503';
    if (!isAnswer || sentMs < startedMs || sentMs >= finishedMs) return [];
    const report = `{Live:${outcome === 'passed'}, Ready:${outcome === 'passed'}}`;
    return `${logTimeAt(sentMs + tookMs)} [INFO][43] health.go 150: Overall health summary=&health.HealthReport${report}`;
  });
  const first = `${logTimeAt(sinceMs(startedMs))} [INFO][8] startup.go 256: Early log level set to info`;
  return [first, ...answers];
}

function logOf(pod: PodFacts, { cluster, options }: Request): string[] {
  const { app, name, lastExit } = pod;
  const node = nodeOf(pod, cluster);
  if (node && !node.hasKubelet) {
    const failure = isUp(node) ? 'connection refused' : 'no route to host';
    throw new Refusal(
      `Error from server: dial tcp ${ipAddress(node.index)}:10250: connect: ${failure}`,
    );
  }
  if (options.container && options.container !== app) {
    throw new Refusal(`error: container ${options.container} is not valid for pod ${name}`);
  }
  if (options.previous && !lastExit) {
    throw new Refusal(
      `Error from server (BadRequest): previous terminated container "${app}" in pod "${name}" not found`,
    );
  }
  if (app === 'calico-node') {
    const isOfLast = lastExit && (options.previous || pod.state !== 'running');
    return isOfLast
      ? felixLog(pod, lastExit.startedMs, lastExit.finishedMs)
      : felixLog(pod, pod.startedMs);
  }
  if (app === 'orders') return ordersLog(cluster);
  if (app === 'orders-db') return databaseLog(cluster);
  if (app === 'kube-apiserver') return apiServerLog(cluster);
  throw unsupported(t(`The log of ${name}`), [...SERVICE_LOGS, t('a calico-node pod')]);
}

export function logs(request: Request): string[] {
  const [target] = request.operands;
  if (!target) {
    const hint = tryOneOf(SERVICE_LOGS);
    throw new Refusal('error: expected POD or TYPE/NAME for the logs command', hint);
  }
  const owned = allPods(request.cluster).find(({ app }) => OWNERS[app]?.test(target));
  const [pod] = selectPods(request, [owned?.name ?? target.replace(/^(po|pods?)\//, '')]);
  const lines = logOf(pod, request);
  const { tail = '-1' } = request.options;
  return tail === '-1' ? lines : lastLines(lines, parseLineCount('error', tail));
}
