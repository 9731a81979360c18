import { formatCores } from '../../../base/units.ts';
import type { NodeFacts, Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import { describeTimeAt } from '../clock.ts';
import { fields, section } from '../layout.ts';
import { instancesOf, lastEnded } from './containers.ts';
import { calicoEvents, describeEvents } from './events.ts';
import { hostOf, type Pod } from './pods.ts';

const LABEL_WIDTH = 16;

const field = (label: string, value: string | number): string =>
  `${label}:`.padEnd(LABEL_WIDTH) + value;

function states(pod: Pod, calico?: NodeFacts): string[] {
  const instances = calico ? instancesOf(calico) : [];
  const ended = lastEnded(instances);
  const startedMs = instances.at(-1)?.startedMs ?? pod.createdMs;
  const now =
    pod.status === 'Running'
      ? [field('State', 'Running'), field('  Started', describeTimeAt(startedMs))]
      : [field('State', 'Waiting'), field('  Reason', pod.status)];
  if (!ended) return now;
  return [
    ...now,
    field('Last State', 'Terminated'),
    field('  Started', describeTimeAt(ended.startedMs)),
    field('  Finished', describeTimeAt(ended.finishedMs)),
  ];
}

function probes({ probeSpecs }: Snapshot): string[] {
  const lines = probeSpecs.map(({ kind, delayMs, timeoutMs, periodMs, failureThreshold }) => [
    kind[0].toUpperCase() + kind.slice(1),
    `http-get http://localhost:9099/${kind} delay=${delayMs / 1000}s timeout=${timeoutMs / 1000}s ` +
      `period=${periodMs / 1000}s #success=1 #failure=${failureThreshold}`,
  ]);
  return fields(Object.fromEntries(lines));
}

const resources = (title: string, cores = 0): string[] =>
  cores > 0 ? section(title, fields({ cpu: formatCores(cores) })) : [];

export function describePod(pod: Pod, cluster: Snapshot): string[] {
  // Only calico-node has probes, restarts and events.
  const calico = pod.app === 'calico-node' ? pod.node : undefined;
  const container = [
    ...states(pod, calico),
    field('Ready', pod.isReady ? 'True' : 'False'),
    field('Restart Count', pod.restarts),
    ...resources('Limits', calico?.pod.container.limitCores),
    ...resources('Requests', pod.requestCores),
    ...(calico ? probes(cluster) : []),
  ];
  return [
    ...fields({
      Name: pod.name,
      Namespace: pod.namespace,
      Node: hostOf(pod),
      'Start Time': describeTimeAt(pod.createdMs),
      Status: 'Running',
    }),
    ...section('Containers', section(pod.app, container)),
    ...describeEvents(calico ? calicoEvents(calico, cluster.timeMs) : [], cluster.timeMs),
  ];
}
