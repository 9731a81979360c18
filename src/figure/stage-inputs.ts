// What a stage is given, by a page and by the build alike.
import type { FigureData } from '../authoring/figure.ts';
import { boundsOf } from '../base/parameters.ts';
import { formatChange } from '../run/change.ts';
import type { Description } from '../scenarios/scenario.ts';
import type { Offer } from '../stages/stage-props.ts';
import type { RunView } from '../worker/protocol.ts';

const NEWS_WALL_MS = 2000;

export function offersOf(
  { controls, actions }: FigureData,
  description: Description,
): Record<string, Offer> {
  const ofControls = controls.map(({ name, ...range }): [string, Offer] => {
    const parameter = description.parameters[name];
    if (!('min' in parameter)) return [name, { text: name }];
    const { kind, min, max } = parameter;
    return [
      name,
      { text: name, bounds: boundsOf({ kind, min: range.min ?? min, max: range.max ?? max }) },
    ];
  });
  const ofActions = actions.map((action) => [
    action.name,
    { text: formatChange({ ...action, atMs: 0 }, description).slice('0:'.length) },
  ]);
  return Object.fromEntries([...ofControls, ...ofActions]);
}

export function newsOf(
  { log, timeMs }: RunView,
  speed: number,
): RunView['log'][number] | undefined {
  const latest = log.at(-1);
  return latest && timeMs - latest.timeMs < NEWS_WALL_MS * speed ? latest : undefined;
}

/** A stage's height in pixels, on a laptop and on a phone. Twins stand side by side on the first only. */
export function stageHeights(
  { isWide }: FigureData,
  { hasBroadStage }: Description,
  isTwinned: boolean,
): { wide: number; narrow: number } {
  if (hasBroadStage && !isWide) return { wide: 432, narrow: isTwinned ? 304 : 336 };
  if (isWide) return { wide: isTwinned ? 320 : 368, narrow: isTwinned ? 184 : 304 };
  return { wide: isTwinned ? 400 : 440, narrow: isTwinned ? 184 : 288 };
}
