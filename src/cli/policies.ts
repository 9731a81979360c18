import { InputError, quote, unknownName } from '../base/errors.ts';
import { MAX_CODE_LENGTH } from '../base/parameters.ts';
import { findNamed } from '../run/parse-change.ts';
import { parseSettings } from '../run/run-spec.ts';
import type { Description } from '../scenarios/scenario.ts';
import { readText } from './read-text.ts';

/** By the policy's name, or where several services have that policy, by its parameter's. */
function parameterOf(name: string, { parameters }: Description): string {
  const policies = Object.values(parameters).filter((each) => each.kind === 'code');
  const named = findNamed(name, parameters);
  if (named?.kind === 'code') return named.name;
  const matches = policies.filter(({ policy }) => policy === name);
  const ofNoInstance = matches.filter(({ fullName }) => fullName.split('.').length === 2);
  const names = (ofNoInstance.length > 0 ? ofNoInstance : matches).map((each) => each.name);
  if (names.length === 1) return names[0];
  if (names.length > 1)
    throw new InputError(
      `Several parts have the policy ${name}. Name one of: ${names.join(', ')}.`,
    );
  throw unknownName('policy', name, [...new Set(policies.map(({ policy }) => policy))]);
}

function readSource(path: string): string {
  // UTF-8 takes up to four bytes for a character.
  const source = readText(path, 4 * MAX_CODE_LENGTH);
  if (!source.trim()) throw new InputError(`There is nothing in ${quote(path)}.`);
  return source;
}

/** Each `name=file.js`, as the setting that it stands for. */
export function readPolicies(flags: string[], description: Description): Record<string, string> {
  return Object.fromEntries(
    Object.entries(parseSettings(flags)).map(([name, path]) => [
      parameterOf(name, description),
      readSource(path),
    ]),
  );
}
