// The entry of the bundle that plays runs, on the runner's threads and in the tests.
import { findRewindFault, type RewindOptions } from '../../authoring/checks/rewind.ts';
import { makeOpening, type OpeningFile, type OpeningSpec } from '../../run/make-opening.ts';
import { playThrough, type Result } from '../../run/playback.ts';
import type { Run } from '../../run/run.ts';
import type { Outcome } from '../../run/experiment.ts';
import { outcomeOf, startTrial } from '../../run/trial.ts';
import type { RunView } from '../../worker/protocol.ts';
import { viewsOf, type Viewing } from '../../worker/views.ts';
import { loadModel } from '../../worker/registry.ts';

export { Playback } from '../../run/playback.ts';
export { loadModel, playThrough };

export async function play({ run, everyMs }: { run: Run; everyMs: number }): Promise<Result> {
  return playThrough(await loadModel(run.scenario, [run]), run, everyMs).result();
}

export async function rewind({
  run,
  ...options
}: { run: Run } & RewindOptions): Promise<string | undefined> {
  return findRewindFault(await loadModel(run.scenario, [run]), run, options);
}

export async function open(spec: OpeningSpec): Promise<OpeningFile | undefined> {
  return makeOpening(await loadModel(spec.run.scenario, [spec.run]), spec);
}

export async function views({ run, ...viewing }: { run: Run } & Viewing): Promise<RunView[]> {
  return viewsOf(await loadModel(run.scenario, [run]), run, viewing);
}

export async function outcome({ run }: { run: Run }): Promise<Outcome> {
  const model = await loadModel(run.scenario, [run]);
  const trial = startTrial(model, run);
  trial.seek(run.untilMs);
  return outcomeOf(trial, model);
}
