// Puts translations in place of a file's messages. A translation is only ever text, whatever is in it.
import type { Translate, Translation } from './catalogue.ts';
import type { Found } from './find-messages.ts';
import { PLACEHOLDER, type Message, type Range } from './message.ts';

type Copy = (range: Range) => string;

interface Edit extends Range {
  write(): string;
}

const asScript = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');
const inTemplate = (text: string): string => asScript(text).slice(1, -1).replace(/[`$]/g, '\\$&');
const inMarkup = (text: string): string =>
  text.replace(/[&<>{}"']/g, (character) => `&#${character.charCodeAt(0)};`);

function write(message: Message, translation: Translation, copy: Copy): string {
  // The call's second argument is the form for any category that has none.
  if (typeof translation !== 'string')
    return `${asScript(translation)}, ${asScript(translation.other)}`;
  const { syntax, values, tags, prefix = '' } = message;
  const text = prefix + translation;
  if (syntax === 'script' && Object.keys(values).length === 0) return asScript(text);
  const escape = syntax === 'script' ? inTemplate : inMarkup;
  let [written, from] = ['', 0];
  for (const { 0: whole, 1: name, 2: slash, 3: tag, index } of text.matchAll(PLACEHOLDER)) {
    const [table, key] = name ? [values, name] : [tags, tag];
    if (!Object.hasOwn(table, key)) continue;
    const source = copy(name ? values[name] : tags[tag][slash ? 1 : 0]);
    written += escape(text.slice(from, index)) + (syntax === 'script' ? `\${${source}}` : source);
    from = index + whole.length;
  }
  written += escape(text.slice(from));
  return syntax === 'script' ? `\`${written}\`` : written;
}

export function translateSource(code: string, found: Found, translate: Translate): string {
  const edits: Edit[] = found.bareCalls.map(({ start, end, arguments: [text] }) => ({
    start,
    end,
    write: () => `(${copy(text)})`,
  }));
  for (const message of found.messages) {
    const { start, end } = message;
    const translation = translate(message);
    if (translation) edits.push({ start, end, write: () => write(message, translation, copy) });
  }
  edits.sort((a, b) => a.start - b.start || b.end - a.end);

  /** A message's values may hold messages of their own. */
  const copy: Copy = ({ start, end }) => {
    let [copied, from] = ['', start];
    for (const edit of edits.filter((each) => each.end <= end)) {
      if (edit.start < from) continue;
      copied += code.slice(from, edit.start) + edit.write();
      from = edit.end;
    }
    return copied + code.slice(from, end);
  };
  return copy({ start: 0, end: code.length });
}
