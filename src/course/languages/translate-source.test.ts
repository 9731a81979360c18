import fc from 'fast-check';
import { compile } from 'svelte/compiler';
// eslint-disable-next-line svelte/no-svelte-internal -- a compiled component imports it
import * as server from 'svelte/internal/server';
import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import { plural, t } from '../../base/messages.ts';
import { findMessages } from './find-messages.ts';
import { faultOf } from './message.ts';
import { translateSource } from './translate-source.ts';

const idsIn = (file, code) => findMessages(file, code).messages.map(({ id }) => id);
const translated = (file, code, words) =>
  translateSource(code, findMessages(file, code), ({ id }) => words[id]);

function valueOf(code, words, values = {}) {
  const scope = { t, plural, ...values };
  const source = translated('a.ts', `(${code})`, words);
  return new Function(...Object.keys(scope), `return ${source}`)(...Object.values(scope));
}

function htmlOf(code, words) {
  const { js } = compile(translated('A.svelte', code, words), { generate: 'server', name: 'A' });
  const body = js.code.replace(/^import .*$/gm, '').replace('export default', 'return');
  return render(new Function('$', body)(server)).body.replace(/<!--.*?-->/g, '');
}

test('a figure’s words are found with no mark, and its names are not', () => {
  const code = `({
    title: 'A blip', scenario: 'retry-storm', at: ['20s:outage=5s'], marks: ['16m first alert'],
    labels: ['Before', 'After'], verdict: { measure: 'goodput', says: 'in time' },
    options: [{ text: 'Never', reason: 'Too many.' }], event: { type: 'Normal', reason: 'Pulled' },
    claims: [{ says: 'about 16 seconds', figure: 'main' }], fix: ['reboot'],
  })`;
  expect(idsIn('figures.ts', code).sort()).toEqual(
    ['A blip', 'After', 'Before', 'Never', 'Too many.', 'first alert', 'in time'].sort(),
  );
  expect(valueOf(code, { 'first alert': 'erster Alarm' }).marks).toEqual(['16m erster Alarm']);
});

test('a translation may reorder values, which may be messages themselves', () => {
  const code = 't(`${node.name} is ${isUp ? t("up") : t("down")} after ${round(waitMs)}`)';
  const words = { '{name} is {value} after {waitMs}': '{waitMs}: {value}, {name}', up: 'oben' };
  const values = { node: { name: 'n1' }, isUp: true, waitMs: 2.4, round: Math.round };
  expect(valueOf(code, words, values)).toBe('2: oben, n1');
  expect(valueOf(code, {}, values)).toBe('n1 is up after 2');
});

test('a comment gives a string its context', () => {
  const { messages } = findMessages('a.ts', "[t('Run'), { label: /* context: a noun */ 'Run' }]");
  expect(messages.map(({ context }) => context)).toEqual([undefined, 'a noun']);
});

test('a plural takes the form of its category', () => {
  const words = { '{count} node': { one: 'ein Knoten', other: '{count} Knoten' } };
  const code = `[1, 5000].map((count) => plural('{count} node', '{count} nodes', { count }))`;
  expect(valueOf(code, words)).toEqual(['ein Knoten', '5,000 Knoten']);
});

test('a sentence with a link is one message, and code in it stays as it is', () => {
  const code = `<p title="Node {1 + 1}"><i></i> Open <a href="/x">the sandbox</a>
    with <code>run it</code>.</p><p translate="no">Restart Count</p>`;
  const words = {
    'Node {value}': '{value}. "Knoten"',
    'Open <a>the sandbox</a> with {code}.': 'Mit {code} <a>den Sandkasten</a> öffnen.',
  };
  expect(idsIn('A.svelte', code)).toEqual(Object.keys(words));
  expect(htmlOf(code, words)).toBe(
    '<p title="2. &quot;Knoten&quot;"><i></i> Mit <code>run it</code> <a href="/x">den Sandkasten</a> öffnen.</p><p translate="no">Restart Count</p>',
  );
});

test('whatever a translation holds is text', () => {
  const piece = fc.constantFrom(
    ...'`$\\\'"{}<>&;a',
    '${b}',
    '</script>',
    '{@html b}',
    '&lt;',
    '\n',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const text = `a${pieces.join('')}a`;
      expect(valueOf("t('Play')", { Play: text })).toBe(text);
      expect(valueOf('t(`Play ${n}`)', { 'Play {n}': `${text}{n}` }, { n: 1 })).toBe(`${text}1`);
      const line = text.replaceAll('\n', '');
      expect(htmlOf('<p>Play</p>', { Play: line })).toBe(
        `<p>${line.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</p>`,
      );
    }),
    { numRuns: 60 },
  );
});

test.each([
  ['{a} of {b}', '{b} の {a}', undefined],
  ['{a} of {b}', '{a}', 'It lacks {b}.'],
  ['{a} of {b}', '{a} {b} {c}', 'It has {c}, which the original has not.'],
  ['<a>Go</a> now', '</a>Los<a>', 'Its tags are not in pairs, one after another.'],
])('%s as %s has the fault %s', (source, translation, fault) => {
  expect(faultOf(source, translation)).toBe(fault);
});
