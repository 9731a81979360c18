import type { Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import { HELP } from '../help.ts';
import { API_ADDRESS } from '../node-facts.ts';
import { parseOptions } from '../shell/options.ts';
import { didYouMean, entryOf, readOnly, Refusal, tryOneOf, unsupported } from '../shell/refusal.ts';
import { describeNode } from './describe-node.ts';
import { describePod } from './describe-pod.ts';
import { get } from './get.ts';
import { logs } from './logs.ts';
import { selectNodes } from './nodes.ts';
import { selectPods } from './pods.ts';
import { nothingFound, OPTIONS, subjectOf, type Request } from './request.ts';
import { top } from './top.ts';

const CHANGING = `annotate apply autoscale cordon cp create debug delete drain edit exec expose
  label patch replace rollout run scale set taint uncordon`.split(/\s+/);
const OTHER_READING = 'api-resources auth cluster-info config diff explain version'.split(' ');

function describe(request: Request): string[] {
  const { cluster } = request;
  const { kind, names } = subjectOf(request.operands, ['nodes', 'pods']);
  const descriptions =
    kind === 'nodes'
      ? selectNodes(cluster, names).map((node) => describeNode(node, cluster))
      : selectPods(request, names).map((pod) => describePod(pod, cluster));
  if (descriptions.length === 0) return nothingFound(request, kind);
  return descriptions.flatMap((lines, at) => (at > 0 ? ['', '', ...lines] : lines));
}

export const VERBS = { get, describe, top, logs };

export function kubectl(words: string[], cluster: Snapshot): string[] {
  // Before the flags are read, as these verbs have flags of their own.
  const name = words.find(
    (word, at) => !/^-/.test(word) && !/^(-n|--namespace)$/.test(words[at - 1]),
  );
  if (!name || name === 'help' || words.includes('--help')) return HELP;
  if (CHANGING.includes(name)) throw readOnly(`kubectl ${name}`);
  const known = Object.keys(VERBS);
  if (OTHER_READING.includes(name)) throw unsupported(`kubectl ${name}`, known);
  const verb = entryOf(VERBS, name);
  if (!verb) {
    const hint = didYouMean(name, known) ?? tryOneOf(known);
    throw new Refusal(`error: unknown command "${name}" for "kubectl"`, hint);
  }

  const parsed = parseOptions('error', words.toSpliced(words.indexOf(name), 1), OPTIONS);
  if (cluster.isApiDown) {
    throw new Refusal(
      `The connection to the server ${API_ADDRESS} was refused - did you specify the right host or port?`,
    );
  }
  return verb({ ...parsed, cluster });
}
