// Finds the figures whose stage would draw nothing, by rendering it as the page would.
import { range } from 'd3';
import type { Problem } from '../../authoring/checks/problem.ts';
import { hasBuiltInStage } from '../../figure/load-stage.ts';
import type { FigureData } from '../../authoring/figure.ts';
import { loadModel } from '../../worker/registry.ts';
import { viewsOf } from '../../worker/views.ts';
import { readFigures } from './lessons.ts';
import { renderStage } from './render-still.ts';

/** A stage may begin empty, so it is tried at this many moments after its opening too. */
const LATER_MOMENTS = 8;
const SIZE = { width: 400, height: 300 };

async function isBlank(figure: FigureData): Promise<boolean> {
  const { run, everyMs, opensAtMs } = figure;
  const model = await loadModel(run.scenario, [run]);
  const timesMs = range(LATER_MOMENTS + 1).map(
    (moment) => opensAtMs + ((run.untilMs - opensAtMs) * moment) / LATER_MOMENTS,
  );
  const drawsAt = async (times: number[]): Promise<boolean> => {
    const views = viewsOf(model, run, { timesMs: times, everyMs, charted: [], recentMs: 0 });
    const drawn = views.map((view) =>
      renderStage(figure, model.description, [view], 0, { size: SIZE, id: 'check' }),
    );
    return (await Promise.all(drawn)).some(Boolean);
  };
  return !(await drawsAt([opensAtMs])) && !(await drawsAt(timesMs));
}

export async function findBlankStages(slug: string): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const figure of Object.values((await readFigures(slug)).figures)) {
    const { id, run, view } = figure;
    if (hasBuiltInStage((await loadModel(run.scenario, [run])).description, slug)) continue;
    // A stage may need a browser to render at all, and a run that fails has been reported.
    if (!(await isBlank(figure).catch(() => false))) continue;
    const text =
      `Figure "${id}": Its stage would be blank. Have its frame hold ${view ? `the picture "${view}"` : 'one of the Pictures'} ` +
      'with something in it, or add a Stage.svelte that draws it.';
    problems.push({ file: 'figures.ts', text, isWarning: true });
  }
  return problems;
}
