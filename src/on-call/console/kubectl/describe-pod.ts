import { BYTES_PER_MB, formatBytes, formatCores } from '../../../base/units.ts';
import type { PodFacts, Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import type { ExitReason } from '../../../cluster/pods/pod.ts';
import { describeTimeAt } from '../clock.ts';
import { fields, section } from '../layout.ts';
import { describeEvents, eventsOfPod } from './events.ts';
import { hostOf, isReady, phaseOf, sinceMs, statusOf } from './pods.ts';

const LABEL_WIDTH = 16;

const field = (label: string, value: string | number): string =>
  `${label}:`.padEnd(LABEL_WIDTH) + value;

/** A kill that the process does not heed ends in SIGKILL, as an OOM kill does. */
const EXITS: Record<ExitReason, [reason: string, code: number]> = {
  OOMKilled: ['OOMKilled', 137],
  Killed: ['Error', 137],
  NodeDown: ['Error', 255],
  Deleted: ['Completed', 0],
};

function terminated(
  label: string,
  { reason, startedMs, finishedMs }: NonNullable<PodFacts['lastExit']>,
): string[] {
  return [
    field(label, 'Terminated'),
    field('  Reason', EXITS[reason][0]),
    field('  Exit Code', EXITS[reason][1]),
    field('  Started', describeTimeAt(sinceMs(startedMs))),
    field('  Finished', describeTimeAt(finishedMs)),
  ];
}

function states(pod: PodFacts): string[] {
  const { lastExit, state } = pod;
  const status = statusOf(pod);
  if (status === 'OOMKilled') return terminated('State', lastExit!);
  const now =
    status === 'Running'
      ? [field('State', 'Running'), field('  Started', describeTimeAt(sinceMs(pod.startedMs)))]
      : [field('State', 'Waiting'), field('  Reason', status)];
  return lastExit && state !== 'terminated' ? [...now, ...terminated('Last State', lastExit)] : now;
}

function probes({ app, probeSpecs }: PodFacts): string[] {
  const address = app === 'calico-node' ? 'localhost:9099' : ':8080';
  const lines = probeSpecs.map(({ kind, delayMs, timeoutMs, periodMs, failureThreshold }) => [
    kind[0].toUpperCase() + kind.slice(1),
    `http-get http://${address}/${kind} delay=${delayMs / 1000}s timeout=${timeoutMs / 1000}s ` +
      `period=${periodMs / 1000}s #success=1 #failure=${failureThreshold}`,
  ]);
  return fields(Object.fromEntries(lines));
}

function resources(title: string, cores: number, memoryMb: number): string[] {
  const amounts = {
    ...(cores > 0 && { cpu: formatCores(cores) }),
    ...(memoryMb > 0 && { memory: formatBytes(Math.round(memoryMb * BYTES_PER_MB)) }),
  };
  return cores > 0 || memoryMb > 0 ? section(title, fields(amounts)) : [];
}

export function describePod(pod: PodFacts, cluster: Snapshot): string[] {
  const container = [
    ...states(pod),
    field('Ready', isReady(pod, cluster) ? 'True' : 'False'),
    field('Restart Count', pod.restarts),
    ...resources('Limits', pod.limitCores, pod.memoryLimitMb),
    ...resources('Requests', pod.requestCores, pod.memoryLimitMb),
    ...probes(pod),
  ];
  return [
    ...fields({
      Name: pod.name,
      Namespace: pod.namespace,
      Node: hostOf(pod),
      'Start Time': describeTimeAt(sinceMs(pod.createdMs)),
      Status: phaseOf(pod),
    }),
    ...section('Containers', section(pod.app, container)),
    ...describeEvents(eventsOfPod(pod, cluster.timeMs), cluster.timeMs),
  ];
}
