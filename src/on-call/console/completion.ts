// What Tab does.
import type { Snapshot } from '../../cluster/monitoring/snapshot.ts';
import { WORKSTATION } from './answer.ts';
import { hasLog } from './container-logs.ts';
import { DESCRIBERS } from './kubectl/describe/describe.ts';
import { CGROUP_FILES } from './kubectl/exec.ts';
import { VERBS } from './kubectl/kubectl.ts';
import { PRINTERS } from './kubectl/print.ts';
import { DUMP_REQUESTS } from './kubectl/raw.ts';
import { NAMESPACES } from './kubectl/resources/namespaces.ts';
import { findType, pluralsOf, TYPES } from './kubectl/resources/types.ts';
import { ROLLED_OUT_TYPES, ROLLOUT_VERBS } from './kubectl/rollout.ts';
import { resourcesOf } from './kubectl/select.ts';
import { CRICTL_VERBS } from './node/crictl.ts';
import { machinesOf, SERVICES } from './node/host.ts';
import { NODE_PROGRAMS } from './node/ssh.ts';
import { FILTERS } from './shell/filters.ts';

function namesOf(word: string, cluster: Snapshot): string[] {
  const type = findType(word);
  return type ? resourcesOf(type, cluster).map(({ object }) => object.metadata.name) : [];
}

const slashed = (word: string, cluster: Snapshot): string[] =>
  namesOf(word, cluster).map((name) => `${word}/${name}`);

/** What may come next, by the first pattern that matches the words so far. */
const RULES: [RegExp, (cluster: Snapshot, captured: string) => string[]][] = [
  [/^$/, () => Object.keys(WORKSTATION.programs).filter((name) => name !== 'k')],
  [/\|$/, () => Object.keys(FILTERS)],
  [/\|/, () => []],
  [/^ssh$/, (cluster) => machinesOf(cluster).map(({ name }) => name)],
  [/^ssh \S+$/, () => Object.keys(NODE_PROGRAMS)],
  [/ journalctl$/, () => ['-u']],
  [/ control-plane\S* journalctl.* -\w*u$/, () => ['kube-apiserver']],
  [/ journalctl.* -\w*u$/, () => ['kubelet', 'protokube', 'metadata']],
  [/ systemctl$/, () => ['list-units', 'status']],
  [/ systemctl status$/, () => SERVICES],
  [/ list-units$/, () => ['--type=scope']],
  [/ crictl$/, () => Object.keys(CRICTL_VERBS)],
  [/^kubectl$/, () => Object.keys(VERBS)],
  [/^kubectl.* (-n|--namespace)$/, NAMESPACES.list],
  [/^kubectl.* -l$/, ({ workloads }) => workloads.map(({ name }) => `app=${name}`)],
  [/^kubectl get .* -o$/, () => Object.keys(PRINTERS)],
  [/^kubectl get --raw$/, () => [DUMP_REQUESTS]],
  [/^kubectl get$/, () => [...pluralsOf(TYPES), 'all']],
  [/^kubectl describe$/, () => Object.keys(DESCRIBERS)],
  [/^kubectl top$/, () => ['nodes', 'pods']],
  [/^kubectl rollout$/, () => Object.keys(ROLLOUT_VERBS)],
  [
    /^kubectl rollout \w+$/,
    (cluster) => ROLLED_OUT_TYPES.flatMap(({ names }) => slashed(names[1], cluster)),
  ],
  [
    /^kubectl logs$/,
    (cluster) => [
      ...slashed('deploy', cluster),
      ...cluster.pods
        .filter(hasLog)
        .map(({ name }) => name)
        .sort(),
    ],
  ],
  [/^kubectl exec$/, (cluster) => [...slashed('deploy', cluster), ...namesOf('pods', cluster)]],
  [/^kubectl exec \S+$/, () => ['--']],
  [/^kubectl exec .* --$/, () => ['cat']],
  [/^kubectl exec .* cat$/, () => Object.keys(CGROUP_FILES)],
  [/^kubectl (?:\w+|rollout \w+) (\w+)$/, (cluster, word) => namesOf(word, cluster)],
];

function nextWords(before: string, partial: string, cluster: Snapshot): string[] {
  const plain = before
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^watch\b ?/, '')
    .replace(/^k\b/, 'kubectl')
    .replace(/ (sudo|-A|-it|(-n|--namespace) \S+)(?= |$)/g, '');
  const [, type] = /^(\w+)\//.exec(partial) ?? [];
  if (type && plain.startsWith('kubectl ')) return slashed(type, cluster);
  const [pattern, words] = RULES.find(([pattern]) => pattern.test(plain)) ?? [];
  return words?.(cluster, pattern!.exec(plain)![1]) ?? [];
}

/** The line, with as much added as all the `choices` for its last word have in common. */
export function complete(typed: string, cluster: Snapshot): { line: string; choices: string[] } {
  const partial = typed.split(/[\s|]/).at(-1)!;
  const before = typed.slice(0, typed.length - partial.length);
  const choices = nextWords(before, partial, cluster).filter((word) => word.startsWith(partial));
  let common = choices[0] ?? partial;
  while (!choices.every((word) => word.startsWith(common))) common = common.slice(0, -1);
  return { line: before + common + (choices.length === 1 ? ' ' : ''), choices };
}
