// Which of a script's strings are words for a reader. docs/languages.md lists these rules.
import { addNamed, hasWords, nameOf, type Message, type Node } from './message.ts';

const TEXT_KEYS = new Set(
  `title titles caption label labels key help summary zeroMeans story placement
  text question reason hints instead says marks quantity source
  cause signs affects confirmedBy fix falseFix otherwise effect`.split(/\s+/),
);
/** Under any other key, a list is one of names. */
const LIST_KEYS = ['titles', 'labels', 'hints', 'marks'];
/** The place of the argument that is text. */
const TEXT_ARGUMENTS = new Map(
  Object.entries({
    log: 1,
    assumed: 1,
    countsAtMost: 2,
    happensBy: 2,
    InputError: 0,
    lookUp: 0,
    unknownName: 0,
  }),
);

function messageOfString(node: Node): Message {
  const values: Message['values'] = {};
  const id =
    node.type === 'Literal'
      ? node.value
      : node.quasis
          .map(({ value }: Node, index: number) => {
            const expression = node.expressions[index];
            if (!expression) return value.cooked;
            return `${value.cooked}{${addNamed(values, nameOf(expression), expression)}}`;
          })
          .join('');
  return { start: node.start, end: node.end, id, syntax: 'script', values, tags: {} };
}

/** The strings that an expression can come to. */
export function messagesIn(node?: Node): Message[] {
  switch (node?.type) {
    case 'Literal':
    case 'TemplateLiteral': {
      const message = messageOfString(node);
      return typeof message.id === 'string' && hasWords(message.id) ? [message] : [];
    }
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(messagesIn);
    case 'LogicalExpression':
      return [node.left, node.right].flatMap(messagesIn);
    case 'BinaryExpression':
      return node.operator === '+' ? [node.left, node.right].flatMap(messagesIn) : [];
    case 'ArrowFunctionExpression':
      return messagesIn(node.body);
    case 'ParenthesizedExpression':
    case 'TSAsExpression':
      return messagesIn(node.expression);
    default:
      return [];
  }
}

const keyOf = ({ key, computed }: Node): string => (computed ? '' : (key?.name ?? key?.value));

function messagesOfProperty(property: Node, siblings: string[]): Message[] {
  const { value } = property;
  const key = keyOf(property);
  const has = (...keys: string[]): boolean => keys.some((each) => siblings.includes(each));
  // A claim quotes its lesson's source, and Kubernetes has reasons of its own.
  if (key === 'says' && has('between', 'figure')) return [];
  if (key === 'reason' && !has('text', 'rule')) return [];
  if (key === 'load' && has('story')) return messagesIn(value);
  if (!TEXT_KEYS.has(key)) return [];
  const entries: Node[] = value.properties ?? [];
  if (key === 'key') return entries.flatMap((entry) => messagesIn(entry.value));
  if (key === 'signs') return entries.flatMap((sign) => [sign.key, sign.value].flatMap(messagesIn));
  if (!LIST_KEYS.includes(key)) return messagesIn(value);
  const messages: Message[] = (value.elements ?? []).flatMap(messagesIn);
  if (key !== 'marks') return messages;
  return messages.map((message) => {
    const [, prefix, id] = /^(\S*\s*)(.*)$/s.exec(message.id)!;
    return { ...message, prefix, id };
  });
}

const calleeOf = ({ callee }: Node): string | undefined => callee?.name ?? callee?.property?.name;

/** Those that are marked by a call of `t` or `plural`. */
export function markedMessagesOf(node: Node): Message[] {
  if (node.type !== 'CallExpression') return [];
  if (node.callee.name === 't') return messagesIn(node.arguments[0]);
  if (node.callee.name !== 'plural') return [];
  const [one, many] = node.arguments.slice(0, 2).flatMap(messagesIn);
  return many ? [{ ...one, end: many.end, pluralId: many.id }] : [];
}

/** Those that are known by where they stand, and so need no mark. */
export function placedMessagesOf(node: Node): Message[] {
  if (node.type === 'ObjectExpression') {
    const properties: Node[] = node.properties.filter(({ type }: Node) => type === 'Property');
    return properties.flatMap((each) => messagesOfProperty(each, properties.map(keyOf)));
  }
  const place = TEXT_ARGUMENTS.get(calleeOf(node) ?? '');
  return place === undefined ? [] : messagesIn(node.arguments[place]);
}
