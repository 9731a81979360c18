// What a lesson's first figure will need, so that the page's head can ask for it.
import { stageFileOf } from '../../figure/load-stage.ts';
import type { LessonContent } from '../../figure/page-context.ts';
import { twinRun } from '../../run/twin.ts';
import type { HeadStart } from '../../worker/protocol.ts';

export function needsOfFirstFigure(
  slug: string,
  { figures, descriptions }: Pick<LessonContent, 'figures' | 'descriptions'>,
): { stageSources: string[]; headStart?: HeadStart } {
  const [figure] = Object.values(figures);
  if (!figure || figure.experiment) return { stageSources: [] };
  const { id, run, twin, opensAtMs, everyMs, goal, keyframeFiles } = figure;
  const description = descriptions[run.scenario];
  return {
    stageSources: [stageFileOf(description, slug)],
    headStart: {
      runs: twin ? [run, twinRun(run, twin, description)] : [run],
      targetMs: opensAtMs,
      everyMs,
      goal: goal && { lesson: slug, figure: id },
      keyframeFiles,
    },
  };
}
