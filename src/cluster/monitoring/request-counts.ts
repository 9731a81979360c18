// What each of the shop's pods logs: how its requests have ended, period by period.
import { range } from 'd3';
import type { Lookup } from '../../engine/port.ts';
import type { Scope } from '../../engine/scope.ts';
import { APP_SERVER } from '../pods/app-server.ts';
import { podTable, type PodRow } from '../pods/pod-table.ts';
import { CALLS } from '../requests/calls.ts';
import type { Outcome } from '../requests/request.ts';
import type { RequestCounts } from './snapshot.ts';

const [SERVICE, CALLERS] = ['shop', 'buyers'];
const ROWS_KEPT = 40;
/** A row's cells. The log is one typed array, so that a keyframe copies it at once. */
const [TIME, SERVED, TIMED_OUT, REJECTED, QUEUED, ROW_LENGTH] = [0, 1, 2, 3, 4, 5];
/** A refusal never reaches the program, which so cannot log it. */
const CELL_OF: Partial<Record<Outcome, number>> = {
  ok: SERVED,
  timeout: TIMED_OUT,
  rejected: REJECTED,
};
/** The row that is being counted comes after those that are kept. */
const OPEN_ROW = ROWS_KEPT * ROW_LENGTH;

export interface RequestLogs {
  endPeriod(): void;
  /** Nothing for a pod of another workload. */
  of(row: PodRow): RequestCounts[] | undefined;
}

export function recordRequestCounts(scope: Scope, parts: Lookup): RequestLogs {
  const shop = parts.use(podTable).workloads.find(({ template }) => template.name === SERVICE);
  const calls = shop && parts.find(CALLS, CALLERS);
  if (!calls) return { endPeriod() {}, of: () => undefined };
  const { pool } = parts.use(APP_SERVER, SERVICE);
  /** By slot. */
  const logs = scope.state(() => new Map<number, Float64Array>());

  shop.created.on((slot) => logs.set(slot, new Float64Array(OPEN_ROW + ROW_LENGTH)));
  shop.deleting.on((slot) => logs.delete(slot));
  shop.started.on((slot) => logs.get(slot)?.fill(0, OPEN_ROW));
  calls.ended.on(({ to: slot, outcome }) => {
    const [log, cell] = [logs.get(slot), CELL_OF[outcome!]];
    if (log && cell) log[OPEN_ROW + cell] += 1;
  });

  return {
    endPeriod() {
      for (const [slot, log] of logs) {
        if (!shop.isRunning(slot)) continue;
        log[OPEN_ROW + TIME] = scope.nowMs;
        log[OPEN_ROW + QUEUED] = pool.waiting(slot);
        log.copyWithin(0, ROW_LENGTH).fill(0, OPEN_ROW);
      }
    },
    of({ workload, slot }) {
      const log = workload === shop ? logs.get(slot) : undefined;
      if (!log) return undefined;
      return range(0, OPEN_ROW, ROW_LENGTH)
        .filter((row) => log[row + TIME] > 0)
        .map((row) => ({
          timeMs: log[row + TIME],
          served: log[row + SERVED],
          timedOut: log[row + TIMED_OUT],
          rejected: log[row + REJECTED],
          queued: log[row + QUEUED],
        }));
    },
  };
}
