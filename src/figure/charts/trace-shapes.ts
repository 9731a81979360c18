import type { Trace } from '../../engine/recorder.ts';

const MOST_BUCKETS_IN_A_LINE = 4;

type Scale = (value: number) => number;

const tenths = (pixels: number): number => Math.round(pixels * 10) / 10;
// By hand, as d3-shape would add a fortieth to every lesson's script for straight lines alone.
const through = (points: string[]): string => `M${points.join('L')}`;

/** SVG paths for a trace: its peaks, and the band that they close. */
export function traceShapes(
  trace: Trace,
  x: Scale,
  y: Scale,
): { peaks: string; band: string; lows: string } {
  if (trace.timeMs.length === 0) return { peaks: '', band: '', lows: '' };
  // The first bucket's value holds from time 0.
  const xs = [0, ...trace.timeMs].map((timeMs) => tenths(x(timeMs)));
  const pointsOf = (values: number[]): string[] =>
    [values[0], ...values].map((value, point) => `${xs[point]},${tenths(y(value))}`);
  // Where a point covers many buckets the band shows their range; otherwise it rises from zero.
  const isThinned = trace.bucketsPerPoint > MOST_BUCKETS_IN_A_LINE;
  const highs = pointsOf(trace.high);
  const lows = isThinned ? pointsOf(trace.low) : [xs[0], xs.at(-1)].map((at) => `${at},${y(0)}`);
  return {
    peaks: through(highs),
    band: `${through([...highs, ...lows.toReversed()])}Z`,
    lows: isThinned ? through(lows) : '',
  };
}
