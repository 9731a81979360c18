// kubectl's own dialect of JSONPath, with its templates, after k8s.io/client-go's util/jsonpath.
import { t } from '../../../base/messages.ts';
import { Refusal } from '../shell/refusal.ts';
import { compare } from '../shell/sort.ts';

/** From some values to those that it finds in them. */
export type Path = (value: unknown) => unknown[];

/** A template's loops multiply, so this is what keeps a short one from filling the memory. */
const MAX_STEPS = 200_000;

const NAME = String.raw`(?:[^\s.[\]\\=!<>()]|\\.)+`;
const STEP = new RegExp(
  String.raw`\.\.(?<anywhere>${NAME})|\.(?<field>${NAME})|\[(?:'(?<quoted>[^']*)'|(?<every>\*)|(?<index>-?\d+)` +
    String.raw`|(?<from>-?\d*):(?<to>-?\d*)|\?\((?<filter>[^()]*)\))\]|\.(?=\[|$)`,
  'y',
);
const FILTER = /^\s*(@[^\s=!<>]*)\s*(?:([=!]=|[<>]=?)\s*(\S.*?))?\s*$/;

const isCollection = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const childrenOf = (value: unknown): unknown[] =>
  isCollection(value) ? Object.values(value).filter((child) => child !== undefined) : [];

const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const withDescendants = (value: unknown): unknown[] => [
  value,
  ...childrenOf(value).flatMap(withDescendants),
];

function fieldOf(escaped: string): Path {
  if (escaped === '*') return childrenOf;
  const name = escaped.replace(/\\(.)/g, '$1');
  return (value) => {
    const has = isCollection(value) && !Array.isArray(value) && Object.hasOwn(value, name);
    return has && value[name] !== undefined ? [value[name]] : [];
  };
}

const invalid = (text: string, why: string): Refusal =>
  new Refusal(
    `error: error parsing jsonpath ${text}, ${why}`,
    t('Put the whole of it in single quotes.'),
  );

function filterOf(text: string): Path {
  const [, left, operator, right] = FILTER.exec(text) ?? [];
  if (!left) throw invalid(text, 'invalid filter');
  const path = parsePath(left);
  const wanted = right?.replace(/^(["'])(.*)\1$/, '$2');
  function holds(found: unknown): boolean {
    if (!operator) return true;
    const order =
      typeof found === 'number' ? compare(found, Number(wanted)) : compare(String(found), wanted);
    return operator === '!=' ? order !== 0 : operator.includes('<=>'[order + 1]);
  }
  return (value) => itemsOf(value).filter((item) => path(item).some(holds));
}

function stepOf({
  anywhere,
  field,
  quoted,
  every,
  index,
  from,
  to,
  filter,
}: Partial<Record<string, string>>): Path {
  if (anywhere) return (value) => withDescendants(value).flatMap(fieldOf(anywhere));
  if (field ?? quoted) return fieldOf((field ?? quoted)!);
  if (every) return childrenOf;
  if (index) return (value) => itemsOf(value).slice(Number(index), Number(index) + 1 || undefined);
  if (from !== undefined)
    return (value) => itemsOf(value).slice(Number(from), to ? Number(to) : undefined);
  return filter === undefined ? (value) => [value] : filterOf(filter);
}

function parsePath(text: string): Path {
  const steps: Path[] = [];
  for (let at = /^[$@]/.test(text) ? 1 : 0; at < text.length;) {
    STEP.lastIndex = at;
    const match = STEP.exec(text);
    if (!match) throw invalid(text, `unrecognized character in action: '${text[at]}'`);
    at += match[0].length;
    steps.push(stepOf(match.groups!));
  }
  return (value) => steps.reduce((found, step) => found.flatMap(step), [value]);
}

/** For a column or an order, where the braces and the first dot may be left out. */
export const parseRelaxedPath = (text: string): Path =>
  parsePath(text.replace(/^\{?\.?(.*?)\}?$/s, '.$1'));

export const formatValue = (value: unknown): string =>
  isCollection(value) ? JSON.stringify(value) : String(value);

/** Plain text, a path to print, or a path to loop over. */
type Piece = string | { source: string; path: Path; body?: Piece[] };

function parseTemplate(template: string): Piece[] {
  const open: Piece[][] = [[]];
  for (const [text, action] of template.matchAll(/\{((?:"(?:[^"\\]|\\.)*"|[^}"])*)\}|[^{]+|\{/gs)) {
    if (text === '{') throw invalid(template, 'unclosed action');
    const pieces = open.at(-1)!;
    const [, range, source] = /^(range\s+)?(.*)$/s.exec(action?.trim() ?? '')!;
    if (action === undefined) {
      pieces.push(text);
    } else if (/^(["']).*\1$/s.test(source)) {
      const escapes: Record<string, string> = { n: '\n', t: '\t' };
      pieces.push(source.slice(1, -1).replace(/\\(.)/g, (_, letter) => escapes[letter] ?? letter));
    } else if (source === 'end') {
      if (open.length === 1) throw invalid(template, 'not in range, nothing to end');
      open.pop();
    } else {
      const body = range ? [] : undefined;
      pieces.push({ source, path: parsePath(source), body });
      if (body) open.push(body);
    }
  }
  return open[0];
}

/** `unmatched` are the paths that found nothing in any place where they were tried. */
export function fillTemplate(
  template: string,
  root: unknown,
): { text: string; unmatched: string[] } {
  const hasMatched = new Map<string, boolean>();
  let steps = 0;
  const fill = (pieces: Piece[], value: unknown): string =>
    pieces
      .map((piece) => {
        if (typeof piece === 'string') return piece;
        const { source, path, body } = piece;
        const found = path(value);
        steps += 1 + found.length;
        if (steps > MAX_STEPS) throw new Refusal(t('That template has too much to do.'));
        hasMatched.set(source, hasMatched.get(source) || found.length > 0);
        return body
          ? found.map((item) => fill(body, item)).join('')
          : found.map(formatValue).join(' ');
      })
      .join('');
  const text = fill(parseTemplate(template), root);
  return { text, unmatched: [...hasMatched.keys()].filter((source) => !hasMatched.get(source)) };
}
