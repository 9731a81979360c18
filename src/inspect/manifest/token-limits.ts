// The parser's memory grows with the number of values, so a cheap pass counts them first.
import { CST, Lexer } from 'yaml';
import { t } from '../../base/messages.ts';
import { InputError } from '../../base/errors.ts';
import { formatCount } from '../../base/units.ts';
import { MAX_NESTING, YAML_TOKENS, YAML_VALUES, type CountLimit } from '../limits.ts';
import { errorAtLine } from '../diagnostics.ts';

/** The parser's memory for a token, by its first character, relative to a scalar's. */
const WEIGHTS: Record<string, number> = {
  [CST.SCALAR]: 1,
  '"': 1,
  "'": 1,
  '*': 1,
  '&': 1,
  '!': 1,
  '-': 1,
  '?': 2,
  '[': 3,
  '{': 3,
};

/** Tokens that stand for no character of the text. */
const MARKERS: string[] = [CST.SCALAR, CST.DOCUMENT, CST.FLOW_END];

export const tooDeep = (line: number): InputError =>
  errorAtLine(line, t(`It is nested more than ${MAX_NESTING} deep.`));

function allowedIn(text: string, { always, charactersEach, most }: CountLimit): number {
  return Math.min(most, Math.max(always, Math.floor(text.length / charactersEach)));
}

function tooMany(allowed: number, what: string): InputError {
  return new InputError(
    `It has more than the ${formatCount(allowed)} ${what} allowed in a file of its size.`,
  );
}

export function checkTokenLimits(text: string): void {
  const [mostTokens, mostValues] = [allowedIn(text, YAML_TOKENS), allowedIn(text, YAML_VALUES)];
  let [tokens, values, depth, offset, previous] = [0, 0, 0, 0, ''];
  for (const lexeme of new Lexer().lex(text)) {
    // The lexer marks a plain scalar with a token before it.
    if (previous !== CST.SCALAR) values += WEIGHTS[lexeme[0]] ?? 0;
    previous = lexeme;
    if (lexeme === '[' || lexeme === '{') depth += 1;
    if (lexeme === ']' || lexeme === '}') depth -= 1;
    offset += MARKERS.includes(lexeme) ? 0 : lexeme.length;
    if (depth > MAX_NESTING) throw tooDeep(text.slice(0, offset).split('\n').length);
    if (++tokens > mostTokens) throw tooMany(mostTokens, t('YAML tokens'));
    if (values > mostValues) throw tooMany(mostValues, t('keys and values'));
  }
}
