// journalctl and dmesg.
import { t } from '../../../base/messages.ts';
import { parseDurationMs } from '../../../base/units.ts';
import { apiTimeAt, describeTimeAt, parseTime, syslogTimeAt } from '../clock.ts';
import { inTimeOrder, newerThan } from '../session.ts';
import { lastLines, parseLineCount, parseOptions } from '../shell/options.ts';
import { hint, type Output } from '../shell/output.ts';
import { entryOf, Refusal, unsupported } from '../shell/refusal.ts';
import type { Host } from './host.ts';
import { asSyslog, kernelLog, unitLogsOf, type JournalLine } from './journal.ts';

const OPTIONS = {
  unit: 'u=',
  dmesg: 'k',
  boot: 'b',
  lines: 'n=',
  since: 'S=',
  until: 'U=',
  output: 'o=',
  reverse: 'r',
  follow: 'f',
  // No message has an entry in the catalogue, and there is no pager.
  catalog: 'x',
  'pager-end': 'e',
  full: 'l',
  'no-pager': '',
};
const UNSIMULATED = `-p -g -t -a -q -m -c -D -F -N -M --priority --grep --identifier --all --quiet
  --merge --cursor --utc --no-hostname --no-tail --list-boots --disk-usage --user --system --help`;

/** Reads "07:45", "5 min ago", "-5m", "now" and "today". */
function timeMsOf(text: string, nowMs: number): number {
  if (text === 'now') return nowMs;
  if (text === 'today') return parseTime('00:00');
  const span = /^-(.+)$|^(.+) ago$/.exec(text)?.slice(1).join('');
  const timeMs = span
    ? nowMs -
      parseDurationMs(span.replace(/(h)(?:ou)?rs?|(m)in(?:ute)?s?|(s)ec(?:ond)?s?| /g, '$1$2$3'))
    : parseTime(text);
  if (!Number.isNaN(timeMs)) return timeMs;
  const example = apiTimeAt(nowMs).slice(11, 16);
  throw new Refusal(`Failed to parse timestamp: ${text}`, t(`Try "5 min ago" or ${example}.`));
}

function linesOf(units: string[], isKernel: boolean, host: Host): JournalLine[] {
  if (isKernel) return kernelLog(host);
  const logs = unitLogsOf(host);
  if (units.length === 0) return [...Object.values(logs).flat(), ...kernelLog(host)];
  return units.flatMap((unit) => {
    const lines = entryOf(logs, unit.replace(/\.service$/, ''));
    if (lines) return lines;
    throw unsupported(
      t(`The log of ${unit}`),
      Object.keys(logs).map((known) => `-u ${known}`),
    );
  });
}

export function journalctl(words: string[], host: Host): Output {
  const { operands, options, values } = parseOptions('journalctl', words, OPTIONS, UNSIMULATED);
  const { output = 'short', lines: count = options.follow && '10', since, until } = options;
  if (operands.length > 0) throw unsupported(t(`Matching "${operands[0]}"`), ['journalctl -u']);
  if (output !== 'short' && output !== 'cat') throw unsupported(`-o ${output}`, ['short', 'cat']);

  const { cluster, earlier } = host;
  const fromMs = Math.max(
    since === undefined ? -Infinity : timeMsOf(since, cluster.timeMs),
    options.boot ? host.bootedMs : -Infinity,
  );
  const untilMs = until === undefined ? Infinity : timeMsOf(until, cluster.timeMs);
  const all = inTimeOrder(linesOf(values.unit ?? [], Boolean(options.dmesg), host)).filter(
    ({ timeMs }) => timeMs >= fromMs && timeMs <= untilMs,
  );
  const last = count === undefined ? all : lastLines(all, parseLineCount('journalctl', count));
  const lines = (earlier ? newerThan(earlier, all) : last).map((line) =>
    output === 'cat' ? line.message : asSyslog(line, host),
  );
  if (options.follow) return { lines, keepsRunning: 'appending' };
  if (lines.length === 0) return { lines: ['-- No entries --'] };
  return { lines: options.reverse ? lines.reverse() : lines };
}

export function dmesg(words: string[], host: Host): Output {
  const unsimulated = '-C -c -H -k -l -L -e -t -x -W --human --level --color --reltime --since';
  const { options } = parseOptions('dmesg', words, { ctime: 'T', follow: 'w' }, unsimulated);
  function stampOf(timeMs: number): string {
    if (!options.ctime) return ((timeMs - host.bootedMs) / 1000).toFixed(6).padStart(12);
    const [weekday, , , year] = describeTimeAt(timeMs).split(/,? /);
    return `${weekday} ${syslogTimeAt(timeMs)} ${year}`;
  }
  const kills = kernelLog(host).filter(({ timeMs }) => timeMs >= host.bootedMs);
  return {
    lines: (host.earlier ? newerThan(host.earlier, kills) : kills).map(
      ({ timeMs, message }) => `[${stampOf(timeMs)}] ${message}`,
    ),
    notes: kills.length > 0 ? [] : [hint(t('The kernel logs only OOM kills here, and has none.'))],
    keepsRunning: options.follow ? 'appending' : undefined,
  };
}
