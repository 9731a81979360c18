import { closestMatch } from 'leven';
import { t } from '../../../base/messages.ts';
import { hint } from './output.ts';

/** A command has failed: what the real tool would say, and then the console's own advice. */
export class Refusal extends Error {
  readonly lines: string[];

  constructor(message: string, advice?: string) {
    super(message);
    this.lines = advice ? [message, hint(advice)] : [message];
  }
}

export const readOnly = (command: string): Refusal =>
  new Refusal(t(`${command}: this console is read-only.`), t('The remedies are beside it.'));

export const tryOneOf = (choices: string[]): string => t(`Try ${choices.join(', ')}.`);

/** For what the real tool can do, and this one cannot. The advice may be a list of things to try. */
export const unsupported = (what: string, advice: string | string[]): Refusal =>
  new Refusal(
    t(`${what} is not simulated here.`),
    Array.isArray(advice) ? tryOneOf(advice) : advice,
  );

export function didYouMean(typed: string, known: string[]): string | undefined {
  const match = closestMatch(typed, known, { maxDistance: 2 });
  return match && t(`Did you mean ${match}?`);
}

/** Safe for typed names, such as `constructor`. */
export const entryOf = <Entry>(table: Record<string, Entry>, name: string): Entry | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;
