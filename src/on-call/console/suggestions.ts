// Commands without typing them: a list to tap, and tab completion.
import { t } from '../../base/messages.ts';
import { podNameOf } from '../../cluster/pods/pod-names.ts';
import type { Snapshot } from '../../cluster/monitoring/snapshot.ts';
import { VERBS } from './kubectl/kubectl.ts';
import { SERVICE_LOGS } from './kubectl/logs.ts';
import { allPods } from './kubectl/pods.ts';
import { nodeName } from './node-facts.ts';
import { UNITS } from './node/journal.ts';
import { NODE_PROGRAMS } from './node/ssh.ts';
import { FILTERS } from './shell/filters.ts';

export interface Suggestion {
  group: string;
  label: string;
  command: string;
}

const HEARTBEAT_COLUMNS =
  'custom-columns=NAME:.metadata.name,HEARTBEAT:.status.conditions[-1].lastHeartbeatTime';

export const ON_A_NODE = t('On a node');

/** The same list whatever is wrong, so that it gives nothing away. */
export function suggestions(cluster: Snapshot, node: number): Suggestion[] {
  const chosen = cluster.nodes.find(({ index }) => index === node) ?? cluster.nodes.at(0);
  const name = nodeName(chosen?.index ?? node);
  const groups = {
    [t('Cluster')]: {
      [t('Nodes')]: 'kubectl get nodes',
      [t('Nodes’ CPU')]: 'kubectl top nodes --sort-by=cpu',
      [t('Heartbeats')]: `kubectl get nodes -o ${HEARTBEAT_COLUMNS}`,
      [t('System pods')]: 'kubectl get pods -n kube-system -o wide',
      [t('Events')]: 'kubectl get events -A --sort-by=.lastTimestamp | tail -20',
    },
    [t('Logs')]: {
      [t('Orders')]: 'kubectl logs deploy/orders | tail -12',
      [t('Database')]: 'kubectl logs orders-db-0 | tail -8',
      [t('API server')]: 'kubectl logs -n kube-system kube-apiserver | tail -12',
    },
    [ON_A_NODE]: {
      top: `ssh ${name} top`,
      [t('Describe')]: `kubectl describe node ${name}`,
      'calico-node': `kubectl describe pod -n kube-system ${chosen ? podNameOf(chosen) : ''}`,
      [t('kubelet log')]: `ssh ${name} journalctl -u kubelet | tail -12`,
      [t('protokube log')]: `ssh ${name} journalctl -u protokube | tail -12`,
      [t('metadata log')]: `ssh ${name} journalctl -u metadata | tail -16`,
      [t('Scopes')]: `ssh ${name} systemctl list-units --type=scope | tail -6`,
    },
  };
  return Object.entries(groups).flatMap(([group, commands]) =>
    Object.entries(commands).map(([label, command]) => ({ group, label, command })),
  );
}

/** What may come next, by the first pattern that matches the words so far. */
function nextWords(before: string, cluster: Snapshot): string[] {
  const nodes = cluster.nodes.map(({ index }) => nodeName(index));
  const pods = allPods(cluster);
  const calicoPods = cluster.nodes.map(podNameOf).sort();
  const rules: [RegExp, string[]][] = [
    [/^$/, ['kubectl', 'ssh', 'help']],
    [/\|$/, Object.keys(FILTERS)],
    [/\|/, []],
    [/^ssh$/, nodes],
    [/^ssh \S+$/, Object.keys(NODE_PROGRAMS)],
    [/ journalctl$/, ['-u']],
    [/ journalctl.* -u$/, Object.keys(UNITS)],
    [/ systemctl$/, ['list-units']],
    [/ list-units$/, ['--type=scope']],
    [/^kubectl$/, Object.keys(VERBS)],
    [/^kubectl.* (-n|--namespace)$/, ['default', 'kube-system']],
    [/^kubectl get .* -o$/, ['wide', 'name', HEARTBEAT_COLUMNS]],
    [/^kubectl get$/, ['nodes', 'pods', 'events']],
    [/^kubectl describe$/, ['node', 'pod']],
    [/^kubectl top$/, ['nodes', 'pods']],
    [/^kubectl logs$/, [...SERVICE_LOGS, ...calicoPods]],
    [/^kubectl \w+ (no|nodes?)$/, nodes],
    [/^kubectl \w+ (po|pods?)$/, pods.map(({ name }) => name)],
  ];
  const plain = before
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^k\b/, 'kubectl')
    .replace(/ (-A|(-n|--namespace) \S+)(?= |$)/g, '');
  return rules.find(([pattern]) => pattern.test(plain))?.[1] ?? [];
}

/** Whole command lines: what was typed, with its last word finished in each possible way. */
export function complete(typed: string, cluster: Snapshot): string[] {
  const partial = typed.split(/[\s|]/).at(-1)!;
  const before = typed.slice(0, typed.length - partial.length);
  return nextWords(before, cluster)
    .filter((word) => word.startsWith(partial))
    .map((word) => before + word);
}
