// What a lesson's guide.ts declares: its entry in the field guide. Text in backticks is set as code.
// That text and the command must stand in lesson.md too, so that the two cannot drift apart.
import { t } from '../base/messages.ts';

/** In the guide's order. A lesson may bring a symptom of its own, which comes after these. */
export const COMMON_SYMPTOMS = [
  t('Node CPU is high'),
  t('Nodes go NotReady or Unknown'),
  t('Pods keep restarting'),
  t('The API server is slow or spiky'),
  t('Requests are slow or time out'),
] as const;

/** The `& {}` admits any words, while an editor still offers the common ones. */
type Symptom = (typeof COMMON_SYMPTOMS)[number] | (string & {});

export interface Guide {
  cause: string;
  /** For each symptom that it can cause, what tells it from the other causes. */
  signs: { [symptom in Symptom]?: string };
  /** The systems and versions that can have it. */
  affects: string;
  /** The one check to copy. */
  command: string;
  /** The output that confirms it. */
  confirmedBy: string;
  fix: string;
  /** The obvious fix, and why it fails. */
  falseFix: string;
  /** Where to look if the check does not confirm it. */
  otherwise: string;
}

export function defineGuide(guide: Guide): Guide {
  return guide;
}

const FIELDS: (keyof Guide)[] = [
  'cause',
  'signs',
  'affects',
  'command',
  'confirmedBy',
  'fix',
  'falseFix',
  'otherwise',
];

/** Those that are absent or empty. A build checks no types. */
export function missingFields(guide: Partial<Guide> = {}): string[] {
  return FIELDS.filter((field) => Object.keys(guide[field] ?? '').length === 0);
}

/** The command, names and log lines that the guide has and the lesson's prose does not. */
export function codeNotIn(prose: string, { command, signs, ...texts }: Guide): string[] {
  const quoted = [...Object.values(signs), ...Object.values(texts)].flatMap((text = '') =>
    text.split('`').filter((_, index) => index % 2),
  );
  return [command, ...quoted].filter((code) => !prose.includes(code));
}
