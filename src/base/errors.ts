import { closestMatch } from 'leven';
import { t } from './messages.ts';

/** A mistake in what someone typed or linked. Its message is fit to show to them as it is. */
export class InputError extends Error {
  override name = 'InputError';
}

const MAX_QUOTED_LENGTH = 60;

/** Someone's text for a message: bounded, and with control characters made visible. */
export function quote(text: string): string {
  const shown = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
  return `"${escapeControls(shown)}"`;
}

export function escapeControls(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_C}]/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

export function unknownName(what: string, name: string, known: string[]): InputError {
  const nearest = closestMatch(name.slice(0, MAX_QUOTED_LENGTH), known, { maxDistance: 3 });
  const hint = nearest ? ` ${t(`Did you mean "${nearest}"?`)}` : '';
  return new InputError(
    `There is no ${what} ${quote(name)}.${hint} Choose from: ${known.join(', ') || t('none')}.`,
  );
}

/** The entry of that name. Unlike `table[name]`, it is not fooled by "constructor". */
export function lookUp<Entry>(what: string, name: string, table: Record<string, Entry>): Entry {
  if (!Object.hasOwn(table, name)) throw unknownName(what, name, Object.keys(table));
  return table[name];
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
