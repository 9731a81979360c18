import { t } from '../../../base/messages.ts';
import { Refusal, unsupported } from './refusal.ts';

/** By long name: its letters if it has any, and then `=` if it takes a value. */
export type Spec<Name extends string> = Record<Name, string>;

export interface Parsed<Name extends string> {
  operands: string[];
  /** The last value of each. A switch that was given is 'true'. */
  options: Partial<Record<Name, string>>;
  /** Every value of each, for those that may be repeated. */
  values: Partial<Record<Name, string[]>>;
}

/**
 * Reads `-ic`, `-n5`, `-n 5`, `--lines=5` and `--lines 5`, anywhere among the operands.
 * `unsimulated` has the real program's other flags, with spaces between them.
 */
export function parseOptions<Name extends string>(
  program: string,
  words: string[],
  spec: Spec<Name>,
  unsimulated = '',
): Parsed<Name> {
  const names = Object.keys(spec) as Name[];
  const flagsOf = (name: Name): string[] => [
    ...Array.from(spec[name].replace('=', ''), (letter) => `-${letter}`),
    `--${name}`,
  ];
  const parsed: Parsed<Name> = { operands: [], options: {}, values: {} };
  const unread = [...words];

  function refusalOf(flag: string): Refusal {
    const advice = t(
      `Here it takes ${names.map((name) => flagsOf(name)[0]).join(', ') || t('no flags')}.`,
    );
    return unsimulated.split(/\s+/).includes(flag)
      ? unsupported(`${program} ${flag}`, advice)
      : new Refusal(t(`${program}: this console does not have the flag ${flag}.`), advice);
  }

  function give(name: Name, value: string): void {
    parsed.options[name] = value;
    (parsed.values[name] ??= []).push(value);
  }

  for (let word = unread.shift(); word !== undefined; word = unread.shift()) {
    const [, flag, rest] = /^(--[^=]+|-[^-])(.*)$/s.exec(word) ?? [];
    if (!flag) {
      parsed.operands.push(...(word === '--' ? unread.splice(0) : [word]));
      continue;
    }
    const name = names.find((name) => flagsOf(name).includes(flag));
    if (!name) throw refusalOf(flag);
    if (spec[name].endsWith('=')) {
      // In `cut -d=`, the sign is the value.
      const isSignAlone = rest === '=' && !flag.startsWith('--');
      const value = isSignAlone ? rest : rest ? rest.replace(/^=/, '') : unread.shift();
      if (value === undefined) throw new Refusal(`${program}: flag needs an argument: ${flag}`);
      give(name, value);
    } else if (rest !== '=false') {
      give(name, 'true');
      if (/^[^=]/.test(rest)) unread.unshift(`-${rest}`);
    }
  }
  return parsed;
}

/** For a filter, whose operands would be files. */
export function parseFilterOptions<Name extends string>(
  program: string,
  words: string[],
  spec: Spec<Name>,
  unsimulated = '',
): Parsed<Name> {
  const parsed = parseOptions(program, words, spec, unsimulated);
  if (parsed.operands.length === 0) return parsed;
  throw new Refusal(`${program}: ${parsed.operands[0]}: No such file or directory`);
}

export function parseLineCount(program: string, text: string): number {
  if (/^\+?\d+$/.test(text)) return Number(text);
  throw new Refusal(`${program}: invalid number of lines: '${text}'`);
}

export const lastLines = <Line>(lines: Line[], count: number): Line[] =>
  lines.slice(Math.max(0, lines.length - count));
