import { t } from '../../../base/messages.ts';
import { FILTERS } from './filters.ts';
import { didYouMean, entryOf, readOnly, Refusal, unsupported } from './refusal.ts';
import { splitPipeline } from './words.ts';

/** Given the words after its name, it returns its lines or throws a Refusal. */
export type Program<Target> = (words: string[], target: Target) => string[];

export interface Shell<Target> {
  programs: Record<string, Program<Target>>;
  /** For a command that it does not have. */
  hintFor(name: string): string;
}

const CHANGING = 'reboot shutdown poweroff halt kill pkill killall rm renice kops helm'.split(' ');

export function runPipeline<Target>(line: string, shell: Shell<Target>, target: Target): string[] {
  const [first, ...rest] = splitPipeline(line);
  if (!first) return [];
  const [name = 'sudo', ...words] = first[0] === 'sudo' ? first.slice(1) : first;
  if (CHANGING.includes(name)) throw readOnly(name);
  if (entryOf(FILTERS, name)) {
    throw new Refusal(t(`${name}: there are no files here.`), t('Put it after a command and a |.'));
  }
  const program = entryOf(shell.programs, name);
  if (!program) {
    const hint = didYouMean(name, Object.keys(shell.programs));
    const advice = name.length > 3 && hint ? hint : shell.hintFor(name);
    throw new Refusal(`bash: ${name}: command not found`, advice);
  }
  return rest.reduce(
    (lines, [name, ...words]) => {
      const filter = entryOf(FILTERS, name);
      if (!filter) throw unsupported(t(`Piping into ${name}`), Object.keys(FILTERS));
      return filter(words, lines);
    },
    program(words, target),
  );
}
