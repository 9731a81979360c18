import { expect, test } from 'vitest';
import { findUnescapedCharacters } from './unescaped-characters.ts';

const HEAD = `---\ntitle: Under <5 ms\n---\n<script>\n  import { Figure } from 'stampede/view';\n  const limit = 5;\n</script>\n`;

test.each([
  ['It takes <5 ms.', 'Line 8 has a stray < in "<5 ms."'],
  ['Run it on <node>.', 'stray < in "<node>."'],
  ['It tries {n} times.', 'stray { in "{n} times."'],
  ['\nup{job="api"}', 'Line 9 has a stray {'],
])('%j is found', (prose, problem) => {
  expect(findUnescapedCharacters(HEAD + prose)).toEqual([expect.stringContaining(problem)]);
});

test.each([
  '<Figure id="a" /> and <b>bold</b>,<br> with 1 < 2.',
  'It takes `<5 ms` and `{n}`.\n```\nup{job="api"} < 1\n```',
  'The limit is {limit}. {#if limit}So.{/if}',
])('%j is fine', (prose) => {
  expect(findUnescapedCharacters(HEAD + prose)).toEqual([]);
});
