// Finds the figures whose stage would draw nothing, by rendering it as the page would.
import { render } from 'svelte/server';
import type { Problem } from '../../authoring/checks/problem.ts';
import { hasBuiltInStage, loadStage } from '../../figure/load-stage.ts';
import type { FigureData } from '../../authoring/figure.ts';
import { Playback } from '../../run/playback.ts';
import { loadModel } from '../../worker/registry.ts';
import { readFigures } from './lessons.ts';

/** A stage may begin empty, so it is tried at this many moments after its opening too. */
const LATER_MOMENTS = 8;

async function isBlank({
  run,
  lesson,
  everyMs,
  opensAtMs,
  speed,
  view,
}: FigureData): Promise<boolean> {
  const model = await loadModel(run.scenario);
  const Stage = await loadStage(model.description, lesson);
  const playback = new Playback(model, run, { everyMs });
  for (let moment = 0; moment <= LATER_MOMENTS; moment++) {
    playback.seek(opensAtMs + ((run.untilMs - opensAtMs) * moment) / LATER_MOMENTS);
    const { timeMs, log, series } = playback.result();
    const frame = playback.frame();
    const readings = Object.fromEntries(
      Object.entries(series).map(([metric, values]) => {
        const latest = values.at(-1) ?? 0;
        return [metric, { latest, recentPeak: latest }];
      }),
    );
    const ignore = (): void => {};
    const props = { frame, frames: [frame], timeMs, speed, readings, log, view };
    const { body } = render(Stage, {
      props: { ...props, isPlaying: false, label: '', act: ignore, setFocus: ignore },
    });
    if (body.replace(/<!--.*?-->/gs, '').trim()) return false;
  }
  return true;
}

export async function findBlankStages(slug: string): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const figure of Object.values((await readFigures(slug)).figures)) {
    const { id, run, view } = figure;
    if (hasBuiltInStage((await loadModel(run.scenario)).description, slug)) continue;
    // A stage may need a browser to render at all, and a run that fails has been reported.
    if (!(await isBlank(figure).catch(() => false))) continue;
    const text =
      `Figure "${id}": Its stage would be blank. Have its frame hold ${view ? `the picture "${view}"` : 'one of the Pictures'} ` +
      'with something in it, or add a Stage.svelte that draws it.';
    problems.push({ file: 'figures.ts', text, isWarning: true });
  }
  return problems;
}
