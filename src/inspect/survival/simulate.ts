// Simulates a container on an idle and a full node, and searches for the most start-up work
// that it survives and the smallest changes that save it.
import { t } from '../../base/messages.ts';
import type { Model } from '../../run/playback.ts';
import { rangeErrorsOf } from '../range-check.ts';
import type { Container } from '../manifest/container.ts';
import { longerTimeout, moreCpu, moreTime, type Change } from './changes.ts';
import { runTrial, Trials } from './trials.ts';
import { patchOf } from './manifest-patch.ts';
import { firstPassing, candidatesBetween } from './bisect.ts';
import {
  onOtherCgroups,
  settingsOf,
  threadsOf,
  withProbesThatRun,
  type NodeName,
  type Setup,
} from './setup.ts';
import {
  ENDS,
  LONGEST_WAIT_MS,
  SEEDS,
  type NodeReport,
  type Remedy,
  type SurvivalReport,
} from './report.ts';

function mostWork(trials: Trials, setup: Setup, node: NodeName): Partial<NodeReport> {
  if (!setup.container.liveness && !setup.container.startup) return {};
  const endWith = (startupWorkMs: number): string | undefined => {
    const program = { ...setup.program, startupWorkMs };
    return trials.firstFailure({ ...setup, program }, node, ['survives', 'behind'])?.end;
  };
  if (endWith(0)) return { mostWorkMs: null };
  const candidates = [0, ...candidatesBetween(1, LONGEST_WAIT_MS)];
  const tooMuchMs = firstPassing(candidates, (workMs) => endWith(workMs) !== undefined);
  if (tooMuchMs === undefined) return { mostWorkMs: LONGEST_WAIT_MS, isAtLeast: true };
  const mostWorkMs = candidates[candidates.indexOf(tooMuchMs) - 1];
  return { mostWorkMs, isAtLeast: endWith(tooMuchMs) === 'starting' };
}

function simulateNode(trials: Trials, setup: Setup, node: NodeName): NodeReport {
  const results = trials.all(setup, node);
  const [worst] = results.toSorted((a, b) => ENDS.indexOf(a.end) - ENDS.indexOf(b.end));
  const seeds = results.filter(({ end }) => end === worst.end).length;
  return { worst, seeds, ...mostWork(trials, setup, node) };
}

function remediesFor(trials: Trials, setup: Setup): Remedy[] {
  const { container } = setup;
  const threads = threadsOf(setup.program);
  const places = [
    [setup, 'full'],
    [onOtherCgroups(setup), 'full'],
    [setup, 'idle'],
  ] as const;
  const survives = (changed: Container): boolean =>
    places.every(
      ([each, node]) => !trials.firstFailure({ ...each, container: changed }, node, ['survives']),
    );
  const least = (change: Change, base: Container): number | undefined => {
    const steps = change.steps(base, threads);
    const passes = (step: number): boolean => survives(change.apply(base, step));
    return steps.length > 0 && passes(steps.at(-1)!) ? firstPassing(steps, passes) : undefined;
  };
  const remedy = (title: string, changed: Container): Remedy => ({
    title,
    container: changed,
    yaml: patchOf(container, changed),
    onFullNode: runTrial(trials.model, { ...setup, container: changed }, 'full', SEEDS[0]),
  });

  const singles = [moreTime, longerTimeout, moreCpu].flatMap((change) => {
    const step = least(change, container);
    if (step === undefined) return [];
    return remedy(change.title(container, step), change.apply(container, step));
  });
  // A longer startup probe that is not enough alone may still lower the CPU that is needed.
  const mostFailures = moreTime.steps(container, threads).at(-1);
  const costsNoCpu = singles[0]?.container.cpuRequestMillis === container.cpuRequestMillis;
  if (costsNoCpu || mostFailures === undefined) return singles;
  const millicores = least(moreCpu, moreTime.apply(container, mostFailures));
  if (millicores === undefined) return singles;
  const stronger = moreCpu.apply(container, millicores);
  const failures = survives(stronger) ? undefined : least(moreTime, stronger);
  if (failures === undefined) return singles;
  const startupTitle = moreTime.title(container, failures).toLowerCase();
  const title = t(`${moreCpu.title(container, millicores)}, and ${startupTitle}`);
  return [...singles, remedy(title, moreTime.apply(stronger, failures))];
}

/** `model` is that of the probes scenario. `onRun` is told how many runs have been played. */
export function simulateSurvival(
  model: Model,
  given: Setup,
  onRun?: (runs: number) => void,
): SurvivalReport {
  const setup = withProbesThatRun(given);
  const rangeErrors = rangeErrorsOf(settingsOf(setup, 'full'), model.description);
  if (rangeErrors.length > 0) return { rangeErrors, remedies: [] };
  const trials = new Trials(model, onRun);
  const nodes = {
    idle: simulateNode(trials, setup, 'idle'),
    full: simulateNode(trials, setup, 'full'),
  };
  const other = simulateNode(trials, onOtherCgroups(setup), 'full');
  const survives = [nodes.idle, nodes.full, other].every(({ worst }) => worst.end === 'survives');
  const remedies = survives ? [] : remediesFor(trials, setup);
  return { rangeErrors, nodes, onOtherCgroups: other, remedies };
}
