// How a seed becomes one of a game's incidents, and how the reader's shift is scored.
import { max, sum } from 'd3';
import { seedStreams, Streams } from '../engine/random.ts';
import type { Series } from '../engine/recorder.ts';
import { formatDuration, MINUTE_MS } from '../base/units.ts';
import type { Description } from '../scenarios/scenario.ts';
import { parseChange } from '../run/parse-change.ts';
import { extend } from '../authoring/figure.ts';
import type { Draw, Game, Incident, Remedy } from '../authoring/game.ts';
import { checkFits, resolveRun } from '../run/run-spec.ts';
import type { Run } from '../run/run.ts';

/** One seed's incident. */
export interface Shift {
  id: string;
  incident: Incident;
  /** The incident with no remedy applied. */
  run: Run;
  pagedMs: number;
  /** When the reference fix begins. */
  fixedMs: number;
}

const ONSET_SECONDS = [150, 300] as const;
/** Long enough for something that comes every five minutes to have come twice. */
const PAGED_AFTER_SECONDS = [350, 390] as const;
/** One remedy is rolled out at a time, so that trying them all is no way to win. */
export const REMEDY_GAP_MS = 90_000;
const FIXED_AFTER_MS = 120_000;
const SHIFT_MS = 900_000;
/** It is over when it has been quiet for longer than the slowest cycle, that of status reports. */
const QUIET_MS = 330_000;

/** Links carry only a seed and the game's version, so the order of these draws must never change. */
export function generateShift(game: Game, seed: string, description: Description): Shift {
  const streams = new Streams(seedStreams(`${seed}/on-call`, 1));
  const draw: Draw = (low, high) => Math.floor(streams.between(low, high + 1));
  const ids = Object.keys(game.incidents);
  const id = ids[draw(0, ids.length - 1)];
  const incident = game.incidents[id];
  const onsetSeconds = draw(...ONSET_SECONDS);
  const pagedMs = Math.ceil((onsetSeconds + draw(...PAGED_AFTER_SECONDS)) / 10) * 10_000;
  const onset = `${onsetSeconds}s`;
  const spec = extend(game.plan(draw, onset), incident.plan(draw, onset));
  const until = formatDuration(pagedMs + SHIFT_MS);
  const run = resolveRun({ ...spec, seed, until }, description);
  return { id, incident, run, pagedMs, fixedMs: pagedMs + FIXED_AFTER_MS };
}

export function withRemedy(run: Run, remedy: Remedy, atMs: number, description: Description): Run {
  const added = remedy.changes.map((text) => parseChange(`${atMs}ms:${text}`, description));
  const changes = [...run.changes, ...added].sort((a, b) => a.atMs - b.atMs);
  const remedied = { ...run, changes };
  for (const change of added) checkFits(change, remedied, description);
  return remedied;
}

/** A remedy, by its id, and when it was applied. */
export interface Applied {
  id: string;
  atMs: number;
}

export function referenceFix({ incident, fixedMs }: Shift): Applied[] {
  return incident.fix.map((id, step) => ({ id, atMs: fixedMs + step * REMEDY_GAP_MS }));
}

export function referenceRun(game: Game, shift: Shift, description: Description): Run {
  return referenceFix(shift).reduce(
    (run, { id, atMs }) => withRemedy(run, game.remedies[id], atMs, description),
    shift.run,
  );
}

/** The worst mean of a metric over a minute, which is what the alert looks at. */
function worstMinute(series: Series, metric: string, fromMs: number, toMs: number): number {
  const values = valuesWithin(series, metric, fromMs, toMs);
  const buckets = Math.round(MINUTE_MS / series.timeMs[0]);
  return max(values, (_, first) => sum(values.slice(first, first + buckets)) / buckets) ?? 0;
}

function valuesWithin(series: Series, metric: string, fromMs: number, toMs: number): number[] {
  const { timeMs } = series;
  return series[metric].filter((_, bucket) => timeMs[bucket] > fromMs && timeMs[bucket] <= toMs);
}

export interface Score {
  /** The share of failed requests, integrated over the time since the page. */
  downtimeMs: number;
  /** In the last stretch of the shift. */
  worstPercent: number;
  isOver: boolean;
}

export function scoreOf(game: Game, { pagedMs, run }: Shift, series: Series): Score {
  const { metric, abovePercent } = game.alert;
  const percents = valuesWithin(series, metric, pagedMs, run.untilMs);
  const worstPercent = worstMinute(series, metric, run.untilMs - QUIET_MS, run.untilMs);
  const downtimeMs = (sum(percents) / 100) * series.timeMs[0];
  return { downtimeMs, worstPercent, isOver: worstPercent <= abovePercent };
}

/** The end of the sign's first bucket, or undefined if it never shows. */
export function firstSignMs({ sign }: Incident, series: Series): number | undefined {
  const values = series[sign.metric];
  const first = values.findIndex(
    (_, bucket) =>
      bucket + sign.buckets <= values.length &&
      values.slice(bucket, bucket + sign.buckets).every(sign.shows),
  );
  return series.timeMs[first];
}
