// Finds pods and containers by their shape, in objects whose layout is not known.
import { PROBE_KEYS } from './container.ts';
import type { Field } from './field.ts';

export const DEEPEST_SEARCH = 14;

/** The outermost fields that are wanted, in the file's order. */
export function findAll(
  field: Field,
  isWanted: (field: Field) => boolean,
  mayEnter: (field: Field) => boolean = () => true,
  depth = DEEPEST_SEARCH,
): Field[] {
  if (isWanted(field)) return [field];
  if (depth === 0) return [];
  return field
    .children()
    .flatMap((child) => (mayEnter(child) ? findAll(child, isWanted, mayEnter, depth - 1) : []));
}

export const peekAt = (field: Field, path: string[]): Field | undefined =>
  path.reduce<Field | undefined>((parent, key) => parent?.peek(key), field);

/** Other things are called `resources` too: a role's list, and a volume claim's storage. */
export function hasResources(field: Field): boolean {
  const resources = field.peek('resources');
  if (!resources?.isMapping || peekAt(resources, ['requests', 'storage'])) return false;
  return (
    resources.children().length === 0 ||
    resources.children().some(({ key }) => /^(limit|request)s?$/i.test(key))
  );
}

export const hasProbe = (field: Field): boolean => PROBE_KEYS.some((key) => field.peek(key));

export const hasSettings = (field: Field): boolean => hasResources(field) || hasProbe(field);

/** Metrics and policies list `containers` too, with other keys. */
export const isPod = (field: Field): boolean =>
  ['containers', 'initContainers'].some((key) => {
    const list = field.peek(key);
    return list?.isList && list.children().some((item) => item.peek('image') || hasSettings(item));
  });
