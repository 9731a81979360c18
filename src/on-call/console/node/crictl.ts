// The container runtime's own view, which needs no API server.
import { t } from '../../../base/messages.ts';
import { formatAge } from '../../../stages/probes/age.ts';
import { logOf } from '../container-logs.ts';
import { identifierOf } from '../identifiers.ts';
import { columns } from '../layout.ts';
import { sinceMs, type Container } from '../pod-facts.ts';
import { lastLines, parseLineCount, parseOptions } from '../shell/options.ts';
import type { Program } from '../shell/pipeline.ts';
import { entryOf, readOnly, Refusal, unsupported } from '../shell/refusal.ts';
import { containersOn, type Host } from './host.ts';

const ID_LENGTH = 13;
const CHANGING = 'create exec pull rm rmi rmp run runp start stop stopp update'.split(' ');

const idOf = ({ pod, attempt }: Container): string =>
  identifierOf(`${pod.name}/${attempt}`, ID_LENGTH);

const newestFirst = (host: Host): Container[] =>
  containersOn(host).sort((a, b) => b.startedMs - a.startedMs);

function ps(words: string[], host: Host): string[] {
  const unsimulated =
    '-v -p -s -o -l -n --id --pod --image --state --label --output --latest --last';
  const { options } = parseOptions(
    'crictl ps',
    words,
    { all: 'a', quiet: 'q', name: '=' },
    unsimulated,
  );
  const containers = newestFirst(host).filter(
    ({ exit, pod }) => (options.all || !exit) && pod.app.includes(options.name ?? ''),
  );
  if (options.quiet) return containers.map(idOf);
  return columns([
    ['CONTAINER', 'CREATED', 'STATE', 'NAME', 'ATTEMPT', 'POD'],
    ...containers.map((container) => {
      const { pod, startedMs, exit, attempt } = container;
      const age = `${formatAge(host.cluster.timeMs - sinceMs(startedMs))} ago`;
      return [idOf(container), age, exit ? 'Exited' : 'Running', pod.app, attempt, pod.name];
    }),
  ]);
}

/** To save typing, a name stands for its newest container. */
function logs(words: string[], host: Host): string[] {
  const unsimulated = '-f -t --follow --timestamps --since --limit-bytes';
  const { operands, options } = parseOptions(
    'crictl logs',
    words,
    { tail: '=', previous: 'p' },
    unsimulated,
  );
  const [wanted] = operands;
  const advice = t('crictl ps -a lists the containers.');
  if (!wanted) throw new Refusal('FATA[0000] ID cannot be empty', advice);
  const containers = newestFirst(host);
  const named = containers.find((each) => idOf(each).startsWith(wanted) || each.pod.app === wanted);
  const container = options.previous
    ? containers.find(({ pod, attempt }) => pod === named?.pod && attempt === named.attempt - 1)
    : named;
  if (!container) throw new Refusal(`FATA[0000] container "${wanted}" not found`, advice);
  const lines = logOf(container, host.cluster).map(({ message }) => message);
  return options.tail ? lastLines(lines, parseLineCount('crictl', options.tail)) : lines;
}

export const CRICTL_VERBS = { ps, logs };

export const crictl: Program<Host> = ([name = '', ...words], host) => {
  if (CHANGING.includes(name)) throw readOnly(`crictl ${name}`);
  const verb = entryOf(CRICTL_VERBS, name);
  if (!verb) throw unsupported(`crictl ${name}`.trim(), ['crictl ps -a', 'crictl logs']);
  return verb(words, host);
};
