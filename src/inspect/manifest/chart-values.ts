// A Helm chart's values. They have no schema, but most charts use a container's own keys.
import { t } from '../../base/messages.ts';
import { quote } from '../../base/errors.ts';
import { PROBE_FIELDS, PROBES, type ProbeName } from './container.ts';
import type { WrittenContainer } from './defaults.ts';
import type { Field } from './field.ts';
import { readCpu, readProbe } from './read-container.ts';
import type { Reading } from './reading.ts';
import { DEEPEST_SEARCH, hasResources } from './search.ts';
import { suggestName } from './spelling.ts';

/** Kubernetes' own limit for a name. */
const LONGEST_NAME = 253;
const PROBE_GROUP = 'probes';

const isFilled = (field?: Field): boolean => Boolean(field?.children().length);
const isOff = (probe: Field): boolean =>
  /^(false|no|off)$/i.test(probe.peek('enabled')?.text ?? '');

function probeIn(component: Field, name: ProbeName): Field | undefined {
  // In Bitnami's charts, a custom probe replaces the ordinary one.
  const custom = component.peek(`custom${name[0].toUpperCase()}${name.slice(1)}Probe`);
  if (isFilled(custom)) return custom;
  const group = component.peek(PROBE_GROUP);
  return component.peek(`${name}Probe`) ?? group?.peek(name) ?? group?.peek(`${name}Probe`);
}

function readComponent(field: Field, path: string[], { notes }: Reading): WrittenContainer {
  const context = { notes, isWhole: false, isChart: true };
  const init = /initContainers$/i.test(field.key);
  const container: WrittenContainer = {
    name: path.join('.').slice(-LONGEST_NAME) || undefined,
    line: field.line,
    init,
    sidecar: init && field.peek('restartPolicy')?.text === 'Always',
    cpu: readCpu(hasResources(field) ? field.get('resources') : undefined, context),
  };
  for (const name of PROBES) {
    const probe = probeIn(field, name);
    if (probe?.text && probe.text !== 'false')
      notes.add(probe.line, t(`${probe.key} has no keys and values, so we passed over it.`));
    if (!probe?.isMapping || !isFilled(probe) || isOff(probe)) continue;
    const spec = probe.peek('spec') ?? probe;
    for (const { key, line } of spec.children()) {
      const meant = suggestName(key, PROBE_FIELDS);
      if (meant) notes.add(line, t(`We passed over ${quote(key)}, which may set ${meant}.`));
    }
    container[name] = readProbe(spec, name, context);
  }
  return container;
}

/** Whether it found any component: a mapping with `resources` or a probe. */
export function readChartValues(values: Field, reading: Reading): boolean {
  const before = reading.containers.length;

  function visit(field: Field, path: string[]): void {
    // A Compose file has `resources` here.
    if (path[0] === 'services' && path[2] === 'deploy') return;
    let isUnread = hasResources(field) || PROBES.some((name) => probeIn(field, name));
    const merged = field.peek('<<') ? field.entries().values() : undefined;
    for (const child of merged ?? field.children()) {
      const isSetting = field.isMapping && /^(resources|probes)$|Probe$/.test(child.key);
      if (isSetting && isUnread) {
        if (reading.containers.length === before) noteChart(values, reading);
        // Here, so that the top level takes its place among its components.
        reading.add(readComponent(field, path, reading));
        isUnread = false;
      } else if (!isSetting && path.length < DEEPEST_SEARCH) {
        const name = field.isList ? child.peek('name')?.text : undefined;
        visit(
          child,
          name ? [...path.slice(0, -1), name] : field.isList ? path : [...path, child.key],
        );
      }
    }
  }

  visit(values, []);
  return reading.containers.length > before;
}

function noteChart({ line }: Field, { notes }: Reading): void {
  notes.addOnce(
    line,
    t(
      'These look like a chart’s values. The chart decides which are used, and may add its own. To be sure, read the output of "helm template".',
    ),
  );
}
