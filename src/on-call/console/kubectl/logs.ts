import { t } from '../../../base/messages.ts';
import { parseDurationMs } from '../../../base/units.ts';
import type { PodFacts } from '../../../cluster/monitoring/snapshot.ts';
import { apiTimeAt, parseTime } from '../clock.ts';
import { logOf } from '../container-logs.ts';
import { containersOf, type Container } from '../pod-facts.ts';
import { newerThan } from '../session.ts';
import { lastLines, parseLineCount } from '../shell/options.ts';
import type { Output } from '../shell/output.ts';
import { Refusal, tryOneOf } from '../shell/refusal.ts';
import { reachContainer } from './kubelet-proxy.ts';
import type { Request, Verb } from './request.ts';
import { PODS } from './resources/pods.ts';
import { nothingFound, select, selectPod } from './select.ts';

const SERVICE_LOGS = ['deploy/orders', 'orders-db-0', 'kube-apiserver'];

function sinceMsOf({ options: { since, 'since-time': sinceTime }, cluster }: Request): number {
  if (since !== undefined && sinceTime !== undefined) {
    throw new Refusal('error: at most one of `sinceTime` or `sinceSeconds` may be specified');
  }
  if (sinceTime !== undefined) {
    if (!Number.isNaN(parseTime(sinceTime))) return parseTime(sinceTime);
    throw new Refusal(
      `error: cannot parse "${sinceTime}" as a time`,
      tryOneOf([apiTimeAt(cluster.timeMs)]),
    );
  }
  const agoMs = parseDurationMs(since ?? '0');
  if (!Number.isNaN(agoMs)) return agoMs > 0 ? cluster.timeMs - agoMs : -Infinity;
  throw new Refusal(
    `error: invalid argument "${since}" for "--since" flag`,
    tryOneOf(['30s', '5m']),
  );
}

/** While a pod waits to restart, both its log and its previous log are the dead container's. */
function containerOf(pod: PodFacts, { options, cluster }: Request): Container {
  const containers = containersOf(pod, cluster);
  const container = options.previous ? containers.findLast(({ exit }) => exit) : containers.at(-1);
  if (container) return container;
  const which = `container "${pod.app}" in pod "${pod.name}"`;
  const why = options.previous
    ? `previous terminated ${which} not found`
    : `${which} is waiting to start: ContainerCreating`;
  throw new Refusal(`Error from server (BadRequest): ${why}`);
}

function linesOf(pod: PodFacts, request: Request): string[] {
  const { options, cluster, earlier } = request;
  const { tail = options.selector ? '10' : '-1' } = options;
  const sinceMs = sinceMsOf(request);
  reachContainer(pod, request);
  const all = logOf(containerOf(pod, request), cluster).filter(({ timeMs }) => timeMs >= sinceMs);
  const last = tail === '-1' ? all : lastLines(all, parseLineCount('error', tail));
  const prefix = options.prefix ? `[pod/${pod.name}/${pod.app}] ` : '';
  return (earlier ? newerThan(earlier, all) : last).map(
    ({ timeMs, message }) => prefix + (options.timestamps ? `${apiTimeAt(timeMs)} ` : '') + message,
  );
}

function logsOfTarget(request: Request): Output {
  const [target, container = request.options.container] = request.operands;
  if (!target) {
    throw new Refusal(
      'error: expected POD or TYPE/NAME for the logs command',
      tryOneOf(SERVICE_LOGS),
    );
  }
  // One that follows stays with the pod that it had, and ends with that pod's container.
  const { cluster, earlier } = request;
  const chosen = selectPod({ ...request, cluster: earlier ?? cluster }, target);
  const pod = cluster.pods.find(({ name }) => name === chosen.pod.name);
  if (!pod) return { lines: [] };
  const hasEnded =
    pod.state !== 'running' || pod.restarts > chosen.pod.restarts || request.options.previous;
  return {
    lines: linesOf(pod, { ...request, options: { ...request.options, container } }),
    notes: chosen.notes,
    keepsRunning: request.options.follow && !hasEnded ? 'appending' : undefined,
  };
}

/** A pod whose log cannot be had does not keep the others' from being shown. */
function logsOfSelected(request: Request): Output {
  if (request.operands.length > 0) {
    throw new Refusal(
      'error: only a selector (-l) or a POD name is allowed',
      t('Leave one of them out.'),
    );
  }
  const pods = select(request, { type: PODS, names: [] });
  if (pods.length === 0) return nothingFound(request, [PODS]);
  const refusals: Refusal[] = [];
  const lines = pods.flatMap(({ facts }) => {
    try {
      return linesOf(facts, request);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
      return [];
    }
  });
  if (refusals.length === pods.length) throw refusals[0];
  const notes = refusals.map(({ message }) => message);
  return { lines, notes, keepsRunning: request.options.follow ? 'appending' : undefined };
}

export const logs: Verb = {
  options: [
    ...(['tail', 'since', 'since-time', 'previous', 'follow', 'selector'] as const),
    ...(['prefix', 'timestamps', 'container', 'all-containers'] as const),
  ],
  unsimulated: `--all-pods --ignore-errors --insecure-skip-tls-verify-backend --limit-bytes
    --max-log-requests --pod-running-timeout`,
  run: (request) => (request.options.selector ? logsOfSelected : logsOfTarget)(request),
};
