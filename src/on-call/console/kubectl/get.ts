import { t } from '../../../base/messages.ts';
import type { Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import type { Output } from '../shell/output.ts';
import { Refusal } from '../shell/refusal.ts';
import { compare } from '../shell/sort.ts';
import { parseRelaxedPath } from './jsonpath.ts';
import { print } from './print.ts';
import { raw } from './raw.ts';
import type { Request, Verb } from './request.ts';
import type { Resource } from './resources/resource.ts';
import { pluralsOf, TYPES } from './resources/types.ts';
import { nothingFound, select, subjectsOf, type Subject } from './select.ts';

const QUANTITY = /^(\d+)(m|[kKMGT]i?)?$/;

/** Quantities go by their size, so that 200m comes before 1. */
function sortKeyOf(value: unknown): unknown {
  const [, digits, unit = ' '] = QUANTITY.exec(String(value)) ?? [];
  if (!digits) return value;
  const power = unit === 'm' ? -1 : ' KMGT'.indexOf(unit[0].toUpperCase());
  return Number(digits) * (unit.endsWith('i') ? 1024 : 1000) ** power;
}

function sortBy(source: string, resources: Resource[]): Resource[] {
  const path = parseRelaxedPath(source);
  const keyed = resources.map((resource) => ({
    resource,
    key: sortKeyOf(path(resource.object)[0]),
  }));
  if (keyed.length > 0 && keyed.every(({ key }) => key === undefined)) {
    throw new Refusal(
      `error: couldn't find any field with path "${source}" in the list of objects`,
      t('-o yaml shows the fields that are simulated.'),
    );
  }
  return keyed
    .sort((a, b) => compare(a.key !== undefined, b.key !== undefined) || compare(a.key, b.key))
    .map(({ resource }) => resource);
}

/** With its row's status, as a pod's object has no time of deletion to say that it is terminating. */
const versionOf = ({ type, facts, object }: Resource, cluster: Snapshot): string =>
  JSON.stringify([object, type.rowOf(facts, cluster).cells.STATUS]);

/** Those that are new or different, and then those that have gone, as they last were. */
function changesSince(
  before: Resource[],
  now: Resource[],
  cluster: Snapshot,
): { changed: Resource[]; gone: Resource[] } {
  const versions = new Set(before.map((resource) => versionOf(resource, cluster)));
  const names = new Set(now.map(({ object }) => object.metadata.name));
  return {
    changed: now.filter((resource) => !versions.has(versionOf(resource, cluster))),
    gone: before.filter(({ object }) => !names.has(object.metadata.name)),
  };
}

function list(request: Request, subjects: Subject[]): Output {
  const { options, earlier } = request;
  const found = subjects.flatMap((subject) => select(request, subject));
  const resources = options['sort-by'] ? sortBy(options['sort-by'], found) : found;
  const showsKinds = subjects.length > 1;
  const printing = {
    request,
    resources,
    showsKinds,
    isSingle: !showsKinds && subjects[0].names.length === 1,
  };
  if (earlier) {
    const before = select({ ...request, cluster: earlier }, subjects[0]);
    const { changed, gone } = changesSince(before, resources, request.cluster);
    return print({
      ...printing,
      resources: [...resources, ...gone],
      changed: [...changed, ...gone],
    });
  }
  const output = print(printing);
  const isTable = !options.output || options.output === 'wide';
  if (resources.length > 0 || !isTable) return output;
  return nothingFound(
    request,
    subjects.map(({ type }) => type),
  );
}

export const get: Verb = {
  options: [
    ...(['all-namespaces', 'selector', 'field-selector', 'output', 'sort-by'] as const),
    ...(['no-headers', 'show-labels', 'watch', 'raw'] as const),
  ],
  unsimulated: `-f -k -L -R --allow-missing-template-keys --chunk-size --filename --ignore-not-found
    --kustomize --label-columns --output-watch-events --recursive --server-print --show-kind
    --show-managed-fields --subresource --template --watch-only`,
  run(request) {
    const { operands, options } = request;
    if (options.raw !== undefined) return raw(options.raw, request.cluster);
    const subjects = subjectsOf(operands, [...pluralsOf(TYPES), 'all']);
    if (!options.watch) return list(request, subjects);
    if (subjects.length > 1)
      throw new Refusal('error: you may only specify a single resource type');
    return { ...list(request, subjects), keepsRunning: 'appending' };
  },
};
