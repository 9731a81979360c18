// A key that is misspelt or misplaced would be passed over, and a default shown in its place.
import leven from 'leven';
import { t } from '../../base/messages.ts';
import { quote } from '../../base/errors.ts';
import type { Field } from './field.ts';

const LONGEST_COMPARED = 40;
const SHORTEST_STEM = 6;

/** The name that was probably meant: it differs in case, by a typo, or by its ending. */
export function suggestName(written: string, names: readonly string[]): string | undefined {
  if (names.includes(written)) return undefined;
  const plain = written
    .slice(0, LONGEST_COMPARED)
    .toLowerCase()
    .replace(/[^a-z]/g, '');
  const byDistance = (name: string): number => leven(plain, name.toLowerCase());
  return names
    .filter(
      (name) =>
        byDistance(name) <= (name.length > SHORTEST_STEM ? 2 : 1) ||
        (plain.length >= SHORTEST_STEM && name.toLowerCase().startsWith(plain)) ||
        [...plain].sort().join() === [...name].sort().join(),
    )
    .sort((a, b) => byDistance(a) - byDistance(b))[0];
}

/** Refuses a key that is nearly one of those that we read, unless it is one of the `others`. */
export function checkSpelling(
  mapping: Field,
  read: readonly string[],
  others: readonly string[] = [],
): void {
  for (const [key, field] of mapping.entries()) {
    const meant = others.includes(key) ? undefined : suggestName(key, read);
    if (meant) throw field.refuse(t(`Kubernetes has no ${quote(key)}. Did you mean "${meant}"?`));
  }
}

/** For a mapping all of whose keys we know. */
export function checkKeys(mapping: Field, all: readonly string[]): void {
  checkSpelling(mapping, all);
  for (const [key, field] of mapping.entries()) {
    if (all.includes(key)) continue;
    throw field.refuse(
      t(`${quote(key)} does not belong in ${mapping.key}, which takes ${all.join(', ')}.`),
    );
  }
}

/** Refuses any of these keys among a field's children, and theirs, down to `depth`. */
export function checkNoneIn(parent: Field, keys: string[], home: string, depth = 1): void {
  for (const field of parent.children()) {
    if (parent.isMapping && keys.includes(field.key)) {
      throw field.refuse(t(`${field.key} belongs directly under ${home}. Check its indentation.`));
    }
    if (depth > 1) checkNoneIn(field, keys, home, depth - 1);
  }
}
