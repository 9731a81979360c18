// The formats of `kubectl get -o`.
import { groups } from 'd3';
import { stringify } from 'yaml';
import { formatCount, t } from '../../../base/messages.ts';
import { columns, type Cell } from '../layout.ts';
import { hint, type Output } from '../shell/output.ts';
import { entryOf, Refusal, tryOneOf, unsupported } from '../shell/refusal.ts';
import { fillTemplate, formatValue, parseRelaxedPath } from './jsonpath.ts';
import type { Request } from './request.ts';
import { formatLabels, fullNameOf, NONE, type Resource } from './resources/resource.ts';

/** More would hold up the page for over a second. */
const MAX_OBJECTS_AS_YAML = 1000;
const REAL_FORMATS =
  'custom-columns,custom-columns-file,go-template,go-template-file,json,jsonpath,jsonpath-as-json,jsonpath-file,name,template,templatefile,wide,yaml';

export interface Printing {
  request: Request;
  resources: Resource[];
  /** For a watch that has begun: the ones to print. The rest only keep the columns in line. */
  changed?: Resource[];
  /** It was asked for by name, and so comes in no list. */
  isSingle: boolean;
  /** Several types were asked for. */
  showsKinds: boolean;
}

/** `argument` is what follows the `=`. */
type Printer = (printing: Printing, argument?: string) => Output;

const noSuchField = (path: string): string =>
  hint(t(`Nothing here has ${path}. -o yaml shows the fields that are simulated.`));

function tabulate(
  { request, changed }: Printing,
  resources: Resource[],
  headings: Cell[],
  rows: Cell[][],
): string[] {
  if (request.options['no-headers'] && !changed) return columns(rows);
  const [heading, ...lines] = columns([headings, ...rows]);
  if (!changed) return [heading, ...lines];
  const isChanged = new Set(changed);
  return lines.filter((_, at) => isChanged.has(resources[at]));
}

function table(printing: Printing, isWide: boolean): Output {
  const { options, cluster } = printing.request;
  function cellsOf(resource: Resource): Record<string, Cell> {
    const { cells, wideCells } = resource.type.rowOf(resource.facts, cluster);
    const { namespace, labels } = resource.object.metadata;
    return {
      ...(options['all-namespaces'] && namespace && { NAMESPACE: namespace }),
      ...cells,
      ...(printing.showsKinds && cells.NAME && { NAME: fullNameOf(resource) }),
      ...(isWide && wideCells),
      ...(options['show-labels'] && { LABELS: formatLabels(labels) }),
    };
  }
  const lines = groups(printing.resources, ({ type }) => type).flatMap(([, resources], at) => {
    const rows = resources.map(cellsOf);
    const gap = at > 0 && !options['no-headers'] ? [''] : [];
    return [
      ...gap,
      ...tabulate(printing, resources, Object.keys(rows[0]), rows.map(Object.values)),
    ];
  });
  return { lines };
}

const customColumns: Printer = (printing, spec) => {
  if (!spec)
    throw new Refusal('error: custom-columns format specified but no custom columns given');
  const documents = printing.resources.map(documentOf);
  const found = spec.split(',').map((column) => {
    const [, heading, source] = /^([^:]*):(.+)$/.exec(column) ?? [];
    if (source) return { heading, source, values: documents.map(parseRelaxedPath(source)) };
    throw new Refusal(
      `error: unexpected custom-columns spec: ${column}, expected <header>:<json-path-expr>`,
    );
  });
  const rows = documents.map((_, at) =>
    found.map(({ values }) => values[at].map(formatValue).join(',') || NONE),
  );
  return {
    lines: tabulate(
      printing,
      printing.resources,
      found.map(({ heading }) => heading),
      rows,
    ),
    notes: found
      .filter(({ values }) => values.length > 0 && values.flat().length === 0)
      .map(({ source }) => noSuchField(source)),
  };
};

const documentOf = ({ type: { apiVersion, kind }, object }: Resource): object => ({
  apiVersion,
  kind,
  ...object,
});

/** A watch prints its objects one by one. */
function documentsOf({ request, resources, changed, isSingle }: Printing): object[] {
  const items = (changed ?? resources).map(documentOf);
  return isSingle || request.options.watch ? items : [{ apiVersion: 'v1', items, kind: 'List' }];
}

const linesOf = (text: string): string[] => (text ? text.replace(/\n$/, '').split('\n') : []);

const yaml: Printer = (printing) => {
  if ((printing.changed ?? printing.resources).length > MAX_OBJECTS_AS_YAML) {
    const message = t(
      `At most ${formatCount(MAX_OBJECTS_AS_YAML)} objects are printed as YAML here.`,
    );
    throw new Refusal(message, tryOneOf(['-l', '-o json']));
  }
  // Version 1.1, as Go's library has it, quotes "True" and timestamps.
  const style = {
    version: '1.1',
    indentSeq: false,
    sortMapEntries: true,
    aliasDuplicateObjects: false,
    lineWidth: 0,
  } as const;
  const start = printing.request.options.watch ? '---\n' : '';
  return {
    lines: documentsOf(printing).flatMap((document) => linesOf(start + stringify(document, style))),
  };
};

const jsonpath: Printer = (printing, template) => {
  if (!template) throw new Refusal('error: template format specified but no template given');
  const filled = documentsOf(printing).map((document) => fillTemplate(template, document));
  return {
    lines: filled.flatMap(({ text }) => linesOf(text)),
    notes: printing.resources.length > 0 ? filled[0]?.unmatched.map(noSuchField) : [],
  };
};

export const PRINTERS: Record<string, Printer> = {
  wide: (printing) => table(printing, true),
  name: ({ resources, changed }) => ({ lines: (changed ?? resources).map(fullNameOf) }),
  yaml,
  json: (printing) => ({
    lines: documentsOf(printing).flatMap((document) => linesOf(JSON.stringify(document, null, 4))),
  }),
  jsonpath,
  'custom-columns': customColumns,
};

export function print(printing: Printing): Output {
  const { output } = printing.request.options;
  if (!output) return table(printing, false);
  const [, format, argument] = /^([^=]*)(?:=(.*))?$/s.exec(output)!;
  const printer = entryOf(PRINTERS, format);
  if (printer) return printer(printing, argument);
  if (REAL_FORMATS.split(',').includes(format)) {
    throw unsupported(t(`The output format "${format}"`), Object.keys(PRINTERS));
  }
  throw new Refusal(
    `error: unable to match a printer suitable for the output format "${output}", allowed formats are: ${REAL_FORMATS}`,
  );
}
