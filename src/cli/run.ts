import { InputError } from '../base/errors.ts';
import { parseDuration, parseValue } from '../base/parameters.ts';
import { countOf, formatClock, formatCount } from '../base/units.ts';
import { Average } from '../run/average.ts';
import { columnsToCsv, rowsToCsv } from '../base/csv.ts';
import { parseSweep } from '../run/experiment.ts';
import { modelNotice, sandboxLink } from '../run/link.ts';
import { Playback, type Model } from '../run/playback.ts';
import { loadPolicies } from '../run/policies/load.ts';
import { findParameter, parseSettings, resolveRun, writtenParams } from '../run/run-spec.ts';
import { seeded, type Run } from '../run/run.ts';
import { loadModel } from '../worker/registry.ts';
import { readArguments } from './arguments.ts';
import { readPolicies } from './policies.ts';
import { playInSlices, showProgress } from './progress.ts';
import { readableReport, type RunReport } from './report.ts';
import { readSubject } from './subject.ts';
import { sweepRows } from './sweep.ts';
import { json } from './text.ts';
import { withWatchdog } from './watchdog.ts';

/** What a shell gives a command that Ctrl-C has ended. */
const INTERRUPTED = 130;

const FLAGS = {
  set: { type: 'string', multiple: true },
  policy: { type: 'string', multiple: true },
  at: { type: 'string', multiple: true },
  seed: { type: 'string' },
  until: { type: 'string' },
  every: { type: 'string' },
  runs: { type: 'string' },
  sweep: { type: 'string', multiple: true },
  json: { type: 'boolean' },
  csv: { type: 'boolean' },
} as const;

export async function runCommand(args: string[], warn: (line: string) => void): Promise<string> {
  const { flags, subject } = readArguments(args, FLAGS, 'a scenario or a link');
  if (flags.json && flags.csv) throw new InputError('Choose one of --json and --csv.');

  const { scenario, spec, hasTwin, link } = await readSubject(subject);
  const model = await loadModel(scenario);
  const { description } = model;
  const settings = {
    ...parseSettings(flags.set ?? []),
    ...readPolicies(flags.policy ?? [], description),
  };
  // Flags add to a link's or a figure's run, and win where they disagree with it.
  const run = resolveRun(
    {
      seed: flags.seed ?? spec.seed,
      until: flags.until ?? spec.until,
      set: { ...spec.set, ...settings },
      at: [...(spec.at ?? []), ...(flags.at ?? [])],
    },
    description,
  );
  const everyMs =
    flags.every === undefined ? undefined : parseDuration('--every', flags.every, '1ms');
  const runs =
    flags.runs === undefined
      ? undefined
      : (parseValue('--runs', { kind: 'count', min: '1', max: '100000' }, flags.runs) as number);

  const notice = link && modelNotice(link, description);
  if (notice) warn(notice);
  if (hasTwin) warn('This is the run itself. Its what-if twin is shown only on the page.');

  if (flags.sweep) {
    if (everyMs) throw new InputError('A sweep has no series, so it takes no --every.');
    const sweeps = flags.sweep.map((text) => parseSweep(text, description));
    const setNames = Object.keys(settings).map((name) => findParameter(name, description).name);
    const clash = sweeps.find(({ name }) => setNames.includes(name));
    if (clash) throw new InputError(`${clash.name} is both set and swept. Choose one.`);
    const { rows, unfinished } = await sweepRows(model, run, sweeps, runs);
    if (unfinished > 0) {
      warn(
        `Stopped with ${countOf(rows.length, 'row')} finished, and ${formatCount(unfinished)} to go.`,
      );
      process.exitCode = INTERRUPTED;
    }
    return flags.json ? json({ scenario: run.scenario, seed: run.seed, rows }) : rowsToCsv(rows);
  }
  const report = await (runs
    ? averageOf(model, run, runs, everyMs)
    : reportOf(model, run, everyMs));
  if (flags.json) return json(report);
  return flags.csv ? columnsToCsv(report.series) : readableReport(report, description, runs);
}

/** A script may still read a parameter by a name that it used to have. */
function paramsOf(run: Run, { description }: Model): Record<string, string> {
  return Object.fromEntries(
    Object.entries(writtenParams(run, description)).flatMap(([name, value]) =>
      [name, ...(description.parameters[name].formerNames ?? [])].map((each) => [each, value]),
    ),
  );
}

/** `index` and `runs` place this run in the progress bar. */
async function play(
  model: Model,
  run: Run,
  everyMs?: number,
  index = 0,
  runs = 1,
): Promise<Playback> {
  await loadPolicies(model.description, [run]);
  const playback = withWatchdog(() => new Playback(model, run, { everyMs }));
  await playInSlices(playback, run.untilMs, (share) =>
    showProgress(
      (index + share) / runs,
      runs > 1
        ? `${formatCount(index)} of ${formatCount(runs)} runs`
        : `${formatClock(playback.timeMs)} of ${formatClock(run.untilMs)}`,
    ),
  );
  return playback;
}

async function reportOf(
  model: Model,
  run: Run,
  everyMs?: number,
  runs?: number,
): Promise<RunReport> {
  const playback = await play(model, run, everyMs, 0, runs);
  const { summary, series, log } = playback.result();
  return {
    scenario: run.scenario,
    seed: run.seed,
    params: paramsOf(run, model),
    link: sandboxLink({ run }, model.description),
    digest: playback.digest(),
    summary,
    series,
    log,
  };
}

async function averageOf(
  model: Model,
  run: Run,
  runs: number,
  everyMs?: number,
): Promise<RunReport> {
  const first = await reportOf(model, seeded(run, 0), everyMs, runs);
  const average = new Average();
  average.add(first);
  for (let index = 1; index < runs; index++) {
    average.add((await play(model, seeded(run, index), everyMs, index, runs)).result());
  }
  const { summary, series, counts } = average;
  return { ...first, seed: run.seed, summary, series, counts };
}
