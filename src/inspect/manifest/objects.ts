// Tells what each document is, and hands it to the reader for that.
import { t } from '../../base/messages.ts';
import { quote } from '../../base/errors.ts';
import { readChartValues } from './chart-values.ts';
import { LOST_KEY, type Field } from './field.ts';
import { readFragment } from './fragments.ts';
import { isJsonPatch, isKustomization, JSON_PATCH, KUSTOMIZATION } from './kustomize.ts';
import { readByShape } from './other-kinds.ts';
import type { Reading } from './reading.ts';
import { checkSpelling, suggestName } from './spelling.ts';
import { textOf } from './values.ts';
import { hasPodAt, POD_PATHS, readBuiltIn } from './workloads.ts';

const BUILT_IN_VERSION = /^((apps|batch|extensions)\/)?\w+$/;

function readKindless(object: Field, reading: Reading): void {
  if (isJsonPatch(object)) return reading.passOver(object.line, JSON_PATCH);
  const shapes = [...POD_PATHS].filter(([, path]) => hasPodAt(object, path));
  const isNamed = ['name', 'generateName'].some((key) => object.peek('metadata')?.peek(key));
  if (isNamed && shapes.length > 0) {
    // Several kinds have the same shape.
    const [kind, path] = shapes[0];
    return readBuiltIn(object, shapes.length === 1 ? kind : undefined, path, reading);
  }
  if (readFragment(object, reading) || readChartValues(object, reading)) return;
  reading.notes.add(object.line, t('We passed over this, which has no kind and no pod.'));
}

function readKind(object: Field, kind: string, reading: Reading): void {
  const path = POD_PATHS.get(kind);
  const isBuiltIn = BUILT_IN_VERSION.test(object.get('apiVersion')?.text ?? 'v1');
  if (path && (hasPodAt(object, path) || (isBuiltIn && !reading.isShortened)))
    return readBuiltIn(object, kind, path, reading);
  const meant = isBuiltIn && suggestName(kind, [...POD_PATHS.keys(), 'List']);
  const kindField = object.get('kind');
  if (meant && kindField)
    throw kindField.refuse(t(`Kubernetes has no kind ${quote(kind)}. Did you mean "${meant}"?`));
  if (kind === 'LimitRange')
    reading.notes.add(
      object.line,
      t('A LimitRange may add requests and limits. We do not apply it.'),
    );
  for (const inner of readByShape(object, kind, reading)) readObject(inner, reading);
}

/** A list such as a PodList names the kind of its items, which then need not. */
export function readObject(object: Field, reading: Reading, listedKind?: string): void {
  if (object.isNull) return;
  if (object.isList) return object.items().forEach((item) => readObject(item, reading, listedKind));
  if (!object.isMapping) return reading.notes.add(object.line, t('This is no Kubernetes object.'));
  if (isKustomization(object)) return reading.passOver(object.line, KUSTOMIZATION);

  // A chart may well have a `bind` or a `kinds`.
  const isObject = ['apiVersion', 'metadata', 'spec', 'items', LOST_KEY].some((key) =>
    object.peek(key),
  );
  if (isObject) checkSpelling(object, ['kind']);
  const kindField = object.get('kind');
  const kind = kindField ? textOf(kindField) : listedKind;
  if (!kind || kind.endsWith('List')) {
    if (isObject || kind) checkSpelling(object, ['items']);
    const items = object.get('items');
    if (items) return readObject(items, reading, kind?.slice(0, -'List'.length) || undefined);
  }
  if (!kind) return readKindless(object, reading);
  // Some charts let their values choose the kind.
  if (!isObject && readChartValues(object, reading)) return;
  readKind(object, kind, reading);
}
