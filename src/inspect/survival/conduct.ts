// Runs a container on both nodes, and searches for its edges. Every answer comes from runs.
import type { Model } from '../../run/playback.ts';
import { misfitsOf } from '../fit.ts';
import type { Container } from '../manifest/container.ts';
import { longerTimeout, moreCpu, moreTime, type Change } from './changes.ts';
import { fateOn, Trials } from './fate.ts';
import { fragmentOf } from './fragment.ts';
import { firstThat, ladder } from './ladder.ts';
import { settingsOf, type NodeName, type Setup } from './setup.ts';
import {
  ENDS,
  LONGEST_WAIT_MS,
  SEEDS,
  type NodeSurvey,
  type Remedy,
  type Survey,
} from './survey.ts';

function mostWork(trials: Trials, setup: Setup, node: NodeName): Partial<NodeSurvey> {
  if (!setup.container.liveness && !setup.container.startup) return {};
  const endWith = (startupWorkMs: number): string | undefined => {
    const program = { ...setup.program, startupWorkMs };
    return trials.exception({ ...setup, program }, node, ['survives', 'behind'])?.end;
  };
  if (endWith(0)) return { mostWorkMs: null };
  const rungs = [0, ...ladder(1, LONGEST_WAIT_MS)];
  const tooMuchMs = firstThat(rungs, (workMs) => endWith(workMs) !== undefined);
  if (tooMuchMs === undefined) return { mostWorkMs: LONGEST_WAIT_MS, isAtLeast: true };
  const mostWorkMs = rungs[rungs.indexOf(tooMuchMs) - 1];
  return { mostWorkMs, isAtLeast: endWith(tooMuchMs) === 'starting' };
}

function surveyNode(trials: Trials, setup: Setup, node: NodeName): NodeSurvey {
  const fates = trials.all(setup, node);
  const [worst] = fates.toSorted((a, b) => ENDS.indexOf(a.end) - ENDS.indexOf(b.end));
  const seeds = fates.filter(({ end }) => end === worst.end).length;
  return { worst, seeds, ...mostWork(trials, setup, node) };
}

function remediesFor(trials: Trials, { container, program }: Setup): Remedy[] {
  const survives = (changed: Container): boolean =>
    (['full', 'idle'] as const).every(
      (node) => !trials.exception({ container: changed, program }, node, ['survives']),
    );
  const least = (change: Change, base: Container): number | undefined => {
    const steps = change.steps(base);
    const passes = (step: number): boolean => survives(change.apply(base, step));
    return steps.length > 0 && passes(steps.at(-1)!) ? firstThat(steps, passes) : undefined;
  };
  const remedy = (title: string, changed: Container): Remedy => ({
    title,
    container: changed,
    yaml: fragmentOf(container, changed),
    onFullNode: fateOn(trials.model, { container: changed, program }, 'full', SEEDS[0]),
  });

  const singles = [moreTime, longerTimeout, moreCpu].flatMap((change) => {
    const step = least(change, container);
    if (step === undefined) return [];
    return remedy(change.title(container, step), change.apply(container, step));
  });
  // Where patience is not enough, it may still lower the CPU that is needed.
  const mostFailures = moreTime.steps(container).at(-1);
  const costsNoCpu = singles[0]?.container.cpuRequestMillis === container.cpuRequestMillis;
  if (costsNoCpu || mostFailures === undefined) return singles;
  const millicores = least(moreCpu, moreTime.apply(container, mostFailures));
  if (millicores === undefined) return singles;
  const stronger = moreCpu.apply(container, millicores);
  const failures = survives(stronger) ? undefined : least(moreTime, stronger);
  if (failures === undefined) return singles;
  const patience = moreTime.title(container, failures).toLowerCase();
  const title = `${moreCpu.title(container, millicores)}, and ${patience}`;
  return [...singles, remedy(title, moreTime.apply(stronger, failures))];
}

/** `model` is that of the probes scenario. `onRun` is told how many runs have been played. */
export function conductSurvey(model: Model, setup: Setup, onRun?: (runs: number) => void): Survey {
  const misfits = misfitsOf(settingsOf(setup, 'full'), model.description);
  if (misfits.length > 0) return { misfits, remedies: [] };
  const trials = new Trials(model, onRun);
  const nodes = {
    idle: surveyNode(trials, setup, 'idle'),
    full: surveyNode(trials, setup, 'full'),
  };
  const survives = Object.values(nodes).every(({ worst }) => worst.end === 'survives');
  return { misfits, nodes, remedies: survives ? [] : remediesFor(trials, setup) };
}
