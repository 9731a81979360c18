import { formatCount, t } from '../../../base/messages.ts';
import { Refusal, unsupported } from './refusal.ts';

const MAX_LINE_LENGTH = 1000;

/** A redirection of errors, an operator, a word with its quoted stretches, or any other character. */
const TOKEN =
  /2>(?:&1| ?\/dev\/null)|<[\w-]+>|\|\|?|&&|(?:[^\s|;&<>'"\\]|\\.|'[^']*'|"(?:[^"\\]|\\.)*")+|\S/g;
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
  if (line.length > MAX_LINE_LENGTH) {
    throw new Refusal(t(`A command can have at most ${formatCount(MAX_LINE_LENGTH)} characters.`));
  }
  const tokens = straighten(line).match(TOKEN);
  if (!tokens) return [];
  const commands: string[][] = [[]];
  for (const token of tokens) {
    if (/^['"\\]$/.test(token)) {
      throw new Refusal(`bash: unexpected EOF while looking for matching \`${token}'`);
    }
    if (/^([;&<>]|&&|\|\|)$/.test(token)) {
      throw new Refusal(t(`bash: ${token} is not simulated here.`), t('Only | joins commands.'));
    }
    if (/^<.+>$/.test(token)) throw new Refusal(t(`Put a name in the place of ${token}.`));
    if (/^[^'\\]*(\$\(|`)/.test(token)) {
      throw unsupported(t('A command inside another'), t('Run it first, and copy what it prints.'));
    }
    // Errors are shown whatever is asked, as they are all that a failed command has to say.
    if (token.startsWith('2>')) continue;
    if (token === '|') commands.push([]);
    else commands.at(-1)!.push(unquote(token));
  }
  if (commands.some((words) => words.length === 0)) {
    throw new Refusal("bash: syntax error near unexpected token `|'");
  }
  return commands;
}

/**
 * ssh and watch join their words for another shell to read. The real ones lose the quotes round an
 * argument such as "5 min ago", which is a trap that teaches nothing here.
 */
export const rejoin = (words: string[]): string =>
  words
    .map((word, at) => (at > 0 && /^[^'"|]*\s[^'"|]*$/.test(word) ? `'${word}'` : word))
    .join(' ');
