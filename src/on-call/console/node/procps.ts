// top, uptime and free. They leave out what is not simulated, such as load averages and caches.
import { t } from '../../../base/messages.ts';
import { countOf } from '../../../base/units.ts';
import { clockAt } from '../clock.ts';
import { bootedMs, busyCores, kibOf, mibOf, usedMb } from '../node-facts.ts';
import { parseOptions } from '../shell/options.ts';
import { unsupported } from '../shell/refusal.ts';
import { processesOf, type Host } from './host.ts';

const rightAligned = (cells: (string | number)[], widths: number[]): string =>
  cells.map((cell, at) => String(cell).padStart(widths[at])).join(' ');

const percent = (share: number): string => (100 * share).toFixed(1).padStart(4);

function timeUp({ node, cluster }: Host): string {
  const minutes = Math.floor((cluster.timeMs - bootedMs(node)) / 60_000);
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  const clock = `${String(hours).padStart(2)}:${String(minutes % 60).padStart(2, '0')}`;
  const rest = hours > 0 ? clock : `${minutes % 60} min`;
  return `${clockAt(cluster.timeMs)} up ${days > 0 ? `${countOf(days, 'day')}, ` : ''}${rest},  1 user`;
}

/** Total, used and free. */
function memoryMbOf({ node, cluster }: Host): number[] {
  const used = Math.min(usedMb(node), cluster.memoryMb);
  return [cluster.memoryMb, used, cluster.memoryMb - used];
}

export function uptime(words: string[], host: Host): string[] {
  parseOptions('uptime', words, {});
  return [` ${timeUp(host)}`];
}

export function free(words: string[], host: Host): string[] {
  const { options } = parseOptions('free', words, { mebi: 'm', human: 'h' });
  const human = (mb: number): string =>
    mibOf(mb) < 1024 ? `${mibOf(mb)}M` : `${(mibOf(mb) / 1024).toFixed(1)}G`;
  const amounts = memoryMbOf(host).map<string | number>(
    options.human ? human : options.mebi ? mibOf : kibOf,
  );
  const widths = [4, 14, 11, 11];
  return [
    rightAligned(['', 'total', 'used', 'free'], widths),
    rightAligned(['Mem:', ...amounts], widths),
  ];
}

export function top(words: string[], host: Host): string[] {
  // It always prints once, so `-bn1` is accepted and changes nothing.
  const { options } = parseOptions('top', words, { batch: 'b', iterations: 'n=', order: 'o=' });
  if ((options.order ?? '%CPU') !== '%CPU') throw unsupported(t('That order'), ['top -o %CPU']);
  const { node, cluster } = host;
  const busyShare = Math.min(1, busyCores(node) / cluster.cores);
  const [total, used, unused] = memoryMbOf(host).map(mibOf);
  const row = (command: string, ...cells: (string | number)[]): string =>
    `${rightAligned(cells, [5, 5, 4])} ${command}`;
  const rows = processesOf(host)
    .sort((a, b) => b.cores - a.cores)
    .map(({ pid, command, cores, memoryMb }) => {
      const memory = memoryMb === undefined ? '-' : percent(memoryMb / cluster.memoryMb);
      return row(command, pid, percent(cores), memory);
    });
  return [
    `top - ${timeUp(host)}`,
    `%Cpu(s): ${percent(busyShare)} us, ${percent(1 - busyShare)} id`,
    `MiB Mem : ${total} total, ${unused} free, ${used} used`,
    '',
    row('COMMAND', 'PID', '%CPU', '%MEM'),
    ...rows,
  ];
}
