import { t } from '../../../base/messages.ts';
import { Refusal } from './refusal.ts';

/** A pipe, a word with its quoted stretches, or any other character. */
const TOKEN = /\|(?!\|)|(?:[^\s|;&<>'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+|\S/g;
const QUOTED = /\\(.)|'([^']*)'|"((?:[^"\\]|\\.)*)"/g;

/** A phone's keyboard curls quotes, and joins two hyphens into a dash. */
const straighten = (line: string): string =>
  line.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, '--');

const unquote = (word: string): string =>
  word.replace(
    QUOTED,
    (_, escaped?: string, single?: string, double = '') =>
      escaped ?? single ?? double.replace(/\\(["\\$])/g, '$1'),
  );

/** The words of each command in a pipeline. A blank line has no commands. */
export function splitPipeline(line: string): string[][] {
  const tokens = straighten(line).match(TOKEN);
  if (!tokens) return [];
  const commands: string[][] = [[]];
  for (const token of tokens) {
    if (/^['"\\]$/.test(token)) {
      throw new Refusal(`bash: unexpected EOF while looking for matching \`${token}'`);
    }
    if (/^[;&<>]$/.test(token)) {
      throw new Refusal(t(`bash: ${token} is not simulated here.`), t('Only | joins commands.'));
    }
    if (token === '|') commands.push([]);
    else commands.at(-1)!.push(unquote(token));
  }
  if (commands.some((words) => words.length === 0)) {
    throw new Refusal("bash: syntax error near unexpected token `|'");
  }
  return commands;
}
