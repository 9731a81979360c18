import { t } from '../../../base/messages.ts';
import { columns, type Cell } from '../layout.ts';
import { compare } from '../shell/filters.ts';
import { entryOf, Refusal, unsupported } from '../shell/refusal.ts';
import { listEvents } from './events.ts';
import { listNode, selectNodes } from './nodes.ts';
import { listPod, selectPods } from './pods.ts';
import { isInScope, notFound, nothingFound, subjectOf } from './request.ts';
import type { Kind, Listing, Request } from './request.ts';

const CUSTOM = 'custom-columns=';

function listingsOf(request: Request, kind: Kind, names: string[]): Listing[] {
  const { cluster } = request;
  if (kind === 'nodes') return selectNodes(cluster, names).map((node) => listNode(node, cluster));
  if (kind === 'pods') return selectPods(request, names).map((pod) => listPod(pod, cluster));
  if (names.length > 0) throw notFound('events', names[0], 'kubectl describe shows its events.');
  return listEvents(cluster).filter(({ namespace }) => isInScope(request, namespace!));
}

function valueAt({ paths }: Listing, typed: string): Cell {
  // kubectl lets the braces and the first dot be left out. Ready is a node's last condition.
  const path = typed
    .replace(/^\{?\.?(.*?)\}?$/s, '.$1')
    .replace(/\[\?\(@\.type=="?Ready"?\)\]/, '[-1]');
  const value = entryOf(paths, path);
  if (value === undefined) throw unsupported(t(`The path ${path}`), Object.keys(paths));
  return value;
}

function isSelected(listing: Listing, selector: string): boolean {
  return selector.split(',').every((term) => {
    const [, path, operator, value] = /^(.+?)(!=|==?)(.*)$/.exec(term) ?? [];
    if (!path) throw new Refusal(`error: invalid selector: '${selector}'`);
    return (String(valueAt(listing, path)) === value) === (operator !== '!=');
  });
}

function customTable(listings: Listing[], spec: string): Cell[][] {
  const specs = spec.split(',').map((column) => {
    const [, heading, path] = /^([^:]*):(.+)$/.exec(column) ?? [];
    if (path) return { heading, path };
    throw new Refusal(
      `error: unexpected custom-columns spec: ${column}, expected <header>:<json-path-expr>`,
    );
  });
  return [
    specs.map(({ heading }) => heading),
    ...listings.map((listing) => specs.map(({ path }) => valueAt(listing, path))),
  ];
}

function tableOf(listings: Listing[], { output, ...options }: Request['options']): Cell[][] {
  if (output?.startsWith(CUSTOM)) return customTable(listings, output.slice(CUSTOM.length));
  if (output !== undefined && output !== 'wide') {
    throw unsupported(t(`The output format "${output}"`), ['wide', 'name', `${CUSTOM}…`]);
  }
  const rows = listings.map(({ namespace, cells, wideCells }) => ({
    ...(options['all-namespaces'] && namespace ? { NAMESPACE: namespace } : {}),
    ...cells,
    ...(output ? wideCells : {}),
  }));
  return [Object.keys(rows[0]), ...rows.map((row) => Object.values(row))];
}

export function get(request: Request): string[] {
  const { options } = request;
  const { 'field-selector': selector, 'sort-by': sortPath } = options;
  const { kind, names } = subjectOf(request.operands, ['nodes', 'pods', 'events']);
  const listings = listingsOf(request, kind, names).filter(
    (listing) => !selector || isSelected(listing, selector),
  );
  if (listings.length === 0) return nothingFound(request, kind);
  if (sortPath) listings.sort((a, b) => compare(valueAt(a, sortPath), valueAt(b, sortPath)));
  if (options.output === 'name') return listings.map(({ name }) => `${kind.slice(0, -1)}/${name}`);
  return columns(tableOf(listings, options).slice(options['no-headers'] ? 1 : 0));
}
