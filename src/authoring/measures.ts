// Readings of a run for claims, and the verdicts that goals are made of.
import { LANGUAGE, t } from '../base/messages.ts';
import { lookUp } from '../base/errors.ts';
import { parseDuration } from '../base/parameters.ts';
import type { Metric } from '../base/declaration.ts';
import { countOf, formatClock, formatCount } from '../base/units.ts';
import type { Axis, Judge } from './lesson.ts';
import type { Result } from '../run/playback.ts';
import { formatLimit, formatReading } from '../base/reading.ts';

/** The buckets that end after `from` and no later than `to`. The whole run unless given. */
export interface Span {
  from?: string;
  to?: string;
}

export function valuesOf({ series }: Result, metric: string, { from, to }: Span = {}): number[] {
  const fromMs = from ? parseDuration('from', from) : 0;
  const toMs = to ? parseDuration('to', to) : Infinity;
  return lookUp('metric', metric, series).filter(
    (_, bucket) => series.timeMs[bucket] > fromMs && series.timeMs[bucket] <= toMs,
  );
}

export function peak(result: Result, metric: string, span?: Span): number {
  return valuesOf(result, metric, span).reduce((a, b) => Math.max(a, b), -Infinity);
}

export function trough(result: Result, metric: string, span?: Span): number {
  return valuesOf(result, metric, span).reduce((a, b) => Math.min(a, b), Infinity);
}

export function mean(result: Result, metric: string, span?: Span): number {
  const values = valuesOf(result, metric, span);
  return values.reduce((a, b) => a + b, 0) / values.length;
}

export function summaryOf(result: Result, name: string): number | null {
  return lookUp('summary', name, result.summary);
}

type Measure = (result: Result) => number | null;

/** A claim's measure: a summary, in units such as `MINUTE_MS`. What never happened stays null. */
export function summary(name: string, unit = 1): Measure {
  return (result) => {
    const value = summaryOf(result, name);
    return value === null ? null : value / unit;
  };
}

/** A claim's measure: how many times as large something is in the twin as in the run. */
export function twinRatio(measure: Measure): (run: Result, twin: Result) => number {
  return (run, twin) => (measure(twin) ?? NaN) / (measure(run) ?? NaN);
}

/** Rounding could show a miss as the very limit that it missed. */
function formatBeyond(value: number, limit: number, unit: Metric['unit']): string {
  const shown = formatReading(value, unit);
  if (shown !== formatReading(limit, unit)) return shown;
  const exact = formatLimit(limit, unit);
  return value > limit ? t(`just over ${exact}`) : t(`just under ${exact}`);
}

function against(limit: Judge['limit'], judge: Judge): Judge {
  return Object.assign(judge, { limit });
}

function onMeans(metric: string, limit: number, judge: Judge): Judge {
  const written = (metrics: Result['metrics']): string =>
    formatLimit(limit, lookUp('metric', metric, metrics).unit);
  return Object.assign(against(written, judge), { isOnMeans: true });
}

/** Missed as soon as the metric passes the limit, and met only once the run is over. */
export function staysBelow(metric: string, limit: number, span?: Span): Judge {
  return onMeans(metric, limit, (result) => {
    const highest = peak(result, metric, span);
    if (highest <= limit) return { verdict: result.isOver ? 'met' : 'open' };
    const { label, unit } = result.metrics[metric];
    return {
      verdict: 'missed',
      instead: t(`${label} reached ${formatBeyond(highest, limit, unit)}`),
    };
  });
}

function averages(side: 1 | -1, metric: string, limit: number, span?: Span): Judge {
  return onMeans(metric, limit, (result) => {
    const endMs = span?.to ? parseDuration('to', span.to) : Infinity;
    if (!result.isOver && result.timeMs < endMs) return { verdict: 'open' };
    const average = mean(result, metric, span);
    if (side * average >= side * limit) return { verdict: 'met' };
    const { label, unit } = result.metrics[metric];
    return {
      verdict: 'missed',
      instead: t(`${label} averaged ${formatBeyond(average, limit, unit)}`),
    };
  });
}

/** Both are decided at the end of the span, on the metric's mean over it. */
export const averagesBelow: typeof staysBelow = (...terms) => averages(-1, ...terms);
export const averagesAbove: typeof staysBelow = (...terms) => averages(1, ...terms);

/** Met as soon as the metric passes the level. */
export function exceeds(metric: string, level: number, span?: Span): Judge {
  return onMeans(metric, level, (result) => {
    const highest = peak(result, metric, span);
    if (highest > level) return { verdict: 'met' };
    if (!result.isOver) return { verdict: 'open' };
    const { label, unit } = result.metrics[metric];
    const instead =
      highest > 0
        ? t(`${label} reached only ${formatReading(highest, unit)}`)
        : t(`${label} stayed at 0`);
    return { verdict: 'missed', instead };
  });
}

/** For a summary that is the time of something, and null until it happens. */
export function happensBy(name: string, deadline: string, done = t('done')): Judge {
  return against(
    () => formatClock(parseDuration('deadline', deadline)),
    (result) => {
      const deadlineMs = parseDuration('deadline', deadline);
      const doneMs = summaryOf(result, name);
      if (doneMs === null) {
        const isLate = result.timeMs > deadlineMs || result.isOver;
        return isLate
          ? { verdict: 'missed', instead: t(`not ${done} in time`) }
          : { verdict: 'open' };
      }
      if (doneMs <= deadlineMs) return { verdict: 'met' };
      const time = formatClock(Math.ceil(doneMs / 1000) * 1000);
      return { verdict: 'missed', instead: t(`${done} at ${time}`) };
    },
  );
}

/** For a summary that counts something. Missed as soon as it passes the limit. */
export function countsAtMost(name: string, limit: number, noun: string): Judge {
  return against(
    () => formatCount(limit),
    (result) => {
      const count = summaryOf(result, name) ?? 0;
      // Only English makes the noun's plural by a rule that is known here.
      const instead =
        LANGUAGE === 'en' ? countOf(count, noun) : t('{noun}: {count}', { noun, count });
      if (count > limit) return { verdict: 'missed', instead };
      return { verdict: result.isOver ? 'met' : 'open' };
    },
  );
}

/** For any measure of the whole run. Null is "never", which misses. */
export function endsAtMost(measure: Measure, axis: Axis): Judge {
  const { label, unit, limit } = axis;
  const judge: Judge = (result) => {
    if (!result.isOver) return { verdict: 'open' };
    const value = measure(result) ?? Infinity;
    if (value <= limit) return { verdict: 'met', value };
    const shown = value === Infinity ? formatReading(null, unit) : formatBeyond(value, limit, unit);
    return { verdict: 'missed', value, instead: `${label}, ${shown}` };
  };
  return Object.assign(
    against(() => formatLimit(limit, unit), judge),
    { axis },
  );
}

/** The times of the log's entries of one kind. */
export function timesOf({ log }: Result, kind: string): number[] {
  return log.filter((entry) => entry.kind === kind).map(({ timeMs }) => timeMs);
}
