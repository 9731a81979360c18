// Reads the pod of one of Kubernetes' own workloads, whose layout is known.
import { t } from '../../base/messages.ts';
import { PROBE_KEYS } from './container.ts';
import type { Owner } from './defaults.ts';
import type { Field } from './field.ts';
import { BUILD_ADVICE, describePatch, IN_THE_BASE } from './kustomize.ts';
import {
  checkNames,
  checkPodLayout,
  CONTAINER_LISTS,
  containerSpecsIn,
  readContainers,
  readPodSettings,
} from './read-pod.ts';
import type { Reading } from './reading.ts';
import { peekAt } from './search.ts';
import { checkNoneIn, checkSpelling } from './spelling.ts';
import { textOf } from './values.ts';

const TEMPLATE = ['spec', 'template', 'spec'];
/** Where the built-in kinds keep their pod, so that a misplaced key in one can be refused. */
export const POD_PATHS = new Map([
  ['Pod', ['spec']],
  ['Deployment', TEMPLATE],
  ['DaemonSet', TEMPLATE],
  ['StatefulSet', TEMPLATE],
  ['ReplicaSet', TEMPLATE],
  ['Job', TEMPLATE],
  ['CronJob', ['spec', 'jobTemplate', ...TEMPLATE]],
]);
const KINDS_WITH_SELECTORS = ['Deployment', 'DaemonSet', 'StatefulSet', 'ReplicaSet'];

export const hasPodAt = (object: Field, path: string[]): boolean =>
  peekAt(object, [...path, 'containers']) !== undefined;

export function ownerOf(object: Field, kind?: string): Owner {
  checkSpelling(object, ['metadata']);
  const [name, generateName, namespace] = ['name', 'generateName', 'namespace'].map((key) => {
    const field = object.get('metadata')?.get(key);
    return field && textOf(field);
  });
  return { name: name ?? generateName, kind, namespace };
}

/** The last field that there is on the way to the pod, and whether it is the pod. */
function descend(object: Field, path: string[]): { field: Field; isReached: boolean } {
  const home = t(`${path.join('.')} or one of its containers`);
  let field = object;
  for (const key of path) {
    checkSpelling(field, [key], ['templateGeneration']);
    checkNoneIn(field, [...CONTAINER_LISTS, ...PROBE_KEYS, 'resources'], home);
    const child = field.get(key);
    if (!child) return { field, isReached: false };
    field = child;
  }
  checkPodLayout(field);
  return { field, isReached: true };
}

/** For a kind whose pod is at `path`. */
export function readBuiltIn(
  object: Field,
  kind: string | undefined,
  path: string[],
  reading: Reading,
): void {
  const { field: pod, isReached } = descend(object, path);
  const specs = isReached ? containerSpecsIn(pod, reading) : [];
  const images = specs.filter((spec) => spec.peek('image')).length;
  const lacksSelector =
    KINDS_WITH_SELECTORS.includes(kind!) && !peekAt(object, ['spec', 'selector']);
  // Early versions of the API took the selector from these.
  const hasLabels = peekAt(object, ['spec', 'template', 'metadata', 'labels']);
  const isPartial = images < specs.length || (lacksSelector && !hasLabels);
  const { isShortened } = reading;
  const isWhole = !isShortened && !isPartial && !lacksSelector;
  const containers = isReached ? readContainers(pod, reading, isWhole) : [];
  if (!isShortened) checkNames(containers);
  if (lacksSelector && images === 0 && !isShortened)
    return reading.passOver(object.line, describePatch(kind!, containers));
  if (!isShortened && containers.every(({ init }) => init)) {
    const missing = t(`This ${kind ?? t('object')} has no ${path.join('.')}.containers.`);
    throw pod.refuse(`${missing} ${t('It may be a patch.')} ${BUILD_ADVICE}`);
  }
  if (isPartial && !isShortened) {
    const doubt =
      images < specs.length
        ? t('This may be a patch, or part of a workload, since a container has no image.')
        : t('This may be a patch, or part of a workload, since it has no selector.');
    reading.notes.add(object.line, `${doubt} ${IN_THE_BASE} ${BUILD_ADVICE}`);
  }
  const owner = { ...ownerOf(object, kind), ...readPodSettings(pod, containers, reading) };
  for (const container of containers) reading.add(container, owner);
}
