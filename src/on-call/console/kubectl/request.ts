// What every kubectl verb is given, and how it picks the objects that it is about.
import { t } from '../../../base/messages.ts';
import type { Snapshot } from '../../../cluster/monitoring/snapshot.ts';
import type { Cell } from '../layout.ts';
import type { Parsed } from '../shell/options.ts';
import { entryOf, Refusal, tryOneOf, unsupported } from '../shell/refusal.ts';

export const OPTIONS = {
  'all-namespaces': 'A',
  namespace: 'n=',
  output: 'o=',
  'sort-by': '=',
  'field-selector': '=',
  'no-headers': '',
  tail: '=',
  previous: 'p',
  follow: 'f',
  container: 'c=',
};

/** The operands are those after the verb. */
export interface Request extends Parsed<keyof typeof OPTIONS> {
  cluster: Snapshot;
}

/** An object as `kubectl get` has it. */
export interface Listing {
  name: string;
  namespace?: string;
  /** By heading. */
  cells: Record<string, Cell>;
  wideCells: Record<string, Cell>;
  /** By JSONPath. */
  paths: Record<string, Cell>;
}

export type Kind = 'nodes' | 'pods' | 'events';

const KINDS: Record<string, Kind> = {
  ...{ nodes: 'nodes', node: 'nodes', no: 'nodes' },
  ...{ pods: 'pods', pod: 'pods', po: 'pods' },
  ...{ events: 'events', event: 'events', ev: 'events' },
};

/** Reads `pod a b` or `pod/a`. */
export function subjectOf<Known extends Kind>(
  [first, ...names]: string[],
  known: Known[],
): { kind: Known; names: string[] } {
  if (!first) {
    const hint = tryOneOf(known);
    throw new Refusal('error: You must specify the type of resource.', hint);
  }
  const [word, ...slashed] = first.split('/');
  const kind = known.find((kind) => kind === entryOf(KINDS, word.toLowerCase()));
  if (!kind) throw unsupported(t(`The resource type "${word}"`), known);
  return { kind, names: [...slashed, ...names] };
}

export function notFound(kind: string, name: string, hint: string): Refusal {
  return new Refusal(`Error from server (NotFound): ${kind} "${name}" not found`, hint);
}

export const isInScope = ({ options }: Request, namespace: string): boolean =>
  Boolean(options['all-namespaces']) || namespace === (options.namespace ?? 'default');

export function nothingFound({ options }: Request, kind: Kind): string[] {
  if (kind === 'nodes' || options['all-namespaces']) return ['No resources found'];
  return [`No resources found in ${options.namespace ?? 'default'} namespace.`];
}
