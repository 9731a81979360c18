import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { dumpOf } from '../../tests/support/dumps.ts';
import { paste, read, SHOP, WRAPPINGS } from '../../tests/support/files.ts';
import { InputError } from '../base/errors.ts';

const DUMP = dumpOf({ scopes: 2, metrics: 2 });
const LISTING = '/sys/fs/cgroup\n/sys/fs/cgroup/memory/system.slice/run-r1.scope\n';
const PIECES = [
  ...'\n\t\r "\'{}[]:,-?#&*!|>%\\\x1b',
  '---\n',
  '```\n',
  '<<: ',
  '&a ',
  '*a',
  '!!binary ',
  '!!set ',
  '{{',
  '$ ',
  'null',
  '\n...\n',
  '\x1b[1m',
];

/** An answer, or a refusal that is fit to print. Anything else is a crash. */
async function outcomeOf(content, chunkBytes) {
  const outcome = await read(content, chunkBytes).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return { notes: [error.message] };
  });
  for (const text of outcome.notes) expect(text).toMatch(/^\P{Cc}{10,600}$/u);
  return outcome;
}

const edit = fc.tuple(fc.nat(), fc.nat(12), fc.oneof(fc.constantFrom(...PIECES), fc.string()));
const mangled = (text) =>
  fc.array(edit, { maxLength: 5 }).map((edits) =>
    edits.reduce((all, [place, cut, piece]) => {
      const at = place % (all.length + 1);
      return all.slice(0, at) + piece + all.slice(at + cut);
    }, text),
  );

const KEYS = `kind items spec template metadata name containers initContainers resources limits cpu
  livenessProbe exec periodSeconds __proto__ constructor <<`.split(/\s+/);
const anyValue = fc.anything({
  key: fc.constantFrom(...KEYS),
  values: [fc.constantFrom('Pod', 'List', 'Job', null, 1, '1m', -1, true)],
});
const oddPod = fc.dictionary(fc.constantFrom(...KEYS), anyValue).map((more) => ({
  kind: 'Pod',
  spec: { containers: [{ name: 'c', ...more }] },
}));

test.each([
  ['bytes', fc.uint8Array({ maxLength: 200 })],
  [
    'punctuation',
    fc
      .array(fc.constantFrom(...PIECES, 'kind: ', 'a'), { size: 'medium' })
      .map((all) => all.join('')),
  ],
  ['objects of any shape', fc.oneof(anyValue, oddPod).map((value) => stringify(value))],
  ['a mangled manifest', mangled(SHOP)],
  ['a mangled dump', mangled(DUMP)],
  ['a mangled listing', mangled(LISTING)],
  ...readdirSync('tests/fixtures/inspect/pastes').map((name) => [
    `a mangled ${name}`,
    mangled(paste(name)),
  ]),
])('%s: read or refused, and alike however it is chunked', async (_, contents) => {
  await fc.assert(
    fc.asyncProperty(contents, fc.integer({ min: 1, max: 99 }), async (content, chunkBytes) => {
      expect(await outcomeOf(content, chunkBytes)).toEqual(await outcomeOf(content));
    }),
    { numRuns: 300 },
  );
});

test.each(['UTF-16 from PowerShell', 'big-endian UTF-16', 'a byte-order mark'])(
  '%s is read when it arrives a byte at a time',
  async (name) => {
    expect(await read(WRAPPINGS[name](SHOP), 1)).toEqual(await read(SHOP));
  },
);

test('UTF-16 with no byte-order mark is refused, with the cause', async () => {
  await expect(read(Buffer.from(SHOP, 'utf16le'))).rejects.toThrow('no byte-order mark');
});

// Any step that took square time would not finish on these.
test.each([
  ['spaces', (n) => `kind: Pod\na:${' '.repeat(n)}b${' '.repeat(n)}\n`],
  ['blank lines', (n) => `${'\n'.repeat(n)}hello`],
  ['an indent', (n) => `${' '.repeat(n)}\nhello`],
  [
    'keys',
    (n) => `kind: Pod\n${Array.from({ length: n / 20 }, (_, key) => `k${key}: 1`).join('\n')}`,
  ],
  ['elisions', (n) => `kind: Pod\na:\n${'...\n    b: 1\n'.repeat(n / 40)}`],
  ['end markers', (n) => `${SHOP}${'...\n'.repeat(n / 20)}`],
  ['unfinished escape codes', (n) => `kind: Pod\n# ${'\x1b]0'.repeat(n / 3)}`],
  ['described containers', (n) => `Containers:\n${'  a:\n    Image: b\n'.repeat(n / 40)}`],
  ['lines of a command', (n) => `Liveness: exec [a\n${'b  c\n'.repeat(n / 10)}`],
  ['spaces in a description', (n) => `Containers:\n  a:${' '.repeat(n)}b\u2028c\n`],
  ['spaces in a tree', (n) => `-.slice\n${`└─1${' '.repeat(80_000)}…\n`.repeat(n / 80_000)}`],
  [
    'components',
    (n) => Array.from({ length: n / 60 }, (_, key) => `k${key}:\n  resources: {}`).join('\n'),
  ],
  [
    'pods in one object',
    (n) =>
      `kind: Widget\n${Array.from({ length: n / 100 }, (_, key) => `k${key}:\n  containers:\n  - image: a`).join('\n')}`,
  ],
  ['digits', (n) => SHOP.replace('50m', `${'1'.repeat(n)}x`)],
  ['escapes', (n) => `${DUMP}${`a_b{c="${'\\\\'.repeat(40_000)}"} 1\n`.repeat(n / 80_000)}`],
  ['padded values', (n) => `${DUMP}${`a_b${' '.repeat(80_000)}1\n`.repeat(n / 80_000)}`],
])('a great many %s do not hang it', async (_, textOf) => {
  expect(await outcomeOf(textOf(2e6))).toHaveProperty('notes');
});
