// What every kubectl verb is given.
import type { Session } from '../session.ts';
import type { Parsed } from '../shell/options.ts';
import type { Output } from '../shell/output.ts';

export const OPTIONS = {
  namespace: 'n=',
  'all-namespaces': 'A',
  selector: 'l=',
  'field-selector': '=',
  output: 'o=',
  'sort-by': '=',
  'no-headers': '',
  'show-labels': '',
  watch: 'w',
  raw: '=',
  tail: '=',
  since: '=',
  'since-time': '=',
  previous: 'p',
  follow: 'f',
  prefix: '',
  timestamps: '',
  container: 'c=',
  'all-containers': '',
  stdin: 'i',
  tty: 't',
  'request-timeout': '=',
};
export type OptionName = keyof typeof OPTIONS;

/** The operands are those after the verb. */
export type Request = Parsed<OptionName> & Session;

export interface Verb {
  /** Apart from those that every verb has. */
  options: OptionName[];
  /** The real verb's other flags. */
  unsimulated: string;
  run(request: Request): string[] | Output;
}
