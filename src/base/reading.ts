import { formatDecimal, t } from './messages.ts';
import type { Metric } from './declaration.ts';
import {
  BYTES_PER_MB,
  formatCount,
  HOUR_MS,
  labelDuration,
  labelShortDuration,
  MINUTE_MS,
  TIME_UNIT_LABELS,
} from './units.ts';

const BYTES_IN: Partial<Record<Metric['unit'], number>> = { bytes: 1, MB: BYTES_PER_MB };
const SIZE_UNITS = Object.entries({ TB: 1e12, GB: 1e9, MB: 1e6, kB: 1e3 });

/** Always in powers of 1,000, so that readings and ticks can be compared at a glance. */
function labelSize(bytes: number, digits: number): string {
  // Rounded first, or 999.7 MB would be 1000 MB.
  const rounded = +Math.round(bytes).toPrecision(digits);
  const [unit, size] = SIZE_UNITS.find(([, each]) => Math.abs(rounded) >= each) ?? ['B', 1];
  return `${formatDecimal(rounded / size)} ${unit}`;
}

function withUnit(number: string, unit: Metric['unit']): string {
  if (unit === 'cores') return number === '1' ? t('1 core') : t(`${number} cores`);
  return unit === 's' ? `${number} ${TIME_UNIT_LABELS.s}` : number + unit;
}

/** A measured value for people: three digits or so, with its unit. */
export function formatReading(value: number | null, unit: Metric['unit']): string {
  if (value === null) return unit === 'ms' ? t('never') : t('none');
  if (unit === 'ms') {
    const stepMs = value < HOUR_MS ? 100 : MINUTE_MS;
    return labelDuration(
      value < 1000 ? +value.toPrecision(3) : Math.round(value / stepMs) * stepMs,
    );
  }
  if (BYTES_IN[unit]) return labelSize(value * BYTES_IN[unit], 3);
  const size = Math.abs(value);
  // 99.6% is not 100%.
  const isNearlyAll = unit === '%' && size > 99 && size < 100;
  const isWhole =
    size >= 100 || (!isNearlyAll && (unit === '%' || unit === '' || unit === 'm') && size >= 10);
  if (unit === 'cores' && size < 0.9995) return formatReading(value * 1000, 'm');
  const number = isWhole
    ? formatCount(Math.round(value))
    : formatDecimal(Number(value.toFixed(size >= 1 ? 1 : 2)));
  return withUnit(number, unit);
}

/** A number that a goal is judged by, which must not be rounded. */
export function formatLimit(value: number, unit: Metric['unit']): string {
  if (unit === 'ms') return labelDuration(value);
  if (BYTES_IN[unit]) return labelSize(value * BYTES_IN[unit], 15);
  const exact = (number: number): string =>
    Number.isInteger(number) ? formatCount(number) : formatDecimal(number);
  if (unit === 'cores' && value < 1) return `${exact(+(value * 1000).toPrecision(12))}m`;
  return withUnit(exact(value), unit);
}

/** For an axis, which has room for about six characters. */
export function formatTick(value: number, unit: Metric['unit']): string {
  if (value === 0) return '0';
  if (unit === 'ms') return labelShortDuration(value);
  const full = formatReading(value, unit);
  if (BYTES_IN[unit]) return full;
  if (full.length <= (unit === 'm' ? 5 : 6) && value < 10_000 && full !== t('1 core')) return full;
  if (value < 10_000) return formatReading(value, '');
  if (value < 1e6) return `${formatDecimal(value / 1000)}k`;
  return formatDecimal(value < 1e9 ? `${value / 1e6}M` : `${value / 1e9}G`);
}
