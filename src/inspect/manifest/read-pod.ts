// A pod's spec: its containers, and the settings that they share.
import { t } from '../../base/messages.ts';
import { errorAtLine } from '../diagnostics.ts';
import { GRACE_PERIOD_KEY, PROBE_KEYS } from './container.ts';
import type { Owner, WrittenContainer } from './defaults.ts';
import type { Field } from './field.ts';
import { readContainer, readCpu } from './read-container.ts';
import type { Reading } from './reading.ts';
import { checkNoneIn, checkSpelling } from './spelling.ts';
import { wholeNumberOf } from './values.ts';

export const CONTAINER_LISTS = ['initContainers', 'containers'];

function specsIn(pod: Field, list: string, { isShortened }: Reading): Field[] {
  const field = pod.get(list);
  if (!field || !isShortened) return field?.items() ?? [];
  // The line with the dash may be among those left out.
  return field.isMapping ? [field] : field.items().filter(({ isNull }) => !isNull);
}

export const containerSpecsIn = (pod: Field, reading: Reading): Field[] =>
  CONTAINER_LISTS.flatMap((list) => specsIn(pod, list, reading));

export function checkPodLayout(pod: Field): void {
  checkSpelling(pod, [...CONTAINER_LISTS, GRACE_PERIOD_KEY]);
  checkNoneIn(pod, PROBE_KEYS, 'a container');
}

/** Init containers come first, as they start first. */
export const readContainers = (
  pod: Field,
  reading: Reading,
  isWhole: boolean,
): WrittenContainer[] =>
  CONTAINER_LISTS.flatMap((list) =>
    specsIn(pod, list, reading).map((spec) =>
      readContainer(spec, list === 'initContainers', { notes: reading.notes, isWhole }),
    ),
  );

export function checkNames(containers: WrittenContainer[]): void {
  const nameless = containers.find(({ name }) => name === undefined);
  if (nameless)
    throw errorAtLine(nameless.line, t('This container has no name. Is there a "-" too many?'));
}

export function readPodSettings(
  pod: Field,
  containers: WrittenContainer[],
  reading: Reading,
): Pick<Owner, 'cpu' | 'gracePeriodSeconds'> {
  const { notes } = reading;
  const [resources, ephemeral] = [pod.get('resources'), pod.get('ephemeralContainers')];
  const cpu = resources?.children().length
    ? readCpu(resources, { notes, isWhole: false })
    : undefined;
  if (cpu) reading.notePodResources(resources!.line, cpu);
  for (const { line, cpu: own } of containers) {
    if (cpu?.limitMillis && (own.limitMillis ?? 0) > cpu.limitMillis)
      notes.add(line, t('Kubernetes would refuse it: its CPU limit is above the pod’s.'));
  }
  if (ephemeral)
    notes.add(ephemeral.line, t('Ephemeral containers have no CPU or probes, and are left out.'));
  const gracePeriod = pod.get(GRACE_PERIOD_KEY);
  return { cpu, gracePeriodSeconds: gracePeriod && wholeNumberOf(gracePeriod) };
}
