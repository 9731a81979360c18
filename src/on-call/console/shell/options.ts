import { t } from '../../../base/messages.ts';
import { Refusal } from './refusal.ts';

/** By long name: its letter if it has one, and then `=` if it takes a value. */
type Spec<Name extends string> = Record<Name, string>;

export interface Parsed<Name extends string> {
  operands: string[];
  /** A switch that was given is 'true'. */
  options: Partial<Record<Name, string>>;
}

/** Reads `-ic`, `-n5`, `-n 5`, `--lines=5` and `--lines 5`, anywhere among the operands. */
export function parseOptions<Name extends string>(
  program: string,
  words: string[],
  spec: Spec<Name>,
): Parsed<Name> {
  const names = Object.keys(spec) as Name[];
  const letterOf = (name: Name): string => spec[name].replace('=', '');
  const flagOf = (name: Name): string => (letterOf(name) ? `-${letterOf(name)}` : `--${name}`);
  const parsed: Parsed<Name> = { operands: [], options: {} };
  const unread = [...words];

  for (let word = unread.shift(); word !== undefined; word = unread.shift()) {
    const [, flag, rest] = /^(--[^=]+|-[^-])(.*)$/s.exec(word) ?? [];
    if (!flag) {
      parsed.operands.push(...(word === '--' ? unread.splice(0) : [word]));
      continue;
    }
    const name = names.find((name) => flag === `--${name}` || flag === flagOf(name));
    if (!name) {
      const hint = t(`Here it takes ${names.map(flagOf).join(', ') || t('no flags')}.`);
      throw new Refusal(`${program}: unknown flag: ${flag}`, hint);
    }
    if (spec[name].endsWith('=')) {
      const value = rest ? rest.replace(/^=/, '') : unread.shift();
      if (value === undefined) throw new Refusal(`${program}: flag needs an argument: ${flag}`);
      parsed.options[name] = value;
    } else if (rest !== '=false') {
      parsed.options[name] = 'true';
      if (/^[^=]/.test(rest)) unread.unshift(`-${rest}`);
    }
  }
  return parsed;
}

export function parseLineCount(program: string, text: string): number {
  if (/^\+?\d+$/.test(text)) return Number(text);
  throw new Refusal(`${program}: invalid number of lines: '${text}'`);
}

export const lastLines = (lines: string[], count: number): string[] =>
  lines.slice(Math.max(0, lines.length - count));
