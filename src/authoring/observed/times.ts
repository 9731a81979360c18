// The times of a CSV's rows. Only their differences matter, so one with no zone needs none.
import { InputError, quote } from '../../base/errors.ts';
import { DAY_MS, parseDurationMs } from '../../base/units.ts';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const CLOCK =
  /(?:^|[\sT,]+)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*([ap]m)?\s*(?:z|utc|gmt)?(?:([-+])(\d\d):?(\d\d)?)?$/i;

/** Days since 1970, or NaN if there is no such day. */
function daysOf(year: number, month: number, day: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const lengths = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  if (!(day >= 1 && day <= lengths[month - 1])) return NaN;
  const leapDays =
    [4, -100, 400].reduce((days, every) => days + Math.trunc((year - 1) / every), 0) - 477;
  return lengths
    .slice(0, month - 1)
    .reduce((a, b) => a + b, 365 * (year - 1970) + leapDays + day - 1);
}

function readDate(text: string, isDayFirst: boolean): number {
  const words = text
    .toLowerCase()
    .split(/[-/.,\s]+/)
    .filter(Boolean);
  if (words.length !== 3) return NaN;
  const named = words.findIndex((word) => MONTHS.includes(word.slice(0, 3)));
  const [a, b, c] = words.map((word, at) =>
    at === named ? MONTHS.indexOf(word.slice(0, 3)) + 1 : Number(word),
  );
  if (/^\d{4}$/.test(words[0])) return daysOf(a, b, c);
  const year = c < 100 ? 2000 + c : c;
  // Nobody writes the month first with full stops.
  const dayLeads = named < 0 ? isDayFirst || text.includes('.') : named === 1;
  return dayLeads ? daysOf(year, b, a) : daysOf(year, a, b);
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
    return parseDurationMs(cell) >= 0 ? parseDurationMs(cell) : readDate(cell, isDayFirst) * DAY_MS;
  const [, hours, minutes, seconds = '0', half, sign, zoneHours = '0', zoneMinutes = '0'] = clock;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59) return NaN;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const aheadMinutes = (sign === '-' ? -1 : 1) * (60 * Number(zoneHours) + Number(zoneMinutes));
  const date = cell.slice(0, clock.index);
  const days = date ? readDate(date, isDayFirst) : 0;
  return (
    days * DAY_MS +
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

/** Since the earliest of them. */
export function readTimes(cells: Cell[], dayFirst?: boolean): number[] {
  const readings = (dayFirst === undefined ? [true, false] : [dayFirst]).map((each) =>
    cells.map(({ text }) => readTime(text, each)),
  );
  const whole = readings
    .filter((times) => !times.some(Number.isNaN))
    .map((times) => {
      const firstMs = times.reduce((a, b) => Math.min(a, b));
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
