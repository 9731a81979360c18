// How a seed becomes one of a game's incidents, and how the reader's shift is scored.
import { max, sum } from 'd3';
import { seedStreams, Streams } from '../engine/random.ts';
import type { Series, Trace } from '../engine/recorder.ts';
import { InputError } from '../base/errors.ts';
import { formatDuration, MINUTE_MS } from '../base/units.ts';
import type { Description } from '../scenarios/scenario.ts';
import { parseChange } from '../run/parse-change.ts';
import { extend } from '../authoring/figure.ts';
import type { Draw, Game, Incident, LoggedChange, Remedy } from '../authoring/game.ts';
import { checkFits, resolveRun } from '../run/run-spec.ts';
import type { Run } from '../run/run.ts';
import type { GameLink } from './game-link.ts';

/** One seed's incident. */
export interface Shift {
  /** The id of the incident, or of the chain. */
  id: string;
  /** The ids of the incidents to name, the first cause first. */
  causes: string[];
  /** The first cause, with this shift's story, evidence and fix. */
  incident: Incident;
  /** The change log, oldest first. */
  changes: (LoggedChange & { atMs: number; isDecoy: boolean })[];
  /** The incident with no remedy applied. */
  run: Run;
  pagedMs: number;
  /** When the reference fix begins. */
  fixedMs: number;
}

const ONSET_SECONDS = [150, 300] as const;
/** Long enough for something that comes every five minutes to have come twice. */
const PAGED_AFTER_SECONDS = [350, 390] as const;
/** Too near to the onset for the charts to tell it from the trigger. */
const DECOY_WITHIN_SECONDS = 25;
/** One remedy is rolled out at a time, so that trying them all is no way to win. */
export const REMEDY_GAP_MS = 90_000;
const FIXED_AFTER_MS = 120_000;
const SHIFT_MS = 900_000;
/** It is over when it has been quiet for longer than the slowest cycle, that of status reports. */
const QUIET_MS = 330_000;

function drawsOf(seed: string): Draw {
  const streams = new Streams(seedStreams(`${seed}/on-call`, 1));
  return (low, high) => Math.floor(streams.between(low, high + 1));
}

const oneOf = <Item>(items: Item[], draw: Draw): Item => items[draw(0, items.length - 1)];

function drawId(game: Game, level: GameLink['level'], draw: Draw): string {
  const ids = Object.keys((level === 'hard' ? game.chains : game.incidents) ?? {});
  if (ids.length === 0) throw new InputError('This version of the game has no harder level.');
  return oneOf(ids, draw);
}

export const idOfShift = (game: Game, seed: string, level?: GameLink['level']): string =>
  drawId(game, level, drawsOf(seed));

/** Links carry only a seed, a level and the game's version, so the order of these draws must never change. */
export function generateShift(
  game: Game,
  seed: string,
  description: Description,
  level?: GameLink['level'],
): Shift {
  const draw = drawsOf(seed);
  const id = drawId(game, level, draw);
  const chain = level === 'hard' ? game.chains![id] : undefined;
  const { plan, story, fix, triggers, decoys = [] } = chain ?? game.incidents[id];
  const onsetSeconds = draw(...ONSET_SECONDS);
  const pagedMs = Math.ceil((onsetSeconds + draw(...PAGED_AFTER_SECONDS)) / 10) * 10_000;
  const onset = `${onsetSeconds}s`;
  let spec = extend(game.plan(draw, onset), plan(draw, onset));

  const changes: Shift['changes'] = [];
  const trigger = triggers && oneOf(triggers, draw);
  spec = extend(spec, trigger?.plan(draw, onset));
  if (trigger?.change)
    changes.push({ ...trigger.change, atMs: 1000 * onsetSeconds, isDecoy: false });
  const unused = decoys.filter((change) => change !== trigger?.change);
  if (unused.length > 0) {
    const decoy = oneOf(unused, draw);
    const atSeconds = onsetSeconds + draw(-DECOY_WITHIN_SECONDS, DECOY_WITHIN_SECONDS);
    spec = extend(spec, decoy.harmless(draw, `${atSeconds}s`));
    changes.push({ ...decoy, atMs: 1000 * atSeconds, isDecoy: true });
  }

  const causes = chain?.causes ?? [id];
  const first = game.incidents[causes[0]];
  return {
    id,
    causes,
    incident: {
      ...first,
      evidence: trigger?.evidence ?? first.evidence,
      story: trigger ? `${trigger.story} ${story}` : story,
      fix: trigger?.fix ?? fix,
    },
    changes: changes.sort((a, b) => a.atMs - b.atMs),
    run: resolveRun({ ...spec, seed, until: formatDuration(pagedMs + SHIFT_MS) }, description),
    pagedMs,
    fixedMs: pagedMs + FIXED_AFTER_MS,
  };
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

/** Whether this metric alone would have fired the alert lately. */
export function isAlerting({ alert }: Game, { timeMs, high }: Trace, nowMs: number): boolean {
  return worstMinute({ timeMs, high }, 'high', nowMs - QUIET_MS, nowMs) > alert.abovePercent;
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
