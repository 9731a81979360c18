// systemctl and systemd-cgls.
import { t } from '../../../base/messages.ts';
import type { QosClass } from '../../../cluster/nodes/resources.ts';
import { identifiers } from '../identifiers.ts';
import { columns } from '../layout.ts';
import { parseOptions } from '../shell/options.ts';
import { readOnly, unsupported } from '../shell/refusal.ts';
import { processesOf, SERVICES, type Host } from './host.ts';
import { unitStatus } from './unit-status.ts';

const CHANGING = `start stop restart reload kill enable disable mask reboot poweroff
  daemon-reload daemon-reexec reset-failed`.split(/\s+/);

const LEGEND = [
  '',
  'LOAD   = Reflects whether the unit definition was properly loaded.',
  'ACTIVE = The high-level unit activation state, i.e. generalization of SUB.',
  'SUB    = The low-level unit activation state, values depend on unit type.',
  '',
];

const uuidOf = (digits: string): string =>
  digits.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

function leakedScopes({ node }: Host): string[] {
  const nextId = identifiers(`scopes/${node?.index}`);
  return Array.from({ length: node?.leakedScopes ?? 0 }, () => `run-r${nextId()}.scope`).sort();
}

const UNITS_OF_TYPE: Record<string, (host: Host) => string[][]> = {
  scope: (host) => [
    ['init.scope', 'System and Service Manager'],
    ...leakedScopes(host).map((scope) => [
      scope,
      'Kubernetes transient mount for /var/lib/kubelet/…',
    ]),
    ['session-1.scope', 'Session 1 of user admin'],
  ],
  service: (host) =>
    processesOf(host)
      .filter(({ pod }) => !pod)
      .map(({ command }) => [`${command}.service`, command])
      .sort(),
};

/** Of a shell pattern's wildcards it knows only `*`. */
function matches(name: string, pattern: string): boolean {
  const [first, ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return name === first;
  let end = name.startsWith(first) ? first.length : Infinity;
  for (const part of rest)
    end = name.includes(part, end) ? name.indexOf(part, end) + part.length : Infinity;
  return name.endsWith(last) && end <= name.length - last.length;
}

const OPTIONS = { type: 't=', all: 'a', full: 'l', lines: 'n=', 'no-legend': '', 'no-pager': '' };
const UNSIMULATED = `-p -o -q -r -H -M --failed --state --property --value --output --quiet --plain
  --recursive --reverse --user --system --host --machine --help --version`;

export function systemctl(words: string[], host: Host): string[] {
  const change = words.find((word) => CHANGING.includes(word));
  if (change) throw readOnly(`systemctl ${change}`);
  const { operands, options } = parseOptions('systemctl', words, OPTIONS, UNSIMULATED);
  const types = Object.keys(UNITS_OF_TYPE).filter((type) => type === (options.type ?? type));
  const [verb = 'list-units', ...patterns] = operands;
  if (verb === 'status') return unitStatus(patterns, options.lines, host);
  if (types.length === 0 || verb !== 'list-units') {
    const choices = ['systemctl status kubelet', 'systemctl list-units --type=scope'];
    throw unsupported(`systemctl ${words.join(' ')}`, choices);
  }
  const units = types
    .flatMap((type) => UNITS_OF_TYPE[type](host))
    .filter(([name]) => patterns.length === 0 || patterns.some((each) => matches(name, each)))
    .map(([name, description]) => [name, 'loaded', 'active', 'running', description]);
  if (options['no-legend']) return columns(units, 1);
  return [
    ...columns([['UNIT', 'LOAD', 'ACTIVE', 'SUB', 'DESCRIPTION'], ...units], 1),
    ...LEGEND,
    `${units.length} loaded units listed.${options.all ? '' : ' Pass --all to see loaded but inactive units, too.'}`,
    "To show all installed unit files use 'systemctl list-unit-files'.",
  ];
}

/** Each child is its own lines, with its name first. */
function tree(name: string, children: string[][]): string[] {
  const branches = children.flatMap((lines, child) => {
    const [first, later] = child < children.length - 1 ? ['├─', '│ '] : ['└─', '  '];
    return lines.map((line, at) => (at === 0 ? first : later) + line);
  });
  return [name, ...branches];
}

export function cgls(words: string[], host: Host): string[] {
  const { operands } = parseOptions(
    'systemd-cgls',
    words,
    { all: 'a', 'no-pager': '' },
    '-l -k -u -M --full --unit --machine',
  );
  if (operands.length > 0) throw unsupported(t('Listing one cgroup'), ['systemd-cgls | grep']);
  const processes = processesOf(host);
  const tasksOf = (name: string): string[][] =>
    processes
      .filter(({ command, pod }) => (pod ?? command) === name)
      .map(({ pid, command }) => [`${pid} ${command}`]);
  const podsOfClass = (qos: QosClass): string[][] =>
    host.pods
      .filter((pod) => pod.qos === qos)
      .map(({ name }) => tree(`pod${uuidOf(identifiers(name)())}`, tasksOf(name)));
  const services = SERVICES.filter((name) => tasksOf(name).length > 0);
  return [
    'Control group /:',
    ...tree('-.slice', [
      tree('init.scope', [['1 /sbin/init']]),
      tree('kubepods', [
        tree('besteffort', podsOfClass('BestEffort')),
        tree('burstable', podsOfClass('Burstable')),
        ...podsOfClass('Guaranteed'),
      ]),
      tree('system.slice', [
        ...services.map((name) => tree(`${name}.service`, tasksOf(name))),
        ...leakedScopes(host).map((scope) => [scope]),
      ]),
    ]),
  ];
}
