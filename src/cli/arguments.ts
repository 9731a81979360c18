import { parseArgs, type ParseArgsConfig } from 'node:util';
import { InputError, quote, unknownName } from '../base/errors.ts';

type Flags = NonNullable<ParseArgsConfig['options']>;
type Parsed<Options extends Flags> = ReturnType<
  typeof parseArgs<{ options: Options; allowPositionals: true }>
>;

/** Node's parser, with mistakes put in our own words. `subject` names the one plain argument. */
export function readArguments<const Options extends Flags>(
  args: string[],
  options: Options,
  subject?: string,
): { flags: Parsed<Options>['values']; subject: string } {
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) {
      const known = Object.keys(options).map((name) => `--${name}`);
      throw unknownName('flag', token.rawName, known);
    }
    const hasValue = token.value !== undefined && (token.inlineValue || !/^--/.test(token.value));
    if (hasValue !== (options[token.name].type === 'string')) {
      throw new InputError(`${token.rawName} ${hasValue ? 'takes no' : 'needs a'} value.`);
    }
  }
  const expected = subject ? 1 : 0;
  if (positionals.length < expected) {
    const hint = subject!.includes('scenario')
      ? '"stampede list" shows the scenarios'
      : 'See "stampede --help"';
    throw new InputError(`Name ${subject}. ${hint}.`);
  }
  if (positionals.length > expected) {
    const extra = quote(positionals[expected]);
    throw new InputError(`${extra} is one argument too many. See "stampede --help".`);
  }
  return { flags: values as Parsed<Options>['values'], subject: positionals[0] };
}

/** The same, for a command that takes any number of names, and no flag that has a value. */
export function readNames<const Options extends Flags>(
  args: string[],
  options: Options,
): { flags: Parsed<Options>['values']; names: string[] } {
  const isFlag = (arg: string): boolean => arg.startsWith('-');
  const { flags } = readArguments(args.filter(isFlag), options);
  return { flags, names: args.filter((arg) => !isFlag(arg)) };
}

/** Returns what to print. */
export type Command = (args: string[], warn: (line: string) => void) => Promise<string>;
