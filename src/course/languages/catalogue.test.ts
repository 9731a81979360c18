import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readCatalogue, translatorOf } from './catalogue.ts';
import { updateCatalogue } from './update-catalogue.ts';

const folder = mkdtempSync(join(tmpdir(), 'stampede-po-'));
afterAll(() => rmSync(folder, { recursive: true }));

const file = join(folder, 'words.po');
const NODES = { id: '{count} node', pluralId: '{count} nodes' };
const POLISH = `msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

# Checked with a colleague.
msgid "Play"
msgstr "Odtwórz"

#, fuzzy
msgid "Pause"
msgstr "Pauza"

msgctxt "a noun"
msgid "Play"
msgstr "Sztuka"

msgid "{a} of {b}"
msgstr "{a} z"

msgid "{count} node"
msgid_plural "{count} nodes"
msgstr[0] "węzeł"
msgstr[1] "{count} węzły"
msgstr[2] "{count} węzłów"
`;

function translatorFor(bytes) {
  writeFileSync(file, bytes);
  return translatorOf('pl', [readCatalogue(file, 'pl')]);
}

test.each([
  ['as gettext writes it', POLISH],
  ['with a byte-order mark and CRLF', `\uFEFF${POLISH.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\uFEFF${POLISH}`, 'utf16le')],
])('a file %s gives each category its form', (_, bytes) => {
  const translate = translatorFor(bytes);
  expect(translate({ id: 'Play' })).toBe('Odtwórz');
  expect(translate({ id: 'Play', context: 'a noun' })).toBe('Sztuka');
  expect(translate(NODES)).toEqual({
    one: 'węzeł',
    few: '{count} węzły',
    many: '{count} węzłów',
    other: '{count} węzłów',
  });
});

test.each(['Pause', '{a} of {b}', 'Reset', 'constructor'])('%s falls back to English', (id) => {
  expect(translatorFor(POLISH)({ id })).toBeUndefined();
});

test.each([
  ['a broken quote', POLISH.replace('"Odtwórz"', 'Odtwórz"')],
  ['code for a rule', POLISH.replace('plural=(n==1', 'plural=(process.exit()')],
  ['another encoding', Buffer.from(POLISH, 'latin1')],
])('a file with %s is refused by name', (_, bytes) => {
  expect(() => translatorFor(bytes)).toThrow(/words\.po /);
});

test('an update loses no translation and no comment, even of a message that has gone', () => {
  writeFileSync(file, POLISH);
  const [play, reset] = ['Play', 'Reset'].map((id) => ({ id, files: ['a.ts'] }));
  expect(updateCatalogue(file, 'pl', [reset])).toBe(1);
  expect(readFileSync(file, 'utf8')).toContain('#~ msgstr "Odtwórz"');
  expect(updateCatalogue(file, 'pl', [play, { ...NODES, files: ['b.ts'] }])).toBe(0);
  const updated = readFileSync(file, 'utf8');
  expect(updated).toContain('# Checked with a colleague.\n#: a.ts\nmsgid "Play"\nmsgstr "Odtwórz"');
  expect(translatorFor(updated)(NODES).few).toBe('{count} węzły');
});
