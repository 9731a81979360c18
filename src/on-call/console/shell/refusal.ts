import { closestMatch } from 'leven';

/** A command has failed: what the real tool would say, and then the console's own advice. */
export class Refusal extends Error {
  readonly lines: string[];

  constructor(message: string, hint?: string) {
    super(message);
    this.lines = hint ? [message, `hint: ${hint}`] : [message];
  }
}

export const readOnly = (command: string): Refusal =>
  new Refusal(`${command}: this console is read-only.`, 'The remedies are beside it.');

/** For what the real tool can do, and this one cannot. */
export const unsupported = (what: string, choices: string[]): Refusal =>
  new Refusal(`${what} is not simulated here.`, `Try ${choices.join(', ')}.`);

export function didYouMean(typed: string, known: string[]): string | undefined {
  const match = closestMatch(typed, known, { maxDistance: 2 });
  return match && `Did you mean ${match}?`;
}

/** Safe for typed names, such as `constructor`. */
export const entryOf = <Entry>(table: Record<string, Entry>, name: string): Entry | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;
