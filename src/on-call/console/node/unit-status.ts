// systemctl status.
import { t } from '../../../base/messages.ts';
import { formatAge } from '../../../stages/probes/age.ts';
import { describeTimeAt, logTimeAt } from '../clock.ts';
import { mibOf } from '../node-facts.ts';
import { lastLines, parseLineCount } from '../shell/options.ts';
import { entryOf, Refusal, tryOneOf, unsupported } from '../shell/refusal.ts';
import { processesOf, type Host, type Process } from './host.ts';
import { asSyslog, unitLogsOf } from './journal.ts';

const LABEL_WIDTH = 9;

const field = (label: string, value: string): string => `${label.padStart(LABEL_WIDTH)}: ${value}`;

function running({ command, pid, memoryMb }: Process, { node, bootedMs, cluster }: Host): string[] {
  const start = node?.logs.node.findLast(({ what }) => what === `${command}-started`);
  const startedMs = start?.timeMs ?? bootedMs;
  const since = `${describeTimeAt(startedMs).slice(0, 3)} ${logTimeAt(startedMs).slice(0, 19)} UTC`;
  return [
    field(
      'Active',
      `active (running) since ${since}; ${formatAge(cluster.timeMs - startedMs)} ago`,
    ),
    field('Main PID', `${pid} (${command})`),
    ...(memoryMb === undefined ? [] : [field('Memory', `${mibOf(memoryMb)}M`)]),
    field('CGroup', `/system.slice/${command}.service`),
  ];
}

export function unitStatus(units: string[], lineCount: string | undefined, host: Host): string[] {
  if (!host.node) throw unsupported(t(`systemctl status on ${host.name}`), ['crictl ps -a']);
  const services = processesOf(host).filter(({ pod }) => !pod);
  const known = [...new Set(['kubelet', ...services.map(({ command }) => command)])];
  if (units.length === 0) throw new Refusal(t('systemctl status: name a unit.'), tryOneOf(known));
  return units.flatMap((unit, at) => {
    const name = unit.replace(/\.service$/, '');
    if (!known.includes(name)) throw unsupported(t(`The unit ${unit}`), known);
    const process = services.find(({ command }) => command === name);
    const log = lastLines(
      entryOf(unitLogsOf(host), name) ?? [],
      parseLineCount('systemctl', lineCount ?? '10'),
    );
    return [
      ...(at > 0 ? [''] : []),
      `● ${name}.service - ${name}`,
      field('Loaded', `loaded (/lib/systemd/system/${name}.service; enabled)`),
      ...(process ? running(process, host) : [field('Active', 'inactive (dead)')]),
      ...(log.length > 0 ? ['', ...log.map((line) => asSyslog(line, host))] : []),
    ];
  });
}
