// The pods and workloads in what `kubectl describe` prints.
import { t } from '../../../base/messages.ts';
import { NO_CPU, type Owner } from '../defaults.ts';
import type { Stretch } from '../paste/lines.ts';
import type { Reading } from '../reading.ts';
import { CONTAINER_KEY, containersIn, cpuWith } from './containers.ts';
import { entriesOf, type Entry } from './entries.ts';

/** The output does not name its kind, but each kind has a line of its own. The first match wins. */
const KINDS: [kind: string, line: RegExp][] = [
  ['Deployment', /^(StrategyType|NewReplicaSet):/],
  ['DaemonSet', /^Desired Number of Nodes Scheduled:/],
  ['CronJob', /^Concurrency Policy:/],
  ['Job', /^Parallelism:/],
  ['StatefulSet', /^(Update Strategy|Volume Claims):/],
  ['DeploymentConfig', /^Latest Version:/],
  ['ReplicaSet', /^Replicas:\s+\d+ current/],
];

/** Each object begins with its name. Volumes and variables have names too, further in. */
function objectsIn(entries: Entry[]): Entry[][] {
  const margin = entries.reduce(
    (least, { key, indent }) =>
      /^(Name|(Init )?Containers)$/.test(key) || CONTAINER_KEY.test(key)
        ? Math.min(least, indent)
        : least,
    Infinity,
  );
  const objects: Entry[][] = [[]];
  for (const entry of entries) {
    if (entry.key === 'Name' && entry.indent <= margin) objects.push([]);
    objects.at(-1)!.push(entry);
  }
  return objects.filter(({ length }) => length > 0);
}

function ownerOf(entries: Entry[], reading: Reading): Owner {
  const [{ key: firstKey, value: name, indent, line }] = entries;
  if (firstKey !== 'Name') {
    reading.noteFragment(line);
    return {};
  }
  const outer = entries.filter((entry) => entry.indent <= indent);
  const find = (key: string): Entry | undefined => outer.find((entry) => entry.key === key);
  const isTemplate = entries.some(({ key }) => key === 'Pod Template');
  const kind = KINDS.find(([, pattern]) =>
    outer.some(({ key, value }) => pattern.test(`${key}: ${value}`)),
  );
  const owner: Owner = {
    name,
    namespace: find('Namespace')?.value,
    kind: isTemplate ? kind?.[0] : 'Pod',
  };

  const resources = find('Resources');
  if (!resources) return owner;
  let [cpu, heading] = [NO_CPU, ''];
  for (const entry of entries.slice(entries.indexOf(resources) + 1)) {
    if (/Containers$/.test(entry.key)) break;
    if (/^[A-Z]/.test(entry.key)) heading = entry.key;
    cpu = cpuWith(cpu, heading, entry);
  }
  reading.notePodResources(resources.line, cpu);
  return { ...owner, cpu };
}

export function readDescription(stretch: Stretch, reading: Reading): void {
  for (const entries of objectsIn(entriesOf(stretch))) {
    // kubectl has no describer for a custom resource, and prints its fields in another form.
    const custom = entries.find(
      ({ key, indent }) => key === 'API Version' && indent <= entries[0].indent,
    );
    if (custom) {
      reading.passOver(
        custom.line,
        t('We do not read the description of a custom resource. Use "kubectl get" with "-o yaml".'),
      );
      continue;
    }
    const containers = containersIn(entries);
    const owner = containers.length > 0 ? ownerOf(entries, reading) : {};
    for (const container of containers) reading.add(container, owner);
  }
}
