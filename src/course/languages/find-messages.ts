import { relative } from 'node:path';
import { parse } from 'svelte/compiler';
import { normalizePath, parseSync } from 'vite';
import { walk } from 'zimmerframe';
import { PACKAGE_ROOT } from '../../cli/paths.ts';
import { markupMessagesOf } from './markup-messages.ts';
import type { Message, Node } from './message.ts';
import { markedMessagesOf, placedMessagesOf } from './script-messages.ts';

/** These speak to authors, or print what the real tools print. Only what they mark with `t` is for readers. */
const ONLY_MARKED = /^src\/(cli|course|authoring|engine|site\/prerender|on-call\/console)\//;

const CONTEXT = /\/\* context: (.+?) \*\/\s*/g;

export interface Found {
  messages: Message[];
  /** Each call of `t` that has no values to fill in, and so is not needed once it is translated. */
  bareCalls: Node[];
}

export function findMessages(file: string, code: string): Found {
  const tree = file.endsWith('.svelte')
    ? parse(code, { modern: true })
    : parseSync(file, code).program;
  const isOnlyMarked = ONLY_MARKED.test(normalizePath(relative(PACKAGE_ROOT, file)));
  const found: Found = { messages: [], bareCalls: [] };
  walk(tree as Node, null, {
    _(node, { next, path }) {
      const marked = markedMessagesOf(node);
      found.messages.push(...marked);
      if (marked.length > 0 && node.arguments.length === 1) found.bareCalls.push(node);
      if (!isOnlyMarked)
        found.messages.push(...placedMessagesOf(node), ...markupMessagesOf(node, path));
      next();
    },
  });
  const contexts = new Map(
    Array.from(code.matchAll(CONTEXT), ({ 0: comment, 1: text, index }) => [
      index + comment.length,
      text,
    ]),
  );
  for (const message of found.messages) message.context = contexts.get(message.start);
  return found;
}
