import { SECOND_MS, MINUTE_MS } from '../../base/units.ts';
import { tickStep } from 'd3';
import type { Quantity } from '../../base/parameters.ts';

const WIDE_RANGE = 50;
const STOPS_PER_SCALE = 60;

/**
 * The round values that a slider can stop at, in order, so that every arrow key press changes the
 * value. They are spaced by ratio where the range is wide. The `required` values are always among them.
 */
export function sliderStops(
  kind: Quantity['kind'],
  min: number,
  max: number,
  required: number[],
): number[] {
  const isWide = min > 0 ? max / min >= WIDE_RANGE : kind !== 'number';
  // A range that starts at 0 is shifted away from it, to have ratios at all.
  const shift = min > 0 ? 0 : max / WIDE_RANGE;
  const valueAt = (stop: number): number =>
    isWide
      ? (min + shift) * ((max + shift) / (min + shift)) ** (stop / STOPS_PER_SCALE) - shift
      : min + ((max - min) * stop) / STOPS_PER_SCALE;

  const stops = [min, max, ...required];
  for (let stop = 1; stop < STOPS_PER_SCALE; stop++) {
    const value = valueAt(stop);
    stops.push(roundTo(value, roundStep(kind, value, valueAt(stop + 1) - value)));
  }
  return [...new Set(stops)].filter((value) => value >= min && value <= max).sort((a, b) => a - b);
}

function roundStep(kind: Quantity['kind'], value: number, gap: number): number {
  const decimalStep = tickStep(0, gap, 1);
  if (kind === 'count') return Math.max(1, decimalStep);
  if (kind === 'number') return decimalStep;
  if (kind === 'size') return 2 ** Math.max(0, Math.floor(Math.log2(gap)));
  // Nothing finer than a millicore or a microsecond can be written.
  if (kind === 'cpu' || value < MINUTE_MS) return Math.max(0.001, decimalStep);
  const clockSteps = [5, 10, 15, 30, 60, 300, 900, 3600, 21_600, 86_400].map((s) => s * SECOND_MS);
  return clockSteps.findLast((step) => step <= gap * 1.5) ?? clockSteps[0];
}

function roundTo(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(12));
}
