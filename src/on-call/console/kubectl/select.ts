// How a verb picks the objects that it is about.
import { greatest } from 'd3';
import { t } from '../../../base/messages.ts';
import type { PodFacts, Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import { nodeRange } from '../node-facts.ts';
import { isReady } from '../pod-facts.ts';
import type { Output } from '../shell/output.ts';
import { didYouMean, Refusal, tryOneOf } from '../shell/refusal.ts';
import { compare } from '../shell/sort.ts';
import type { Request } from './request.ts';
import { NODES } from './resources/nodes.ts';
import { PODS } from './resources/pods.ts';
import { pluralOf, type Resource, type ResourceType } from './resources/resource.ts';
import { typesNamed } from './resources/types.ts';
import { applySelectors } from './selectors.ts';

/** With no names, it is all of that type. */
export interface Subject<Facts = unknown> {
  type: ResourceType<Facts>;
  names: string[];
}

/** Reads `pods`, `pods,svc`, `pod a b` or `pod/a svc/b`. */
export function subjectsOf(operands: string[], choices: string[]): Subject[] {
  const [first, ...names] = operands;
  if (!first) throw new Refusal('error: You must specify the type of resource.', tryOneOf(choices));
  if (!operands.some((operand) => operand.includes('/')))
    return typesNamed(first).map((type) => ({ type, names }));
  const subjects = new Map<ResourceType, string[]>();
  for (const operand of operands) {
    const [, word, name] = /^([^/,]+)\/([^/]+)$/.exec(operand) ?? [];
    if (!name) {
      throw new Refusal(
        'error: arguments in resource/name form must have a single resource and name',
      );
    }
    for (const type of typesNamed(word)) subjects.set(type, [...(subjects.get(type) ?? []), name]);
  }
  return Array.from(subjects, ([type, names]) => ({ type, names }));
}

/** By namespace and name, but for nodes, which stay in the order of their numbers. */
export function resourcesOf<Facts>(
  type: ResourceType<Facts>,
  cluster: Snapshot,
): Resource<Facts>[] {
  const resources = type
    .list(cluster)
    .map((facts) => ({ type, facts, object: type.objectOf(facts, cluster) }));
  if (type.kind === NODES.kind) return resources;
  return resources.sort(
    ({ object: { metadata: a } }, { object: { metadata: b } }) =>
      compare(a.namespace, b.namespace) || compare(a.name, b.name),
  );
}

const nameOf = ({ object }: Resource): string => object.metadata.name;

function isInScope({ options }: Request, { type, object }: Resource): boolean {
  if (type.isClusterWide || options['all-namespaces']) return true;
  return object.metadata.namespace === (options.namespace ?? 'default');
}

function adviceFor(type: ResourceType, name: string, all: Resource[], cluster: Snapshot): string {
  if (type.kind === NODES.kind) {
    return name.startsWith('control-plane') ? t(`Try ssh ${name} top`) : nodeRange(cluster);
  }
  return didYouMean(name, all.map(nameOf)) ?? t(`kubectl get ${type.names[0]} -A lists them.`);
}

/** To save typing, a name needs no `-n`. For `describe`, a name that nothing has is a prefix. */
export function select<Facts>(
  request: Request,
  { type, names }: Subject<Facts>,
  { takesPrefix = false } = {},
): Resource<Facts>[] {
  const { cluster, options } = request;
  const all = resourcesOf(type, cluster);
  if (names.length === 0)
    return applySelectors(type, all, options).filter((each) => isInScope(request, each));
  if (options.selector || options['field-selector']) {
    throw new Refusal('error: name cannot be provided when a selector is specified');
  }
  return names.flatMap((name) => {
    const exact = all.filter((each) => nameOf(each) === name);
    const found =
      exact.length === 0 && takesPrefix
        ? all.filter((each) => nameOf(each).startsWith(name))
        : exact;
    const inScope = found.filter((each) => isInScope(request, each));
    if (inScope.length > 0) return inScope;
    if (found.length > 0 && !options.namespace) return found;
    throw new Refusal(
      `Error from server (NotFound): ${pluralOf(type)} "${name}" not found`,
      found.length > 0
        ? t(`It is in the namespace ${found[0].object.metadata.namespace!}.`)
        : adviceFor(type, name, all, cluster),
    );
  });
}

export function nothingFound({ options }: Request, types: ResourceType[]): Output {
  const isEverywhere = options['all-namespaces'] || types.every((type) => type.isClusterWide);
  const where = isEverywhere ? '' : ` in ${options.namespace ?? 'default'} namespace.`;
  return { lines: [], notes: [`No resources found${where}`] };
}

/** For `POD` or `TYPE/NAME`. Of several pods kubectl takes a ready one, and the one that has run longest. */
export function selectPod(request: Request, target: string): { pod: PodFacts; notes: string[] } {
  const [subject] = subjectsOf([target.includes('/') ? target : `pod/${target}`], []);
  const [{ type, facts }] = select(request, subject);
  if (type.kind === PODS.kind) return { pod: facts as PodFacts, notes: [] };
  const { pods } = facts as { pods?: PodFacts[] };
  if (!pods)
    throw new Refusal(
      `error: cannot get the pods of ${target}: selector for ${type.kind} not implemented`,
    );
  const rankOf = (pod: PodFacts): number =>
    Number(pod.state !== 'waiting') + Number(isReady(pod, request.cluster));
  const pod = greatest(pods, (a, b) => rankOf(a) - rankOf(b) || b.startedMs - a.startedMs);
  if (!pod) throw new Refusal('error: timed out waiting for the condition', t('It has no pods.'));
  return {
    pod,
    notes: pods.length > 1 ? [`Found ${pods.length} pods, using pod/${pod.name}`] : [],
  };
}
