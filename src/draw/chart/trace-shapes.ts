import { area, range } from 'd3';

const MOST_BUCKETS_IN_A_LINE = 4;

/** A metric over time. Each point covers some buckets, and has their extremes. */
export interface Trace {
  timeMs: number[];
  bucketsPerPoint: number;
  low: number[];
  high: number[];
}

type Scale = (value: number) => number;

/** SVG paths for a trace: its peaks, and the band that they close. */
export function traceShapes(
  trace: Trace,
  x: Scale,
  y: Scale,
): { peaks: string; band: string; lows: string } {
  if (trace.timeMs.length === 0) return { peaks: '', band: '', lows: '' };
  // Where a point covers many buckets the band shows their range; otherwise it rises from zero.
  const isThinned = trace.bucketsPerPoint > MOST_BUCKETS_IN_A_LINE;
  // The first bucket's value holds from time 0, which is the point numbered -1.
  const points = range(-1, trace.timeMs.length);
  const heightIn =
    (values: number[]) =>
    (point: number): number =>
      y(values[Math.max(0, point)]);
  const band = area<number>(
    (point) => x(trace.timeMs[point] ?? 0),
    isThinned ? heightIn(trace.low) : y(0),
    heightIn(trace.high),
  ).digits(1);
  return {
    peaks: band.lineY1().digits(1)(points)!,
    band: band(points)!,
    lows: isThinned ? band.lineY0().digits(1)(points)! : '',
  };
}
