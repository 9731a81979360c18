// top, ps, uptime and free. They leave out what is not simulated, such as load averages and caches.
import { t } from '../../../base/messages.ts';
import { countOf } from '../../../base/units.ts';
import { clockAt } from '../clock.ts';
import { columns } from '../layout.ts';
import { kibOf, mibOf } from '../node-facts.ts';
import { parseOptions } from '../shell/options.ts';
import { unsupported } from '../shell/refusal.ts';
import { processesOf, type Host, type Process } from './host.ts';

const rightAligned = (cells: (string | number)[], widths: number[]): string =>
  cells.map((cell, at) => String(cell).padStart(widths[at])).join(' ');

const percent = (share: number): string => (100 * share).toFixed(1).padStart(4);

function timeUp({ bootedMs, cluster }: Host): string {
  const minutes = Math.floor((cluster.timeMs - bootedMs) / 60_000);
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  const clock = `${String(hours).padStart(2)}:${String(minutes % 60).padStart(2, '0')}`;
  const rest = hours > 0 ? clock : `${minutes % 60} min`;
  return `${clockAt(cluster.timeMs)} up ${days > 0 ? `${countOf(days, 'day')}, ` : ''}${rest},  1 user`;
}

/** Total, used and free. */
function amountsMbOf(memory: NonNullable<Host['memory']>): number[] {
  const usedMb = Math.min(memory.usedMb, memory.totalMb);
  return [memory.totalMb, usedMb, memory.totalMb - usedMb];
}

const memoryPercent = ({ memoryMb }: Process, { memory }: Host): string =>
  memoryMb === undefined || !memory ? '-' : percent(memoryMb / memory.totalMb);

export function uptime(words: string[], host: Host): string[] {
  parseOptions('uptime', words, {}, '-p -s --pretty --since');
  return [` ${timeUp(host)}`];
}

export function free(words: string[], host: Host): string[] {
  const unsimulated =
    '-b -k -g -l -t -s -c -w --bytes --kibi --gibi --mega --giga --si --total --wide';
  const { options } = parseOptions('free', words, { mebi: 'm', human: 'h' }, unsimulated);
  if (!host.memory) throw unsupported(t(`The memory of ${host.name}`), ['top']);
  const human = (mb: number): string =>
    mibOf(mb) < 1024 ? `${mibOf(mb)}M` : `${(mibOf(mb) / 1024).toFixed(1)}G`;
  const amounts = amountsMbOf(host.memory).map<string | number>(
    options.human ? human : options.mebi ? mibOf : kibOf,
  );
  const widths = [4, 14, 11, 11];
  return [
    rightAligned(['', 'total', 'used', 'free'], widths),
    rightAligned(['Mem:', ...amounts], widths),
  ];
}

const BIGGEST_FIRST: Record<string, (a: Process, b: Process) => number> = {
  cpu: (a, b) => b.cores - a.cores,
  memory: (a, b) => (b.memoryMb ?? 0) - (a.memoryMb ?? 0),
};

function orderBy(column: string): (a: Process, b: Process) => number {
  if (/^(%|p)cpu$/i.test(column)) return BIGGEST_FIRST.cpu;
  if (/^((%|p)mem|rss|res)$/i.test(column)) return BIGGEST_FIRST.memory;
  throw unsupported(t('That order'), ['%cpu', '%mem']);
}

export function top(words: string[], host: Host): string[] {
  // It always prints once, so `-bn1` is accepted and changes nothing.
  const spec = { batch: 'b', iterations: 'n=', order: 'o=', 'cmdline-toggle': 'c' };
  const { options } = parseOptions('top', words, spec, '-1 -d -E -e -H -i -p -S -s -u -U -w');
  const busyShare = Math.min(1, host.busyCores / host.cores);
  const [total, used, unused] = host.memory ? amountsMbOf(host.memory).map(mibOf) : [];
  const row = (command: string, ...cells: (string | number)[]): string =>
    `${rightAligned(cells, [5, 5, 4])} ${command}`;
  const rows = processesOf(host)
    .sort(orderBy(options.order ?? '%CPU'))
    .map((each) => row(each.command, each.pid, percent(each.cores), memoryPercent(each, host)));
  return [
    `top - ${timeUp(host)}`,
    `%Cpu(s): ${percent(busyShare)} us, ${percent(1 - busyShare)} id`,
    ...(host.memory ? [`MiB Mem : ${total} total, ${unused} free, ${used} used`] : []),
    '',
    row('COMMAND', 'PID', '%CPU', '%MEM'),
    ...rows,
  ];
}

/** Each has its heading, and the names that `ps -o` knows it by. */
const PS_COLUMNS: [string, string[], (process: Process, host: Host) => string | number][] = [
  ['USER', ['user'], () => 'root'],
  ['PID', ['pid'], ({ pid }) => pid],
  ['%CPU', ['%cpu', 'pcpu'], ({ cores }) => percent(cores)],
  ['%MEM', ['%mem', 'pmem'], memoryPercent],
  ['RSS', ['rss'], ({ memoryMb }) => (memoryMb === undefined ? '-' : kibOf(memoryMb))],
  ['COMMAND', ['comm', 'cmd', 'args', 'command'], ({ command }) => command],
];

function psColumn(name: string): (typeof PS_COLUMNS)[number] {
  const column = PS_COLUMNS.find(([, names]) => names.includes(name));
  if (column) return column;
  throw unsupported(
    `ps -o ${name}`,
    PS_COLUMNS.map(([, [first]]) => first),
  );
}

/** It lists every process in one format, whichever of `aux` and `-ef` is asked for. */
export function ps(words: string[], host: Host): string[] {
  const spec = { every: 'eAauxfw', format: 'o=', sort: '=', 'no-headers': '' };
  const unsimulated = '-C -p -U -G -g -t -L -T -H -F -l -j -M --pid --ppid --user --forest';
  const dashed = words.map((word, at) => (at === 0 && /^[a-z]+$/.test(word) ? `-${word}` : word));
  const { operands, options } = parseOptions('ps', dashed, spec, unsimulated);
  if (operands.length > 0) throw unsupported(`ps ${words.join(' ')}`, ['ps aux | grep']);
  const shown = options.format?.split(',').map(psColumn) ?? PS_COLUMNS;
  const processes = processesOf(host).sort((a, b) => a.pid - b.pid);
  if (options.sort) processes.sort(orderBy(options.sort.replace(/^[-+]/, '')));
  if (options.sort && !options.sort.startsWith('-')) processes.reverse();
  const rows = processes.map((each) => shown.map(([, , cell]) => String(cell(each, host)).trim()));
  return columns(
    [...(options['no-headers'] ? [] : [shown.map(([heading]) => heading)]), ...rows],
    2,
  );
}
