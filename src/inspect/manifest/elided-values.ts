// Elisions that are valid YAML, such as `env: [...]`, `resources: <snip>` and `{ name: a, ... }`.
import { isCollection, isPair, isScalar, type Node } from 'yaml';
import { isElision } from '../pasted-text.ts';

/** A name may be hidden and still serve, and a CPU amount is refused sooner than guessed. */
const KEPT_KEYS = ['name', 'namespace', 'cpu'];

/** Takes them out of a parsed document, and returns the offset of the first. */
export function removeElidedValues(root: unknown): number | undefined {
  let firstOffset: number | undefined;

  function isMark(node: unknown, mayBeQuoted: boolean): boolean {
    if (!isScalar(node) || !(mayBeQuoted || node.type === 'PLAIN')) return false;
    if (!isElision(node.source ?? '')) return false;
    firstOffset ??= (node as Node).range![0];
    return true;
  }

  /** Whether nothing is left of it. */
  function prune(node: unknown, isValue: boolean): boolean {
    if (!isCollection(node)) return isMark(node, isValue);
    const { length } = node.items;
    node.items = node.items.filter((item) => {
      if (!isPair(item)) return !prune(item, false);
      if (isMark(item.key, true)) return false;
      const isKept = isScalar(item.key) && KEPT_KEYS.includes(item.key.source!);
      if (!isKept && prune(item.value, true)) item.value = null;
      return true;
    });
    return length > 0 && node.items.length === 0 && !node.anchor;
  }

  prune(root, false);
  return firstOffset;
}
