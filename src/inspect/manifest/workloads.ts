// Finds the pods in Kubernetes objects and in lists of them.
import { t } from '../../base/messages.ts';
import { quote } from '../../base/errors.ts';
import { Notes } from '../diagnostics.ts';
import { GRACE_PERIOD_KEY, type Container } from './container.ts';
import type { Field } from './field.ts';
import { PROBE_KEYS, readContainer } from './read-container.ts';
import { checkNoneIn, checkSpelling, suggestName } from './spelling.ts';
import { textOf, wholeNumberOf } from './values.ts';

const TEMPLATE = ['spec', 'template', 'spec'];
/** The path to each kind's pod spec, so that containers under `status` are never read. */
const POD_PATHS = new Map([
  ['Pod', ['spec']],
  ['Deployment', TEMPLATE],
  ['DaemonSet', TEMPLATE],
  ['StatefulSet', TEMPLATE],
  ['ReplicaSet', TEMPLATE],
  ['Job', TEMPLATE],
  ['CronJob', ['spec', 'jobTemplate', ...TEMPLATE]],
]);
export const WORKLOAD_KINDS = [...POD_PATHS.keys()];
const BUILT_IN_VERSION = /^((apps|batch|extensions)\/)?\w+$/;
const CONTAINER_LISTS = ['initContainers', 'containers'];
const DEEPEST_FOREIGN_POD = 7;

const peek = (field: Field | undefined, key: string): Field | undefined =>
  field?.isMapping ? field.children().find((child) => child.key === key) : undefined;
const hasPodAt = (object: Field, path: string[]): boolean =>
  [...path, 'containers'].reduce<Field | undefined>(peek, object) !== undefined;

function hasContainers(field: Field, depth: number): boolean {
  if (field.key === 'containers' && field.isList) return true;
  return depth > 0 && field.children().some((child) => hasContainers(child, depth - 1));
}

export class Workloads {
  readonly containers: Container[] = [];
  readonly notes = new Notes();
  readonly otherKinds = new Set<string>();

  /** A list such as a PodList names the kind of its items, which then need not. */
  read(object: Field, listedKind?: string): void {
    if (object.isNull) return;
    if (object.isList) return object.items().forEach((item) => this.read(item, listedKind));
    if (!object.isMapping) return this.notes.add(object.line, t('This is no Kubernetes object.'));

    checkSpelling(object, ['kind']);
    const kindField = object.get('kind');
    const kind = kindField ? textOf(kindField) : listedKind;
    if (!kind || kind.endsWith('List')) {
      checkSpelling(object, ['items']);
      const items = object.get('items');
      if (items) return this.read(items, kind?.slice(0, -'List'.length) || undefined);
    }
    if (!kind) return this.readByShape(object);

    const path = POD_PATHS.get(kind);
    const isBuiltIn = BUILT_IN_VERSION.test(object.get('apiVersion')?.text ?? 'v1');
    if (path && (isBuiltIn || hasPodAt(object, path))) return this.readPod(object, kind, path);
    const meant = isBuiltIn && suggestName(kind, [...WORKLOAD_KINDS, 'List']);
    if (meant && kindField) {
      throw kindField.refuse(t(`Kubernetes has no kind ${quote(kind)}. Did you mean "${meant}"?`));
    }
    this.passOver(object, kind);
  }

  private readByShape(object: Field): void {
    const [kind, path] = [...POD_PATHS].find(([, each]) => hasPodAt(object, each)) ?? [];
    if (path) this.readPod(object, path === TEMPLATE ? null : kind!, path);
    else this.notes.add(object.line, t('We passed over this, which has no kind and no pod.'));
  }

  private passOver(object: Field, kind: string): void {
    this.otherKinds.add(kind);
    if (kind === 'LimitRange') {
      this.notes.add(
        object.line,
        t('A LimitRange may add requests and limits. We do not apply it.'),
      );
    } else if (object.children().some((field) => hasContainers(field, DEEPEST_FOREIGN_POD))) {
      const text = t(
        `This ${quote(kind)} has containers, but we do not read that kind. Read its pods, from "kubectl get pods -o yaml".`,
      );
      this.notes.add(object.line, text);
    }
  }

  private readPod(object: Field, workloadKind: string | null, path: string[]): void {
    const missing = t(`This ${workloadKind ?? t('object')} has no ${path.join('.')}.containers.`);
    const home = t(`${path.join('.')} or one of its containers`);
    const pod = path.reduce((parent, key) => {
      checkSpelling(parent, [key], ['templateGeneration']);
      checkNoneIn(parent, [...CONTAINER_LISTS, ...PROBE_KEYS, 'resources'], home);
      const field = parent.get(key);
      if (!field) throw parent.refuse(missing);
      return field;
    }, object);
    checkSpelling(pod, [...CONTAINER_LISTS, GRACE_PERIOD_KEY]);
    checkNoneIn(pod, PROBE_KEYS, 'a container');
    if (!pod.get('containers')?.items().length) throw pod.refuse(missing);
    this.noteUnread(pod);

    checkSpelling(object, ['metadata']);
    const [name, generateName, namespace] = ['name', 'generateName', 'namespace'].map((key) => {
      const field = object.get('metadata')?.get(key);
      return field && textOf(field);
    });
    const workload = name ?? generateName ?? t('(no name)');
    const hasPodResources = Boolean(pod.get('resources')?.children().length);
    const gracePeriod = pod.get(GRACE_PERIOD_KEY);
    const gracePeriodSeconds = gracePeriod ? { pod: wholeNumberOf(gracePeriod) } : {};
    for (const list of CONTAINER_LISTS) {
      const init = list === 'initContainers';
      const owner = { workload, workloadKind, namespace: namespace ?? null, init, hasPodResources };
      for (const spec of pod.get(list)?.items() ?? []) {
        this.containers.push(readContainer(spec, { ...owner, gracePeriodSeconds }, this.notes));
      }
    }
  }

  private noteUnread(pod: Field): void {
    const [resources, ephemeral] = [pod.get('resources'), pod.get('ephemeralContainers')];
    if (resources?.children().length) {
      const text = t(
        'These resources are the whole pod’s, and we read only each container’s. If they were meant for one, indent them.',
      );
      this.notes.add(resources.line, text);
    }
    if (ephemeral) {
      this.notes.add(
        ephemeral.line,
        t('Ephemeral containers have no CPU or probes, and are left out.'),
      );
    }
  }
}
