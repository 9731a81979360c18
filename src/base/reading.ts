import type { Metric } from './declaration.ts';
import { formatCount, formatDuration, HOUR_MS, MINUTE_MS } from './units.ts';

/** A measured value for people: three digits or so, with its unit. */
export function formatReading(value: number | null, unit: Metric['unit']): string {
  if (value === null) return unit === 'ms' ? 'never' : 'none';
  if (unit === 'ms') {
    const stepMs = value < HOUR_MS ? 100 : MINUTE_MS;
    return formatDuration(
      value < 1000 ? +value.toPrecision(3) : Math.round(value / stepMs) * stepMs,
    );
  }
  const size = Math.abs(value);
  // 99.6% is not 100%.
  const isNearlyAll = unit === '%' && size > 99 && size < 100;
  const isWhole =
    size >= 100 || (!isNearlyAll && (unit === '%' || unit === '' || unit === 'm') && size >= 10);
  if (unit === 'cores' && size < 0.9995) return formatReading(value * 1000, 'm');
  const number = isWhole
    ? formatCount(Math.round(value))
    : String(Number(value.toFixed(size >= 1 ? 1 : 2)));
  if (unit === 'cores' && number === '1') return '1 core';
  return `${number}${unit === 'cores' || unit === 's' || unit === 'MB' ? ' ' : ''}${unit}`;
}

/** A number that a goal is judged by, which must not be rounded. */
export function formatLimit(value: number, unit: Metric['unit']): string {
  if (unit === 'ms') return formatDuration(value).replace(/^([\d.]+)ms$/, '$1 ms');
  const exact = (number: number): string =>
    Number.isInteger(number) ? formatCount(number) : String(number);
  if (unit === 'cores' && value < 1) return `${exact(+(value * 1000).toPrecision(12))}m`;
  if (unit === 'cores' && value === 1) return '1 core';
  return `${exact(value)}${unit === 'cores' || unit === 's' || unit === 'MB' ? ' ' : ''}${unit}`;
}

/** For an axis, which has room for about six characters. */
export function formatTick(value: number, unit: Metric['unit']): string {
  if (value === 0) return '0';
  const full = formatReading(value, unit);
  if (
    unit === 'ms' ||
    (full.length <= (unit === 'm' ? 5 : 6) && value < 10_000 && full !== '1 core' && unit !== 'MB')
  )
    return full;
  if (value < 10_000) return formatReading(value, '');
  if (value < 1e6) return `${value / 1000}k`;
  return value < 1e9 ? `${value / 1e6}M` : `${value / 1e9}G`;
}
