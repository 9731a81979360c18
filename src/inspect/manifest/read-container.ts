// One container's CPU and probes, as they are written in YAML or JSON.
import { t } from '../../base/messages.ts';
import { quote } from '../../base/errors.ts';
import type { Notes } from '../diagnostics.ts';
import {
  GRACE_PERIOD_KEY,
  HANDLERS,
  PROBE_FIELDS,
  PROBE_KEYS,
  PROBES,
  type ProbeName,
} from './container.ts';
import { NO_CPU, type Cpu, type WrittenContainer, type WrittenProbe } from './defaults.ts';
import { LOST_KEY, type Field } from './field.ts';
import { findAll } from './search.ts';
import { checkKeys, checkNoneIn, checkSpelling, suggestName } from './spelling.ts';
import { millicoresOf, textOf, wholeNumberOf } from './values.ts';

const READ = ['name', 'resources', ...PROBE_KEYS];
const OTHERS = `image imagePullPolicy command args workingDir ports env envFrom resizePolicy
  restartPolicy restartPolicyRules volumeMounts volumeDevices lifecycle terminationMessagePath
  terminationMessagePolicy securityContext stdin stdinOnce tty`.split(/\s+/);
export const AMOUNTS = ['requests', 'limits'];
export const PROBE_SETTINGS: string[] = [...HANDLERS, ...PROBE_FIELDS, GRACE_PERIOD_KEY];

/** A misspelt key counts, so that it is refused and not passed over. */
export const isContainerKey = (key: string): boolean =>
  READ.includes(key) || OTHERS.includes(key) || suggestName(key, READ) !== undefined;

export interface Context {
  notes: Notes;
  /** Nothing of it is elsewhere, so what it lacks is a mistake. */
  isWhole: boolean;
  /** A template prints its values, and drops their quotes. */
  isChart?: boolean;
}

function checkLayout(spec: Field, notes: Notes): void {
  checkSpelling(spec, READ, OTHERS);
  checkNoneIn(spec, [...AMOUNTS, 'cpu'], 'resources');
  checkNoneIn(spec, [...PROBE_FIELDS, ...HANDLERS], 'a probe');
  for (const [key, field] of spec.entries()) {
    if (READ.includes(key)) continue;
    if (key === 'image' && field.text) textOf(field);
    if (OTHERS.includes(key)) checkNoneIn(field, ['resources', ...PROBE_KEYS], 'a container', 2);
    else notes.add(field.line, t(`We know no ${quote(key)} in a container, and passed over it.`));
  }
}

function noteOrphans(spec: Field, notes: Notes): void {
  const isRead = ({ key }: Field): boolean => ['cpu', ...PROBE_FIELDS].includes(key);
  const isLost = ({ key }: Field): boolean => key === LOST_KEY;
  for (const lost of spec.children().flatMap((child) => findAll(child, isLost))) {
    const [orphan] = findAll(lost, isRead);
    if (!orphan) continue;
    notes.add(
      orphan.line,
      t(`The keys above this ${orphan.key} are missing, so we passed over it.`),
    );
  }
}

function cpuIn(amounts: Field | undefined, { isWhole, isChart }: Context): number | null {
  if (!amounts) return null;
  checkSpelling(amounts, ['cpu']);
  for (const [key, field] of amounts.entries()) {
    if (/^(cpu|memory|ephemeral-storage)$|^hugepages-|\//.test(key)) continue;
    // In braces, the comma of `cpu: 0,5` begins another key.
    const hint = /^\d/.test(key)
      ? t('Is there a comma in place of a point?')
      : t('Check its indentation.');
    throw field.refuse(t(`${quote(key)} is no resource. ${hint}`));
  }
  const cpu = amounts.written('cpu');
  // In a patch or a chart's values, `null` takes away what was set before.
  const isRemoved = cpu?.text === '' ? isChart : !isWhole && cpu?.isNull;
  return cpu && !isRemoved ? millicoresOf(cpu) : null;
}

export function readCpu(resources: Field | undefined, context: Context): Cpu {
  if (!resources) return NO_CPU;
  checkKeys(resources, [...AMOUNTS, 'claims']);
  const [requestMillis, limitMillis] = AMOUNTS.map((key) => cpuIn(resources.get(key), context));
  if (requestMillis !== null && limitMillis !== null && requestMillis > limitMillis) {
    context.notes.add(
      resources.line,
      t('Kubernetes would refuse it: the CPU request is above the limit.'),
    );
  }
  return { requestMillis, limitMillis };
}

/** It leaves the keys that it does not know to its caller. */
export function readProbe(
  spec: Field,
  name: ProbeName,
  { notes, isWhole, isChart }: Context,
): WrittenProbe {
  const probe: WrittenProbe = {};
  const gracePeriod = spec.get(GRACE_PERIOD_KEY);
  if (gracePeriod) probe.gracePeriodSeconds = wholeNumberOf(gracePeriod, isChart);
  const kinds = HANDLERS.filter((kind) => spec.get(kind));
  for (const kind of kinds) {
    checkNoneIn(spec.get(kind)!, PROBE_FIELDS, spec.key, 3);
    checkNoneIn(spec.get(kind)!, ['resources', ...PROBE_KEYS], 'a container');
    probe.handler = { kind, settings: spec.get(kind)!.toData() };
  }
  if (kinds.length > 1 || (kinds.length === 0 && isWhole)) {
    notes.add(
      spec.line,
      t(`Kubernetes would refuse it: a probe needs one of ${HANDLERS.join(', ')}.`),
    );
  }
  for (const key of PROBE_FIELDS) {
    const field = spec.get(key);
    if (field) probe[key] = wholeNumberOf(field, isChart);
  }
  if (name !== 'readiness' && probe.successThreshold! > 1) {
    notes.add(
      spec.get('successThreshold')!.line,
      t('Kubernetes would refuse it: successThreshold must be 1 for a liveness or startup probe.'),
    );
  }
  return probe;
}

export function readContainer(spec: Field, init: boolean, context: Context): WrittenContainer {
  checkLayout(spec, context.notes);
  noteOrphans(spec, context.notes);
  const name = spec.get('name');
  const container: WrittenContainer = {
    name: name && textOf(name),
    line: spec.line,
    init,
    sidecar: init && spec.get('restartPolicy')?.text === 'Always',
    cpu: readCpu(spec.get('resources'), context),
  };
  for (const probe of PROBES) {
    const field = spec.get(`${probe}Probe`);
    if (!field) continue;
    checkKeys(field, PROBE_SETTINGS);
    container[probe] = readProbe(field, probe, context);
  }
  if (init && !container.sidecar && PROBES.some((probe) => container[probe])) {
    context.notes.add(
      spec.line,
      t(
        'Kubernetes would refuse it: an init container may have probes only as a sidecar, with restartPolicy: Always.',
      ),
    );
  }
  return container;
}
