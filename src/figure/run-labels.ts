import { t } from '../base/messages.ts';
import { valueAt } from '../run/run.ts';
import { labelTwin, sameTwin } from '../run/twin.ts';
import type { Player } from './player/player.svelte.ts';

/** What to call the run and its twin where they stand side by side. A lone run needs no name. */
export function runLabels({ runs, twin, description, timeMs, figure }: Player): string[] {
  if (!twin) return [''];
  if (figure.labels && sameTwin(twin, figure.twin)) return figure.labels;
  const parameter = description.parameters[twin.name];
  if (!parameter || (twin.atMs !== undefined && twin.aim))
    return [t('As it ran'), labelTwin(twin, description)];
  return runs.map((run) =>
    labelTwin({ name: twin.name, value: valueAt(run, parameter, timeMs) }, description),
  );
}

/** What to call one run of an experiment. */
export function experimentRunLabel({ run, figure, description }: Player): string {
  const values = figure.experiment!.sweeps.map(({ name }) =>
    labelTwin({ name, value: valueAt(run, description.parameters[name], 0) }, description),
  );
  return t(`${values.join(', ')}, on the seed ${run.seed}`);
}
