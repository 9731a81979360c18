// YAML and JSON, a document at a time, within the limits.
import { Composer, Lexer, LineCounter, Parser, type CST } from 'yaml';
import { t } from '../../base/messages.ts';
import { escapeControls, type InputError } from '../../base/errors.ts';
import { MAX_NESTING } from '../limits.ts';
import { errorAtLine } from '../diagnostics.ts';
import { Aliases } from './aliases.ts';
import { tooDeep } from './token-limits.ts';
import { removeElidedValues } from './elided-values.ts';
import { Field } from './field.ts';
import { TEMPLATE_ACTION, unrendered } from './templates.ts';

const LEXEMES_BETWEEN_REPORTS = 5000;

interface Options {
  lineInPaste(line: number): number;
  onElision(line: number): void;
  onProgress?(share: number): void;
}

export function* documentsOf(
  text: string,
  { lineInPaste, onElision, onProgress }: Options,
): Generator<Field> {
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lineInPaste(lines.linePos(offset).line);
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);

  function* tokens(): Generator<CST.Token> {
    let previous = '';
    let count = 0;
    for (const lexeme of new Lexer().lex(text)) {
      // Outside a string, `{{` occurs only in an unrendered template.
      if (lexeme === '{' && previous === '{') throw unrendered(lineAt(parser.offset), text);
      if (lexeme === ',' && previous === ',')
        throw explain(parser.offset, 'Unexpected , in a list');
      previous = lexeme;
      for (const token of parser.next(lexeme)) {
        // Stop at the first error, since the composer would collect them without limit.
        if (token.type === 'error') throw explain(token.offset, token.message);
        yield token;
      }
      if (parser.stack.length > MAX_NESTING) throw tooDeep(lineAt(parser.offset));
      if (++count % LEXEMES_BETWEEN_REPORTS === 0) onProgress?.(parser.offset / text.length);
    }
    yield* parser.end();
  }

  function explain(offset: number, message: string, code?: string): InputError {
    const line = lineAt(offset);
    const row = lines.linePos(offset).line;
    const nearby = text.slice(lines.lineStarts[Math.max(0, row - 2)], lines.lineStarts[row]);
    if (TEMPLATE_ACTION.test(nearby)) return unrendered(line, text);
    if (code === 'TAB_AS_INDENT' || /^ *\t/m.test(nearby)) {
      return errorAtLine(line, t('YAML is indented with spaces, and there is a tab here.'));
    }
    // An unindented `//` or `/*` is a comment, though the parser may fail only many lines later.
    const comment = text.slice(0, offset).search(/^\/[/*]/m);
    if (comment >= 0 || /^ *\/[/*]/m.test(nearby)) {
      const where = comment >= 0 ? lineAt(comment) : line;
      return errorAtLine(where, t('A comment begins with #, and JSON has none.'));
    }
    return errorAtLine(
      line,
      t(`This is not valid YAML or JSON. ${escapeControls(message.slice(0, 200))}.`),
    );
  }

  const aliases = new Aliases(lineAt);
  // Scalars stay as they were written. `uniqueKeys` is quadratic, so Field checks for repeats.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  // Only the first error is reported, and making an Error for each of the rest is slow.
  const gatherError = composer['onError'];
  let mistakes = 0;
  composer['onError'] = (...details: unknown[]) =>
    details[3] || mistakes++ > 0 ? undefined : gatherError(...details);
  for (const { contents, errors } of composer.compose(tokens(), true, text.length)) {
    if (errors.length > 0) throw explain(errors[0].pos[0], errors[0].message, errors[0].code);
    const elision = removeElidedValues(contents);
    if (elision !== undefined) onElision(lineAt(elision));
    yield new Field(contents, t('the document'), contents?.range[0] ?? 0, {
      text,
      lineAt,
      targets: aliases.resolveIn(contents),
    });
  }
}
