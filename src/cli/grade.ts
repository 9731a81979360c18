import { resolveFigure } from '../authoring/figure.ts';
import {
  createGrader,
  parseSeeds,
  type Challenge,
  type Grade,
  type Grader,
} from '../authoring/grading/grade.ts';
import { gradesToCsv, labelMeasures } from '../authoring/grading/report.ts';
import { MAX_SUBMISSIONS_BYTES, readSubmissions } from '../authoring/grading/submissions.ts';
import { escapeControls, InputError, lookUp } from '../base/errors.ts';
import { Playback } from '../run/playback.ts';
import { lessonSlugs, loadFigures, loadModel } from '../worker/registry.ts';
import { readArguments, type Command } from './arguments.ts';
import { playInSlices, showProgress } from './progress.ts';
import { readText } from './read-text.ts';
import { json, table } from './text.ts';
import { withWatchdog } from './watchdog.ts';

const FLAGS = {
  challenge: { type: 'string' },
  seeds: { type: 'string' },
  json: { type: 'boolean' },
  csv: { type: 'boolean' },
} as const;

async function loadChallenges(): Promise<Record<string, Challenge>> {
  const challenges: Record<string, Challenge> = {};
  for (const lesson of lessonSlugs) {
    for (const [id, spec] of Object.entries((await loadFigures(lesson)).figures)) {
      if (!spec.goal) continue;
      const { description } = await loadModel(spec.scenario);
      challenges[`${lesson}/${id}`] = {
        figure: { ...resolveFigure(id, spec, description), lesson },
        description,
      };
    }
  }
  return challenges;
}

const judge: Grader['judge'] = async (run, { lesson, id, everyMs }) => {
  const model = await loadModel(run.scenario, [run]);
  const playback = withWatchdog(() => new Playback(model, run, { everyMs }));
  await playInSlices(playback, run.untilMs, () => {});
  const result = playback.result();
  const { conditions } = (await loadFigures(lesson!)).figures[id].goal!;
  return { judgements: conditions.map((each) => each.judge(result)), outcome: result.summary };
};

export const gradeCommand: Command = async (args) => {
  const { flags, subject } = readArguments(args, FLAGS, 'a file of links');
  if (flags.json && flags.csv) throw new InputError('Choose one of --json and --csv.');
  const seeds = parseSeeds(flags.seeds ?? '');
  const submissions = readSubmissions(readText(subject, MAX_SUBMISSIONS_BYTES));
  const challenges = await loadChallenges();
  if (flags.challenge !== undefined) lookUp('challenge', flags.challenge, challenges);

  const grade = createGrader({ challenges, challenge: flags.challenge, seeds, judge });
  const grades: Grade[] = [];
  for (const submission of submissions) {
    showProgress(grades.length / submissions.length, `${grades.length} of ${submissions.length}`);
    grades.push(await grade(submission));
  }
  if (flags.json) return json(grades);
  if (flags.csv) return gradesToCsv(grades);
  const rows = grades.map((row) =>
    [row.name, row.challenge, row.verdict, row.why || labelMeasures(row)].map(escapeControls),
  );
  const met = grades.filter(({ verdict }) => verdict === 'met').length;
  return `${table(rows)}\n\n${met} of ${grades.length} met.\n`;
};
