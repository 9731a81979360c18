// The times of a CSV's rows. Only their differences matter, so a time with no zone is read as UTC.
import { min, utcFormat, utcParse } from 'd3';
import { InputError, quote } from '../../base/errors.ts';
import { parseDurationMs } from '../../base/units.ts';

const CLOCK =
  /(?:^|[\sT,]+)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*([ap]m)?\s*(?:z|utc|gmt)?(?:([-+])(\d\d):?(\d\d)?)?$/i;

/** Midnight UTC in milliseconds, or NaN for text that is no date. */
function readDate(text: string, isDayFirst: boolean): number {
  const words = text.toLowerCase().match(/[^-/.,\s]+/g) ?? [];
  const written = words
    .map((word) => (/^\d/.test(word) ? word.padStart(2, '0') : word.slice(0, 3)))
    .join(' ');
  // Nobody writes the month first with full stops.
  const numeric = isDayFirst || text.includes('.') ? '%d %m' : '%m %d';
  const yearLast = [numeric, '%d %b', '%b %d'].flatMap((day) => [`${day} %Y`, `${day} %y`]);
  for (const format of ['%Y %m %d', '%Y %b %d', ...yearLast]) {
    const date = utcParse(format)(written);
    // d3 reads 30 February as a day in March, so the date must format back to the same text.
    if (date && utcFormat(format)(date).toLowerCase() === written) return date.getTime();
  }
  return NaN;
}

/** In milliseconds, or NaN for text that is no time. */
export function readTime(cell: string, isDayFirst: boolean): number {
  if (/^\d{10,19}([.,]\d+)?$/.test(cell)) {
    // Seconds, milliseconds, microseconds or nanoseconds since 1970, told apart by their size.
    let timeMs = Number(cell.replace(',', '.')) * 1000;
    while (timeMs >= 1e14) timeMs /= 1000;
    return timeMs;
  }
  const clock = CLOCK.exec(cell);
  if (!clock)
    return parseDurationMs(cell) >= 0 ? parseDurationMs(cell) : readDate(cell, isDayFirst);
  const [, hours, minutes, seconds = '0', half, sign, zoneHours = '0', zoneMinutes = '0'] = clock;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59) return NaN;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const aheadMinutes = (sign === '-' ? -1 : 1) * (60 * Number(zoneHours) + Number(zoneMinutes));
  const date = cell.slice(0, clock.index);
  return (
    (date ? readDate(date, isDayFirst) : 0) +
    (60 * hour + Number(minutes) - aheadMinutes) * 60_000 +
    1000 * Number(seconds.replace(',', '.'))
  );
}

export const isTime = (cell: string): boolean =>
  [true, false].some((dayFirst) => !Number.isNaN(readTime(cell, dayFirst)));

export interface Cell {
  text: string;
  line: number;
}

/** In milliseconds since the earliest of them. */
export function readTimes(cells: Cell[], dayFirst?: boolean): number[] {
  const readings = (dayFirst === undefined ? [true, false] : [dayFirst]).map((each) =>
    cells.map(({ text }) => readTime(text, each)),
  );
  const whole = readings
    .filter((times) => !times.some(Number.isNaN))
    .map((times) => {
      const firstMs = min(times)!;
      return times.map((timeMs) => timeMs - firstMs);
    });
  if (whole.length === 0) {
    const { text, line } =
      cells[Math.max(...readings.map((times) => times.findIndex(Number.isNaN)))];
    throw new InputError(
      `Line ${line} has ${quote(text)} for its time. Write it as 2024-04-30 13:05:00, in epoch time, or as 90s.`,
    );
  }
  const differing = whole[0].findIndex((timeMs, row) => timeMs !== whole.at(-1)![row]);
  if (differing >= 0) {
    const { text, line } = cells[differing];
    throw new InputError(
      `${quote(text)} on line ${line} could have its day or its month first. Give dayFirst: true or false.`,
    );
  }
  return whole[0];
}
