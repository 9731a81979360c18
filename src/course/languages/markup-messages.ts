// A component's words. All that stands side by side is one message, so that a translator can reorder it.
import { addNamed, hasWords, nameOf, type Message, type Node } from './message.ts';
import { messagesIn } from './script-messages.ts';

const TEXT_ATTRIBUTES = new Set(
  'aria-label aria-valuetext aria-roledescription title alt placeholder label cause remedy otherwise'.split(
    ' ',
  ),
);
/** Their words belong to the sentence round them. */
const PHRASES = new Set(['a', 'b', 'strong', 'em', 'i', 'button', 'Actor', 'Download']);
const CODE = new Set(['code', 'pre', 'kbd', 'samp']);

const isSimple = ({ type }: Node): boolean => type === 'Text' || type === 'ExpressionTag';
const isWorded = (node: Node): boolean => node.type === 'Text' && hasWords(node.data);
const isBlank = (node: Node): boolean => node.type === 'Text' && !node.data.trim();

function isPhrase(node: Node): boolean {
  const children: Node[] = node.fragment?.nodes ?? [];
  return PHRASES.has(node.name) && children.every(isSimple) && children.some(isWorded);
}

function isUntranslated({ name, attributes, fragment }: Node): boolean {
  const says = (each: Node): boolean => each.name === 'translate' && each.value[0]?.data === 'no';
  return Boolean(fragment) && (CODE.has(name) || attributes?.some(says));
}

function messageOfSentence(nodes: Node[]): Message {
  const [values, tags]: [Message['values'], Message['tags']] = [{}, {}];
  function write(node: Node): string {
    if (node.type === 'Text') return node.data;
    if (!isPhrase(node)) {
      const name = node.type === 'ExpressionTag' ? nameOf(node) : (node.name ?? 'part');
      return `{${addNamed(values, name.replace(/\W/g, ''), node)}}`;
    }
    const children: Node[] = node.fragment.nodes;
    const tag = addNamed(tags, node.name.toLowerCase(), [
      { start: node.start, end: children[0].start },
      { start: children.at(-1)!.end, end: node.end },
    ]);
    return `<${tag}>${children.map(write).join('').trim()}</${tag}>`;
  }
  const id = nodes
    .map(write)
    .join('')
    .replace(/[ \t\r\n]+/g, ' ')
    .replace(/^ | $/g, '');
  // The space at either end stays, as it parts the message from an icon or a field.
  const spaceAt = ({ type, raw }: Node, end: RegExp): number =>
    type === 'Text' ? end.exec(raw)![0].length : 0;
  const [first, last] = [nodes[0], nodes.at(-1)!];
  const start = first.start + spaceAt(first, /^[ \t\r\n]*/);
  return {
    start,
    end: last.end - spaceAt(last, /[ \t\r\n]*$/),
    id,
    syntax: 'markup',
    values,
    tags,
  };
}

function messagesAmong(nodes: Node[]): Message[] {
  const written = nodes.filter(({ type }) => type === 'ExpressionTag');
  const ofExpressions = written.flatMap(({ expression }) => messagesIn(expression));
  if (!nodes.some(isWorded)) return ofExpressions;
  const isInSentence = (node: Node): boolean =>
    (isSimple(node) && !isBlank(node)) || isPhrase(node) || CODE.has(node.name);
  const sentence = nodes.slice(
    nodes.findIndex(isInSentence),
    nodes.findLastIndex(isInSentence) + 1,
  );
  return [messageOfSentence(sentence), ...ofExpressions];
}

/** Those directly in a fragment or an attribute. `ancestors` ends with its parent. */
export function markupMessagesOf(node: Node, ancestors: Node[]): Message[] {
  if (node.type === 'Attribute')
    return TEXT_ATTRIBUTES.has(node.name) ? messagesAmong([node.value].flat()) : [];
  if (node.type !== 'Fragment' || ancestors.some(isUntranslated)) return [];
  const [around, parent] = ancestors.slice(-2);
  const isInSentence = parent && isPhrase(parent) && around.nodes.some(isWorded);
  return messagesAmong(node.nodes).filter(({ syntax }) => !isInSentence || syntax === 'script');
}
