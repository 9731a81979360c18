// Reads the pods of an object of any kind, wherever it keeps them.
import { t } from '../../base/messages.ts';
import { quote } from '../../base/errors.ts';
import type { Owner } from './defaults.ts';
import type { Field } from './field.ts';
import { BUILD_ADVICE, IN_THE_BASE } from './kustomize.ts';
import { readContainer } from './read-container.ts';
import {
  checkNames,
  checkPodLayout,
  containerSpecsIn,
  readContainers,
  readPodSettings,
} from './read-pod.ts';
import type { Reading } from './reading.ts';
import { findAll, hasSettings, isPod, peekAt } from './search.ts';
import { ownerOf, POD_PATHS } from './workloads.ts';

/** Containers under these are reports on pods, or a policy's patterns for them. */
const NOT_PODS = ['status', 'rules'];

/** What is the same for all of an object's pods. */
interface Holder {
  owner: Owner;
  line: number;
  spec?: Field;
  isKnative: boolean;
}

function holderOf(object: Field, kind: string): Holder {
  const isKnative = /^serving\.knative\.dev\//.test(object.peek('apiVersion')?.text ?? '');
  return { owner: ownerOf(object, kind), line: object.line, spec: object.peek('spec'), isKnative };
}

function readFoundPod(pod: Field, holder: Holder, reading: Reading): void {
  const { owner, line, isKnative } = holder;
  const kind = owner.kind!;
  // An operator's own spec may list containers to add, beside settings that are not a pod's.
  const isOwnSpec = !isKnative && holder.spec?.isSameAs(pod);
  if (!isOwnSpec) checkPodLayout(pod);
  const hasImages = containerSpecsIn(pod, reading).every((spec) => spec.peek('image'));
  const isPartial = !reading.isShortened && (isOwnSpec || !hasImages);
  const containers = readContainers(pod, reading, !isPartial && !reading.isShortened);
  if (isKnative) {
    const own = containers.filter(({ init }) => !init);
    own.forEach((each, at) => (each.name ??= `user-container${own.length > 1 ? `-${at}` : ''}`));
    reading.notes.addOnce(
      line,
      t('Knative adds a proxy container, queue-proxy, which does the readiness probing.'),
    );
  } else if (containers.length > 1 && !reading.isShortened) checkNames(containers);
  if (isPartial) {
    const doubt = t(
      `This ${quote(kind)} holds only part of a pod. Its operator may fill in the rest, which "kubectl get pods -o yaml" shows. Or it may be a patch.`,
    );
    reading.notes.add(line, `${doubt} ${IN_THE_BASE} ${BUILD_ADVICE}`);
  }
  const settings = isOwnSpec ? {} : readPodSettings(pod, containers, reading);
  for (const container of containers) reading.add(container, { ...owner, ...settings });
}

const isObject = (field: Field): boolean =>
  ['apiVersion', 'kind'].every((key) => field.peek(key)?.text) &&
  peekAt(field, ['metadata', 'name']) !== undefined;

/** Reads the pods wherever they are, and returns the whole objects that it holds, as a Template does. */
export function readByShape(object: Field, kind: string, reading: Reading): Field[] {
  const mayEnter = ({ key }: Field): boolean => !NOT_PODS.includes(key);
  const isInner = (field: Field): boolean => field !== object && isObject(field);
  const found = findAll(object, (field) => isInner(field) || isPod(field), mayEnter);
  let holder: Holder | undefined;
  for (const pod of found)
    if (!isInner(pod)) readFoundPod(pod, (holder ??= holderOf(object, kind)), reading);
  if (found.length === 0) {
    reading.otherKinds.add(kind);
    // The line that says `containers` may be among those left out.
    const isCut = reading.isShortened && POD_PATHS.has(kind);
    const context = { notes: reading.notes, isWhole: false };
    for (const spec of isCut ? findAll(object, hasSettings, mayEnter) : [])
      reading.add(readContainer(spec, false, context), (holder ??= holderOf(object, kind)).owner);
  }
  return found.filter(isInner);
}
