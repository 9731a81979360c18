// A run's time as each tool writes it. Every machine is on UTC.

/** The run's time 0. */
const START_EPOCH_MS = Date.UTC(2019, 10, 12, 7, 40);

/** When all that is older than the run was made: nine days and a few hours before it. */
export const FOUNDED_MS = -(9 * 24 + 3.2) * 3_600_000;

const dateAt = (timeMs: number): Date => new Date(START_EPOCH_MS + Math.floor(timeMs));

/** 07:46:10 */
export const clockAt = (timeMs: number): string => dateAt(timeMs).toISOString().slice(11, 19);

/** 2019-11-12T07:46:10Z */
export const apiTimeAt = (timeMs: number): string =>
  `${dateAt(timeMs).toISOString().slice(0, 19)}Z`;

/** 2019-11-12 07:46:10.123 */
export const logTimeAt = (timeMs: number): string =>
  dateAt(timeMs).toISOString().slice(0, 23).replace('T', ' ');

/** Tue, 12 Nov 2019 07:46:10 +0000 */
export const describeTimeAt = (timeMs: number): string =>
  dateAt(timeMs).toUTCString().replace('GMT', '+0000');

/** Nov 12 07:46:10 */
export function syslogTimeAt(timeMs: number): string {
  const [, day, month] = dateAt(timeMs).toUTCString().split(' ');
  return `${month} ${day} ${clockAt(timeMs)}`;
}

/** 1112 07:46:10.123456 */
export function klogTimeAt(timeMs: number): string {
  const microseconds = String(Math.floor((timeMs % 1) * 1000)).padStart(3, '0');
  return logTimeAt(timeMs).slice(5).replace('-', '') + microseconds;
}

/** As Go's time.Duration prints itself, to the microsecond: 312.971ms, 1.5s, 3m0s. */
export function goDuration(durationMs: number): string {
  if (durationMs < 1000) return `${Number(durationMs.toFixed(3))}ms`;
  const minutes = Math.floor(durationMs / 60_000);
  const seconds = `${Number(((durationMs % 60_000) / 1000).toFixed(6))}s`;
  if (minutes >= 60) return `${Math.floor(minutes / 60)}h${minutes % 60}m${seconds}`;
  return minutes > 0 ? `${minutes}m${seconds}` : seconds;
}

/** Reads 2019-11-12T07:46:10Z, 2019-11-12 07:46 or 07:46:10 as a run's time. NaN for anything else. */
export function parseTime(text: string): number {
  const [, day = apiTimeAt(0).slice(0, 10), time] =
    /^(?:(\d{4}-\d\d-\d\d)[T ])?(\d\d:\d\d(?::\d\d)?)Z?$/.exec(text) ?? [];
  return time ? Date.parse(`${day}T${time}Z`) - START_EPOCH_MS : NaN;
}
