export interface Range {
  start: number;
  end: number;
}

/** A string that a reader sees, where it stands in its file. Its `id` is the string as a translator sees it. */
export interface Message extends Range {
  id: string;
  /** For `plural`, the form for many. `id` is then the form for one, and the range covers both. */
  pluralId?: string;
  /** Tells it from others in the same words. A comment before it gives this. */
  context?: string;
  syntax: 'script' | 'markup';
  /** What comes before it in the same string, and is not to be translated. */
  prefix?: string;
  /** The source behind each `{name}`. Those that `t` fills in are not among them. */
  values: Record<string, Range>;
  /** The source behind each `<name>` and its `</name>`. */
  tags: Record<string, [open: Range, close: Range]>;
}

/** What a catalogue knows a message by. */
export type MessageIds = Pick<Message, 'id' | 'pluralId' | 'context'>;

/** As in gettext, one context and one `id` are one entry. */
export const entryKeyOf = (id: string, context = ''): string => JSON.stringify([context, id]);

/** A node of a script's syntax tree, or of a component's. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- two parsers' trees, with TypeScript in them
export type Node = Range & { type: string } & Record<string, any>;

export const PLACEHOLDER = /\{(\w+)\}|<(\/?)(\w+)>/g;

export const hasWords = (text: string): boolean => /\p{L}/u.test(text.replace(PLACEHOLDER, ''));

/** A word for what an expression holds: `grace` for `labelDuration(settings.grace)`. */
export function nameOf(node: Node): string {
  switch (node.type) {
    case 'Identifier':
      return node.name.replace(/\W/g, '');
    case 'MemberExpression':
      return nameOf(node.computed ? node.object : node.property);
    case 'CallExpression':
      return nameOf(
        node.callee.type === 'MemberExpression' && node.callee.object.name !== 'Math'
          ? node.callee.object
          : (node.arguments[0] ?? node.callee),
      );
    case 'BinaryExpression':
    case 'LogicalExpression':
      return nameOf(node.left.type === 'Literal' ? node.right : node.left);
    default:
      return node.expression ? nameOf(node.expression) : 'value';
  }
}

/** Adds an entry under that name, or with a number after it if the name is taken, and returns its key. */
export function addNamed<Entry>(table: Record<string, Entry>, name: string, entry: Entry): string {
  let key = name;
  for (let next = 2; Object.hasOwn(table, key); next++) key = `${name}${next}`;
  table[key] = entry;
  return key;
}

/** Why a translation cannot stand in for its message, if it cannot. A plural's form may leave out the count. */
export function faultOf(source: string, translation: string, isPlural = false): string | undefined {
  const [wanted, used] = [source, translation].map(
    (text): string[] => text.match(PLACEHOLDER) ?? [],
  );
  const unknown = used.find((each) => !wanted.includes(each));
  if (unknown) return `It has ${unknown}, which the original has not.`;
  const missing = wanted.find((each) => !used.includes(each) && !(isPlural && each === '{count}'));
  if (missing) return `It lacks ${missing}.`;
  const tagsOutOfPairs = (text: string): boolean =>
    /<\/?\w+>/.test(text.replace(/<(\w+)>(?:(?!<\/?\w+>).)*<\/\1>/gs, ''));
  if (tagsOutOfPairs(translation) && !tagsOutOfPairs(source))
    return 'Its tags are not in pairs, one after another.';
  return undefined;
}
