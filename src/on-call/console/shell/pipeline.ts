import { t } from '../../../base/messages.ts';
import { FILTERS, isLineByLine } from './filters.ts';
import { hint, outputOf, type Output } from './output.ts';
import { didYouMean, entryOf, readOnly, Refusal, unsupported } from './refusal.ts';
import { splitPipeline } from './words.ts';

/** Given the words after its name, it returns what it prints or throws a Refusal. */
export type Program<Target> = (words: string[], target: Target) => string[] | Output;

export interface Shell<Target> {
  programs: Record<string, Program<Target>>;
  /** For a command that it does not have. */
  hintFor(name: string): string;
}

const CHANGING = 'reboot shutdown poweroff halt kill pkill killall rm renice kops helm'.split(' ');
/** Real programs, which it would be untrue to call "not found". */
const UNSIMULATED = `bash cat cd curl df dig docker du echo etcdctl exit find history htop iostat
  ip iptables jq k9s kubectx kubens ls lsof man mpstat nano netstat nslookup pgrep pidstat ping psql
  pwd sar sed sh ss stern strace su systemd-cgtop tcpdump tr vi vim vmstat wget whoami xargs yq`.split(
  /\s+/,
);

function programOf<Target>(name: string, shell: Shell<Target>): Program<Target> {
  const program = entryOf(shell.programs, name);
  if (program) return program;
  if (CHANGING.includes(name)) throw readOnly(name);
  if (entryOf(FILTERS, name)) {
    throw new Refusal(t(`${name}: there are no files here.`), t('Put it after a command and a |.'));
  }
  if (UNSIMULATED.includes(name)) throw unsupported(name, shell.hintFor(name));
  const guess = name.length > 3 && didYouMean(name, Object.keys(shell.programs));
  throw new Refusal(`bash: ${name}: command not found`, guess || shell.hintFor(name));
}

function pipeInto(output: Output, command: string[]): Output {
  const [name, ...words] = command;
  const filter = entryOf(FILTERS, name);
  if (!filter) {
    const choices = /^[jy]q$/.test(name) ? ['kubectl get -o jsonpath=…'] : Object.keys(FILTERS);
    throw unsupported(t(`Piping into ${name}`), choices);
  }
  const lines = filter(words, output.lines);
  if (output.keepsRunning !== 'appending' || isLineByLine(command)) return { ...output, lines };
  const ended = hint(t(`It does not keep running, as ${name} needs all of its input.`));
  return { lines, notes: [...(output.notes ?? []), ended] };
}

export function runPipeline<Target>(line: string, shell: Shell<Target>, target: Target): Output {
  const [first, ...rest] = splitPipeline(line);
  if (!first) return { lines: [] };
  const [name, ...words] = first[0] === 'sudo' ? first.slice(1) : first;
  if (first[0] === 'sudo' && /^(-|su$|$)/.test(name ?? '')) {
    throw unsupported(t('A root shell'), t('Every command here runs without sudo.'));
  }
  return rest.reduce(pipeInto, outputOf(programOf(name, shell)(words, target)));
}
