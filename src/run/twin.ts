import { formatValue, parseValue, type Value } from '../base/parameters.ts';
import type { Description } from '../scenarios/scenario.ts';
import { formatChange, labelChange, type Change } from './change.ts';
import { parseChange } from './parse-change.ts';
import { withSettingFrom } from './run-edits.ts';
import { checkFits, findParameter, parseSettings } from './run-spec.ts';
import { sameChange, type Run } from './run.ts';

/** The one way in which a what-if differs from its run: a setting from the start, or a change. */
export type Twin = { name: string; value: Value; atMs?: undefined } | Change;

/** Reads `name=value` as `--set` does, or `90s:…` as `--at` does. */
export function parseTwin(text: string, run: Run, description: Description): Twin {
  if (/^[^=]*:/.test(text)) {
    const change = parseChange(text, description);
    checkFits(change, run, description);
    return change;
  }
  const [[name, written]] = Object.entries(parseSettings([text]));
  const parameter = findParameter(name, description);
  const twin = { name: parameter.name, value: parseValue(name, parameter, written) };
  const other = twinRun(run, twin, description);
  for (const change of other.changes) checkFits(change, other, description);
  return twin;
}

export function sameTwin(a?: Twin, b?: Twin): boolean {
  return a && b ? sameChange({ ...a, atMs: a.atMs ?? -1 }, { ...b, atMs: b.atMs ?? -1 }) : a === b;
}

export function formatTwin(twin: Twin, description: Description): string {
  if (twin.atMs !== undefined) return formatChange(twin, description);
  return `${twin.name}=${formatValue(description.parameters[twin.name], twin.value)}`;
}

export function labelTwin(twin: Twin, description: Description): string {
  return labelChange({ ...twin, atMs: twin.atMs ?? 0 }, description);
}

/** A twin's value for a parameter holds to the end, whatever the run itself sets it to later. */
export function twinRun(run: Run, twin: Twin, description: Description): Run {
  const parameter = description.parameters[twin.name];
  if (twin.atMs === undefined) return withSettingFrom(0, run, parameter, twin.value);
  if (parameter && !twin.aim) return withSettingFrom(twin.atMs, run, parameter, twin.value!);
  return { ...run, changes: [...run.changes, twin].sort((a, b) => a.atMs - b.atMs) };
}
