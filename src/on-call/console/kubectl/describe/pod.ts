import type { PodFacts, Snapshot } from '../../../../cluster/monitoring/snapshot.ts';
import { describeTimeAt, parseTime } from '../../clock.ts';
import { columns, fields, section } from '../../layout.ts';
import { addressOf, hostOf, isContainerReady, sinceMs } from '../../pod-facts.ts';
import { httpGetOf, imageOf, podLabelsOf, resourcesOf } from '../resources/container-spec.ts';
import { describeEvents, eventsOfPod } from '../resources/events.ts';
import { phaseOf, podConditionsOf, statesOf, type ContainerState } from '../resources/pods.ts';
import { formatLabels, NONE, statusOf } from '../resources/resource.ts';

const LABEL_WIDTH = 16;

const field = (label: string, value: string | number): string =>
  `${label}:`.padEnd(LABEL_WIDTH) + value;

const timeField = (label: string, apiTime: string): string =>
  field(label, describeTimeAt(parseTime(apiTime)));

function describeState(label: string, { waiting, running, terminated }: ContainerState): string[] {
  if (waiting) return [field(label, 'Waiting'), field('  Reason', waiting.reason)];
  if (running) return [field(label, 'Running'), timeField('  Started', running.startedAt)];
  if (!terminated) return [];
  return [
    field(label, 'Terminated'),
    field('  Reason', terminated.reason),
    field('  Exit Code', terminated.exitCode),
    timeField('  Started', terminated.startedAt),
    timeField('  Finished', terminated.finishedAt),
  ];
}

function probes(pod: PodFacts): string[] {
  const lines = pod.probeSpecs.map((probe) => {
    const { kind, delayMs, timeoutMs, periodMs, failureThreshold } = probe;
    const { host = '', port, path } = httpGetOf(pod, probe);
    return [
      kind[0].toUpperCase() + kind.slice(1),
      `http-get http://${host}:${port}${path} delay=${delayMs / 1000}s timeout=${timeoutMs / 1000}s ` +
        `period=${periodMs / 1000}s #success=1 #failure=${failureThreshold}`,
    ];
  });
  return fields(Object.fromEntries(lines));
}

/** Its limits, its requests and its probes. */
export function describeContainerSpec(pod: PodFacts): string[] {
  const { limits, requests } = resourcesOf(pod);
  return [
    ...(limits ? section('Limits', fields(limits)) : []),
    ...(requests ? section('Requests', fields(requests)) : []),
    ...probes(pod),
  ];
}

export function describePod(pod: PodFacts, cluster: Snapshot): string[] {
  const { state, lastState } = statesOf(pod);
  const container = [
    field('Image', imageOf(pod.app, pod.revision)),
    ...describeState('State', state),
    ...describeState('Last State', lastState),
    field('Ready', statusOf(isContainerReady(pod))),
    field('Restart Count', pod.restarts),
    ...describeContainerSpec(pod),
  ];
  const conditions = podConditionsOf(pod, cluster).map(({ type, status }) => [type, status]);
  return [
    ...fields({
      Name: pod.name,
      Namespace: pod.namespace,
      Node: hostOf(pod, cluster) ?? '<unknown>',
      'Start Time': describeTimeAt(sinceMs(pod.createdMs)),
      Labels: formatLabels(podLabelsOf(pod.app, pod.namespace)),
      Status: pod.isTerminating ? 'Terminating' : phaseOf(pod),
      IP: addressOf(pod, cluster) ?? NONE,
    }),
    ...section('Containers', section(pod.app, container)),
    ...section('Conditions', columns([['Type', 'Status'], ...conditions])),
    `QoS Class:  ${pod.qos}`,
    ...describeEvents(eventsOfPod(pod, cluster.timeMs), cluster.timeMs),
  ];
}
