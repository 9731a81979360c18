import { lookUp } from '../base/errors.ts';
import type { Declaration } from '../base/declaration.ts';

/** The table of renamed parameters and actions: each full name that they have had, to today's. */
export function renamesOf(parts: Declaration[]): Map<string, string> {
  const renames = new Map<string, string>();
  const inUse: string[] = [];
  for (const { name: part, formerNames = [], renamed = {}, parameters, actions } of parts) {
    const members = { ...parameters, ...actions };
    const unchanged = Object.keys(members).map((name) => [name, name]);
    for (const [before, now] of [...unchanged, ...Object.entries(renamed)]) {
      lookUp(`parameter or action of ${part}`, now, members);
      const fullNames = before.includes('.')
        ? [before]
        : [part, ...formerNames].map((each) => `${each}.${before}`);
      for (const fullName of fullNames) renames.set(fullName, `${part}.${now}`);
    }
    inUse.push(...Object.keys(members).map((name) => `${part}.${name}`));
  }
  // A lesson's own part may have a name that one of ours has given up.
  for (const fullName of inUse) renames.delete(fullName);
  return renames;
}
