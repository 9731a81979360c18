// Checks the figure ids in teaching.md. They are in backticks, so they must be told from other code.
import { closestMatch } from 'leven';
import { unknownName } from '../../base/errors.ts';
import type { LoadModel } from '../figure-runs.ts';
import type { LessonSource } from './inputs.ts';
import { lineAt, type Problem } from './problem.ts';

/** A word in backticks, or an id in a link to a figure. */
const MENTION = /`([a-z][\w-]*)`|#(?:moment-|figure[-=])([\w-]+)/g;
const WORD = /[\w-]+/g;

/** Whether the text at `index` is in a table, under the heading "Figure". */
function isInFigureColumn(text: string, index: number): boolean {
  const lines = text.slice(0, index).split('\n');
  const heading = lines[lines.findLastIndex((line) => !line.includes('|')) + 1] ?? '';
  const column = lines.at(-1)!.split('|').length - 1;
  return /^\s*figures?\s*$/i.test(heading.split('|')[column] ?? '');
}

/** The lesson's own code and hyphenated words, and the names in its scenarios and its game. */
async function otherNamesOf(
  { prose, figures, game }: LessonSource,
  loadModel: LoadModel,
): Promise<string[]> {
  const code = prose.replace(/<Figure.*?>/gs, '').match(/```.*?```|`.*?`|\w+(-\w+)+/gs) ?? [];
  const scenarios = new Set(Object.values(figures.figures).map(({ scenario }) => scenario));
  const models = await Promise.allSettled([...scenarios].map((name) => loadModel(name)));
  const names = models.flatMap((model) => {
    if (model.status === 'rejected') return [];
    const { name, parameters, actions, metrics, summaries } = model.value.description;
    const options = Object.values(parameters).flatMap((each) =>
      'options' in each ? each.options : [],
    );
    return [
      name,
      ...options,
      ...Object.keys({ ...parameters, ...actions, ...metrics, ...summaries }),
    ];
  });
  const ofGame = Object.keys({ ...game?.incidents, ...game?.chains, ...game?.remedies });
  return [...code, ...names, ...ofGame, 'true', 'false'].flatMap((text) => text.match(WORD) ?? []);
}

export async function checkNotes(lesson: LessonSource, loadModel: LoadModel): Promise<Problem[]> {
  const ids = Object.keys(lesson.figures.figures);
  const otherNames = [lesson.slug, ...(await otherNamesOf(lesson, loadModel))];
  const text = lesson.notes.text.replace(/```.*?```/gs, (block) => block.replace(/[^\n]/g, ' '));

  return [...text.matchAll(MENTION)].flatMap(
    ({ 0: whole, 1: word, 2: linked, index }): Problem[] => {
      const name = word ?? linked;
      const isCalledFigure =
        /\bfigures? $/i.test(text.slice(0, index)) ||
        /^ figure\b/i.test(text.slice(index + whole.length));
      const isSurelyFigure = !word || isCalledFigure || isInFigureColumn(text, index);
      if (ids.includes(name) || (!isSurelyFigure && otherNames.includes(name))) return [];
      const isLikelyFigure = name.includes('-') || closestMatch(name, ids, { maxDistance: 2 });
      const advice = isSurelyFigure ? '' : ` If it is other code, write <code>${name}</code>.`;
      return [
        {
          file: 'teaching.md',
          text: `Line ${lineAt(text, index)}: ${unknownName('figure', name, ids).message}${advice}`,
          isWarning: !isSurelyFigure && !isLikelyFigure,
        },
      ];
    },
  );
}
