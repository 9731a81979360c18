// A survival report in words, for the page and the terminal. They describe the model, and promise
// nothing about a real cluster.
import { t } from '../../base/messages.ts';
import { formatCores, labelDuration } from '../../base/units.ts';
import {
  gracePeriodMsOf,
  isProbedByTcp,
  onOtherCgroups,
  threadsOf,
  withProbesThatRun,
  type NodeName,
  type Setup,
} from './setup.ts';
import {
  SEEDS,
  type TrialResult,
  type NodeReport,
  type Remedy,
  type SurvivalReport,
} from './report.ts';

export const NODE_TITLES: Record<NodeName, string> = {
  idle: t('On an idle node'),
  full: t('On a full node'),
};
export const END_TITLES: Record<TrialResult['end'], string> = {
  killed: t(/* context: a forecast */ 'Killed'),
  starting: t('Still starting'),
  behind: t('Falls behind'),
  survives: t('Not killed, in the model'),
};

const about = (timeMs: number): string =>
  labelDuration(timeMs < 10_000 ? Number(timeMs.toPrecision(2)) : 1000 * Math.round(timeMs / 1000));
const started = ({ startupMs }: TrialResult): string =>
  startupMs ? t(`It takes ${about(startupMs)} to start`) : t('It starts at once');

export function describeWorstTrial({ worst, seeds }: NodeReport): string {
  const { end, startupMs, killedMs, watchedMs } = worst;
  const all = SEEDS.length;
  const runs = seeds === all ? t(`in all ${all} runs`) : t(`in ${seeds} of ${all} runs`);
  const start = started(worst);
  if (end === 'starting') return t(`It has not started after ${about(watchedMs)}, ${runs}.`);
  if (end === 'behind') return t(`${start}, and then its work piles up, ${runs}.`);
  if (end === 'survives')
    return t(`${start}, and keeps up for the ${about(watchedMs)} simulated, ${runs}.`);
  return startupMs === null
    ? t(`The kubelet kills it at about ${about(killedMs!)}, before it has started, ${runs}.`)
    : t(`${start}, but fails its probes and is killed at about ${about(killedMs!)}, ${runs}.`);
}

export function describeMargin({ mostWorkMs, isAtLeast }: NodeReport): string {
  if (mostWorkMs === undefined)
    return t('It has no liveness or startup probe, so no probe can kill it.');
  if (mostWorkMs === null) return t('It would be killed even with no start-up work.');
  const work = labelDuration(mostWorkMs);
  return isAtLeast
    ? t(`Its probes let it get through at least ${work} of start-up work.`)
    : t(`Its probes let it get through up to ${work} of start-up work.`);
}

/** Which version the results are for, and what the other would change. */
export function describeCgroupVersions(setup: Setup, survival: SurvivalReport): string {
  const other = survival.onOtherCgroups!;
  const isSame = other.worst.end === survival.nodes!.full.worst.end;
  const [version, otherVersion] = [setup.cgroups, onOtherCgroups(setup).cgroups];
  return isSame
    ? `${t(`These runs are on cgroup ${version}. On a full node with ${otherVersion} it ends the same way.`)} ${describeMargin(other)}`
    : `${t(`These runs are on cgroup ${version}. On a full node with ${otherVersion}, which rounds the request differently, it ends another way.`)} ${describeWorstTrial(other)}`;
}

export const describeRemedy = ({ onFullNode }: Remedy): string =>
  t('{start} on a full node.', { start: started(onFullNode) });

/** What to say above the remedies, or in their place. */
export function introduceRemedies({ nodes, onOtherCgroups, remedies }: SurvivalReport): string {
  const keepsUp = (report?: NodeReport): boolean => report?.worst.end === 'survives';
  const keepsUpHere = Object.values(nodes!).every(keepsUp);
  if (remedies.length > 0) {
    const least =
      remedies.length > 1
        ? t(
            'Each is the least of its kind with which it keeps up in every run on both nodes, under cgroup v1 and v2. That leaves no margin, so add some.',
          )
        : t(
            'This is the least with which it keeps up in every run on both nodes, under cgroup v1 and v2. That leaves no margin, so add some.',
          );
    return keepsUpHere
      ? `${t('It needs a change only for the other cgroup version.')} ${least}`
      : least;
  }
  return keepsUpHere && keepsUp(onOtherCgroups)
    ? t(
        'The model asks for no change. It knows nothing of memory, disks, dependencies or bursts of load.',
      )
    : t('No change that we tried keeps it up with these numbers, under both cgroup v1 and v2.');
}

function describeStop({ container, program }: Setup): string[] {
  if (!container.liveness && !container.startup) return [];
  const gracePeriod = labelDuration(gracePeriodMsOf(container));
  return [
    program.ignoresSigterm
      ? t(`It ignores SIGTERM, so each kill takes its whole grace period, ${gracePeriod}.`)
      : t(
          `It stops 2 s after a kill. If it ignored SIGTERM, each kill would take its whole grace period, ${gracePeriod}.`,
        ),
  ];
}

export function describeAssumptions(given: Setup): string[] {
  const setup = withProbesThatRun(given);
  const threads = threadsOf(setup.program);
  const { container, program } = setup;
  const [work, load] = [labelDuration(program.startupWorkMs), formatCores(program.steadyCores)];
  const { liveness, startup } = container.handlers;
  const cost = labelDuration(program.probeCostMs);
  const check = program.reportsStall
    ? t(`Its health check costs ${cost} of CPU, and fails once that work is 20 s behind.`)
    : t(`Its health check costs ${cost} of CPU, and passes whenever it runs.`);
  const basis = t(
    `The result rests on two numbers that no manifest holds: ${work} of start-up work, and a steady load of ${load}.`,
  );
  return [
    container.hasPodResources
      ? `${basis} ${t('It leaves out the pod’s own request, and what its other containers use of the pod’s limit.')}`
      : basis,
    threads === 1
      ? t(
          'The program has one thread, and is alone in its pod. More threads would start it sooner on an idle node.',
        )
      : t(
          `The program is alone in its pod, and has ${threads} threads, which share its start-up work and its load evenly. The run shows one of them, with its part of the request and the limit.`,
        ),
    ...(container.init && !container.sidecar
      ? [
          t(
            'An init container that is no sidecar has no probes, and ends when its work is done. Here it keeps running.',
          ),
        ]
      : []),
    isProbedByTcp(container)
      ? t(
          'The kernel answers a tcpSocket probe once the port is open, so here probes cost nothing and never see it fall behind.',
        )
      : check,
    ...((liveness ?? startup)?.kind === 'exec'
      ? [
          t(
            'An exec probe starts a process, which often costs far more. Here it fails until the program has started.',
          ),
        ]
      : []),
    ...((container.readiness?.successThreshold ?? 1) > 1
      ? [t('One pass makes the pod Ready here, whatever its successThreshold. That kills nothing.')]
      : []),
    ...describeStop(setup),
    t(
      'On the full node, four other pods have requested all the rest of the CPU, and use it without pause.',
    ),
  ];
}
