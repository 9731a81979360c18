// Errors and warnings about a file, each with its line number.
import { t } from '../base/messages.ts';
import { InputError, quote } from '../base/errors.ts';

const MOST_NOTES = 20;

const atLine = (line: number, text: string): string => t(`Line ${line}: ${text}`);

export const errorAtLine = (line: number, why: string): InputError =>
  new InputError(atLine(line, why));

export function unknownFormatError(line: number, text: string, hint = ''): InputError {
  const why = t(
    `${quote(text.trim())} is not the start of a Kubernetes manifest, a cAdvisor dump or a list of cgroups.`,
  );
  return errorAtLine(line, hint ? `${why} ${hint}` : why);
}

/** Warnings about what was skipped or is uncertain. They do not stop the reading. */
export class Notes {
  private readonly kept: string[] = [];
  private readonly said = new Set<string>();
  private count = 0;

  add(line: number, text: string): void {
    if (this.count++ < MOST_NOTES) this.kept.push(atLine(line, text));
  }

  /** For what holds of the whole file, however many lines show it. */
  addOnce(line: number, text: string): void {
    if (!this.said.has(text)) this.add(line, text);
    this.said.add(text);
  }

  get all(): string[] {
    const more = this.count - this.kept.length;
    return more > 0 ? [...this.kept, t(`And ${more} more notes.`)] : this.kept;
  }
}
