import { readFileSync } from 'node:fs';
import { fullNameOf, PROBES } from '../../src/inspect/manifest/container.ts';
import { readReport } from '../../src/inspect/read.ts';

export const SHOP = readFileSync('tests/fixtures/inspect/shop.yaml', 'utf8');

export const paste = (name) => readFileSync(`tests/fixtures/inspect/pastes/${name}`, 'utf8');

export function read(content, chunkBytes = 65_536) {
  const bytes = Buffer.from(content);
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkBytes) }, (_, index) =>
    bytes.subarray(index * chunkBytes, (index + 1) * chunkBytes),
  );
  return readReport({ chunks, sizeBytes: bytes.length });
}

/** A Pod whose one container has these lines as well. The first of them is line 6. */
export const podWith = (lines) =>
  `kind: Pod\nmetadata: { name: p }\nspec:\n  containers:\n  - name: c\n${lines.replace(/^/gm, '    ')}\n`;

export const containerWith = async (lines) => (await read(podWith(lines))).containers[0];

/** A line for each container: its name, its request and limit, and each probe's handler and numbers. */
export async function summaryOf(content, chunkBytes) {
  const { containers, notes } = await read(content, chunkBytes);
  const lines = containers.map((each) => {
    const probes = PROBES.filter((name) => each[name]).map(
      (name) => ` ${name} ${each.handlers[name]?.kind ?? '-'} ${Object.values(each[name])}`,
    );
    return `${fullNameOf(each)} ${each.cpuRequestMillis}/${each.cpuLimitMillis}${probes.join('')}`;
  });
  return { lines, notes: notes.map((note) => note.replace(/^Line \d+: /, '')).join('\n') };
}

export const indent = (text, by) => text.replace(/^(?=.)/gm, by);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

/** Ways of saving or pasting a file that must not change what is read. */
export const WRAPPINGS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16 from PowerShell': (text) => utf16(text.replaceAll('\n', '\r\n')),
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  'blank lines': (text) => `\n \n${text.replaceAll('\n', '\n\n')}`,
  'no last line end': (text) => text.trimEnd(),
  'trailing spaces': (text) => text.replaceAll('\n', '  \n'),
  comments: (text) => `# from staging\n${text}# end\n`,
  'an indent': (text) => indent(text, '    '),
  'an indent of tabs': (text) => indent(text, '\t'),
  'no-break spaces': (text) => indent(text, '\u00a0\u00a0'),
  'colour codes': (text) =>
    `\x1b]0;me@box: ~\x07\x1b[01;32mme@box\x1b(B\x1b[m:~$ cat x\n${text.replace(/[a-z]{3}/g, '\x1b[01;31m\x1b[K$&\x1b[m\x1b[K')}`,
  'colour codes made visible': (text) => text.replace(/[a-z]{3}/g, '^[[01;31m$&^[[m'),
  'a fence': (text) => `\`\`\`yaml\n${text}\`\`\`\n`,
  'a fence amid prose': (text) => `Output:\n\nWe see this: help!\n~~~\n${text}~~~\nAny ideas?\n`,
  'an indented fence': (text) => `1. Ours is\n${indent(`\`\`\`\n${text}\`\`\`\n`, '   ')}`,
  'a prompt in a fence': (text) => `\`\`\`console\n$ kubectl get x\n${text}\`\`\``,
  'a prompt over an indent': (text) => `$ cat x\n${indent(text, '  ')}`,
  'a continued command': (text) => `$ kubectl get \\\n    -o yaml\n${text}`,
  'a here-document': (text) => `cat <<EOF | kubectl apply -f -\n${text}EOF\n`,
  ...Object.fromEntries(
    [
      '$',
      '%',
      '❯',
      'me@box:~/a$',
      '[root@node-1 ~]#',
      '(env) me@mac a %',
      'PS C:\\a b>',
      'C:\\a>',
      '/ #',
    ].map((prompt) => [
      `the prompt ${prompt}`,
      (text) => `${prompt} kubectl get x\n${text}${prompt} `,
    ]),
  ),
};
