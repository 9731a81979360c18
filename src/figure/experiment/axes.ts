import { extent, range, scaleLinear, scaleLog, scalePoint } from 'd3';
import { formatValue, type Value } from '../../base/parameters.ts';
import type { Metric } from '../../base/declaration.ts';
import { parseDurationMs } from '../../base/units.ts';
import { formatTick } from '../../base/reading.ts';
import type { ParameterInfo } from '../../scenarios/scenario.ts';
import { timeTicks } from '../../draw/time-axis.ts';

export interface Axis<Domain> {
  place(value: Domain): number;
  ticks: { at: number; label: string }[];
}
type Range = [number, number];

const DURATION_TICKS = [
  '1ms 3ms 10ms 30ms 100ms 300ms 1s 3s 10s 30s 1m 2m 5m 10m 20m 1h 2h 6h 12h 1d 2d 4d 7d 14d 30d 90d',
  '1ms 10ms 100ms 1s 10s 1m 10m 1h 6h 1d 7d 30d',
];
const PX_PER_LETTER = 7;
const PX_PER_VALUE_TICK = 48;

/** Ticks are at the swept values, except where their labels would overlap. */
export function sweepAxis(
  parameter: ParameterInfo,
  values: Value[],
  span: Range,
  isLog: boolean,
): Axis<Value> {
  let place: (value: Value) => number;
  if (typeof values[0] === 'number') {
    const [low, high] = extent(values as number[]) as Range;
    const scale = (isLog ? scaleLog : scaleLinear)([low, high], span).clamp(true);
    place = (value) => scale(value as number);
  } else {
    const scale = scalePoint(values.map(String), span).padding(0.4);
    place = (value) => scale(String(value))!;
  }
  const ticks: Axis<Value>['ticks'] = [];
  for (const value of values.toSorted((a, b) => place(a) - place(b))) {
    const [tick, last] = [{ at: place(value), label: formatValue(parameter, value) }, ticks.at(-1)];
    const letters = (tick.label.length + (last?.label.length ?? 0)) / 2 + 0.5;
    if (!last || tick.at - last.at > letters * PX_PER_LETTER) ticks.push(tick);
  }
  return { place, ticks };
}

/** The most finely spaced round values that fit. */
function logTicks(low: number, high: number, count: number, unit: Metric['unit']): number[] {
  const decades = range(-6, 12).map((power) => Number(`1e${power}`));
  const options =
    unit === 'ms'
      ? DURATION_TICKS.map((list) => list.split(' ').map(parseDurationMs))
      : [[1, 2, 5], [1, 3], [1]].map((digits) =>
          decades.flatMap((decade) => digits.map((digit) => digit * decade)),
        );
  const within = options.map((ticks) => ticks.filter((tick) => tick >= low && tick <= high));
  return within.find(({ length }) => length <= count + 1) ?? within.at(-1)!;
}

/** `span` runs from the bottom to the top. */
export function measureAxis(
  unit: Metric['unit'],
  values: number[],
  span: Range,
  isLog: boolean,
): Axis<number> {
  const drawable = values.filter((value) => value < Infinity && (!isLog || value > 0));
  const [low = 1, high = 1] = extent(drawable) as Partial<Range>;
  const count = Math.max(2, (span[0] - span[1]) / PX_PER_VALUE_TICK);
  const scale = isLog
    ? scaleLog([low / 1.3, high * 1.3], span)
    : scaleLinear([0, high * 1.05 || 1], span);

  const [bottom, top] = scale.domain();
  const linearTicks = (): number[] =>
    unit === 'ms' ? timeTicks(top, count).map(({ timeMs }) => timeMs) : scale.ticks(count);
  const ticks = isLog ? logTicks(bottom, top, count, unit) : linearTicks();
  // Until a run has ended, any scale would be made up.
  if (values.length === 0) ticks.length = 0;
  scale.clamp(true);
  return {
    place: (value) => (isLog && value <= 0 ? span[0] : scale(value)),
    ticks: ticks.map((value) => ({ at: scale(value), label: formatTick(value, unit) })),
  };
}
