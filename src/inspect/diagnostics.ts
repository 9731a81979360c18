// Errors and warnings about a file, each with its line number.
import { InputError, quote } from '../base/errors.ts';

const MOST_NOTES = 20;

const atLine = (line: number, text: string): string => `Line ${line}: ${text}`;

export const errorAtLine = (line: number, why: string): InputError =>
  new InputError(atLine(line, why));

export function unknownFormatError(line: number, text: string, hint = ''): InputError {
  const what = 'is not the start of a Kubernetes manifest, a cAdvisor dump or a list of cgroups';
  return errorAtLine(line, `${quote(text.trim())} ${what}.${hint && ` ${hint}`}`);
}

/** Warnings about what was skipped or is uncertain. They do not stop the reading. */
export class Notes {
  private readonly kept: string[] = [];
  private count = 0;

  add(line: number, text: string): void {
    if (this.count++ < MOST_NOTES) this.kept.push(atLine(line, text));
  }

  get all(): string[] {
    const more = this.count - this.kept.length;
    return more > 0 ? [...this.kept, `And ${more} more notes.`] : this.kept;
  }
}
