import type { EventRow } from '../../../../cluster/kubelet/events.ts';
import type { Entry, NodeFacts, PodFacts } from '../../../../cluster/monitoring/snapshot.ts';
import { formatAge, formatEventAge } from '../../../../stages/probes/age.ts';
import { apiTimeAt } from '../../clock.ts';
import { section, underlined } from '../../layout.ts';
import { nodeName } from '../../node-facts.ts';
import { metadataOf, type ResourceType } from './resource.ts';

/** The API server's default for --event-ttl. */
const KEPT_MS = 3_600_000;
/** Every container starts with the run, which is no event in a cluster that is days old. */
const SETTLED_MS = 10_000;

export interface ClusterEvent extends EventRow {
  kind: 'Node' | 'Pod';
  name: string;
  namespace: string;
}

const NODE_EVENTS: Record<Entry<'node'>['what'], (name: string) => [string, string]> = {
  registered: (name) => [
    'RegisteredNode',
    `Node ${name} event: Registered Node ${name} in Controller`,
  ],
  booted: (name) => ['Rebooted', `Node ${name} has been rebooted`],
  'kubelet-started': () => ['Starting', 'Starting kubelet.'],
  ready: (name) => ['NodeReady', `Node ${name} status is now: NodeReady`],
  'not-ready': (name) => ['NodeNotReady', `Node ${name} status is now: NodeNotReady`],
};

const isKept = ({ lastMs }: EventRow, nowMs: number): boolean => nowMs - lastMs < KEPT_MS;

/** An event is named after its object and its time, which so is the order that it is listed in. */
const stampOf = (timeMs: number): string =>
  Math.round(timeMs * 1000)
    .toString(16)
    .padStart(12, '0');

export function nodeEvents({ index, logs }: NodeFacts, nowMs: number): ClusterEvent[] {
  const name = nodeName(index);
  return logs.node
    .map(({ what, timeMs }): ClusterEvent => {
      const [reason, message] = NODE_EVENTS[what](name);
      const type = what === 'booted' ? 'Warning' : 'Normal';
      const seen = { count: 1, firstMs: timeMs, lastMs: timeMs };
      return { kind: 'Node', name, namespace: 'default', type, reason, message, ...seen };
    })
    .filter((event) => isKept(event, nowMs));
}

export function eventsOfPod({ events, name, namespace }: PodFacts, nowMs: number): ClusterEvent[] {
  return events
    .filter((row) => row.lastMs > SETTLED_MS && isKept(row, nowMs))
    .map((row) => ({ ...row, kind: 'Pod', name, namespace }));
}

export const EVENTS: ResourceType<ClusterEvent> = {
  kind: 'Event',
  apiVersion: 'v1',
  names: ['events', 'ev'],
  selectableFields: [
    ...['reason', 'type', 'source', 'reportingComponent'],
    ...['kind', 'name', 'namespace', 'uid', 'apiVersion', 'resourceVersion', 'fieldPath'].map(
      (field) => `involvedObject.${field}`,
    ),
  ],
  list: ({ nodes, pods, timeMs }) => [
    ...nodes.flatMap((node) => nodeEvents(node, timeMs)),
    ...pods.flatMap((pod) => eventsOfPod(pod, timeMs)),
  ],
  objectOf: ({ kind, name, namespace, type, reason, message, count, firstMs, lastMs }) => ({
    count,
    firstTimestamp: apiTimeAt(firstMs),
    involvedObject: { kind, name, namespace: kind === 'Pod' ? namespace : undefined },
    lastTimestamp: apiTimeAt(lastMs),
    message,
    metadata: metadataOf({ name: `${name}.${stampOf(firstMs)}`, namespace, createdMs: firstMs }),
    ...{ reason, type },
  }),
  rowOf: ({ kind, name, type, reason, message, count, firstMs, lastMs }, { timeMs }) => ({
    cells: {
      'LAST SEEN': formatAge(timeMs - lastMs),
      TYPE: type,
      REASON: reason,
      OBJECT: `${kind.toLowerCase()}/${name}`,
      MESSAGE: message,
    },
    wideCells: { 'FIRST SEEN': formatAge(timeMs - firstMs), COUNT: count },
  }),
};

/** The end of `kubectl describe`. */
export function describeEvents(events: ClusterEvent[], nowMs: number): string[] {
  if (events.length === 0) return ['Events:  <none>'];
  const rows = events.map((row) => [row.type, row.reason, formatEventAge(row, nowMs), row.message]);
  return section('Events', underlined(['Type', 'Reason', 'Age', 'Message'], rows));
}
