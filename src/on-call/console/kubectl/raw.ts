// kubectl get --raw.
import { groups } from 'd3';
import { t } from '../../../base/messages.ts';
import type { ApiRequest, Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import { flowOf } from '../api-callers.ts';
import { logTimeAt } from '../clock.ts';
import { columns } from '../layout.ts';
import { Refusal, unsupported } from '../shell/refusal.ts';

export const DUMP_REQUESTS = '/debug/api_priority_and_fairness/dump_requests';
const HEALTH_CHECKS = ['/healthz', '/livez', '/readyz'];
/** The misspelling is the real server's. */
const HEADINGS = `PriorityLevelName FlowSchemaName QueueIndex RequestIndexInQueue FlowDistingsher
  ArriveTime InitialSeats FinalSeats AdditionalLatency StartTime`.split(/\s+/);

/** Go's zero time stands for one that has not come yet. */
const timeCell = (timeMs?: number): string =>
  timeMs === undefined ? '0001-01-01T00:00:00Z' : `${logTimeAt(timeMs).replace(' ', 'T')}Z`;

function dumpRequests(cluster: Snapshot): string[] {
  const { timeMs, controlPlane } = cluster;
  if (!controlPlane.requests) {
    const message =
      'Error from server (NotFound): the server could not find the requested resource';
    throw new Refusal(message, t('Priority and Fairness is switched off.'));
  }
  const itself: ApiRequest = {
    ...{ caller: 'operator', from: 0, level: 'global-default', seats: 1 },
    ...{ arrivedMs: timeMs, startedMs: timeMs },
  };
  // The model has one queue for each kind of caller.
  const rows = groups([...controlPlane.requests, itself], ({ caller }) => caller).flatMap(
    ([, requests], queue) => {
      let waiting = 0;
      return requests.map((request) => {
        const { level, seats, arrivedMs, startedMs } = request;
        const { schema, distinguisher } = flowOf(request, cluster);
        return [
          ...[level === 'own' ? schema : level, schema, level === 'exempt' ? -1 : queue],
          ...[startedMs === undefined ? waiting++ : -1, distinguisher, timeCell(arrivedMs)],
          ...[seats, 0, '0s', timeCell(startedMs)],
        ];
      });
    },
  );
  const withCommas = [HEADINGS, ...rows].map((row) =>
    row.map((cell, at) => (at < row.length - 1 ? `${cell},` : cell)),
  );
  return columns(withCommas, 1);
}

export function raw(path: string, cluster: Snapshot): string[] {
  if (path === DUMP_REQUESTS) return dumpRequests(cluster);
  if (HEALTH_CHECKS.includes(path)) return ['ok'];
  throw unsupported(t(`The path ${path}`), [DUMP_REQUESTS, ...HEALTH_CHECKS]);
}
