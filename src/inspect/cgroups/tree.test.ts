import { expect, test } from 'vitest';
import { paste, read } from '../../../tests/support/files.ts';

const TREE = paste('systemd-cgls.txt');
const ASCII = { '├─': '|-', '└─': '`-', '│': '|', '…': '...' };

test.each([
  ['in ASCII', TREE.replace(/├─|└─|│|…/g, (glyph) => ASCII[glyph])],
  ['with no root, as before systemd 227', TREE.replace('-.slice\n', '')],
  ['with no heading', TREE.replace('Control group /:\n', '')],
  ['under a newer heading', TREE.replace('Control group', 'CGroup')],
  ['of one controller', TREE.replace('Control group', 'Controller memory; control group')],
  ['of the mount', TREE.replace('Control group /:\n-.slice', 'Directory /sys/fs/cgroup:')],
  ['with padded process ids', TREE.replace(/─(?=\d)/g, '─  ')],
  [
    'with ids and attributes',
    TREE.replace(/^(.*)[├└]─\S+\.(slice|service)/gm, '$& (#4021)\n$1│ → user.invocation_id: 5f'),
  ],
  ['from a pager', `${TREE}lines 1-31/31 (END)\n`],
  ['twice', TREE + TREE],
])('systemd-cgls counts the same %s', async (_, text) => {
  expect(await read(text)).toEqual(await read(TREE));
});

test('one name under two parents is two cgroups, and a number may be a name', async () => {
  const tree =
    'CGroup /:\n├─a.slice\n│ └─x.scope\n└─b.slice\n  ├─x.scope\n  └─7\n    └─7 sleep 1\n';
  expect((await read(tree)).byKind).toMatchObject({ slice: 3, service: 2, other: 1 });
});

test('names that are cut short, and lines left out, are noted', async () => {
  const { notes } = await read(`${TREE.replace('41176.scope', '>')}[...]\n`);
  expect(notes.join('\n')).toMatch(/Line 15: Names are cut short.*Line 30: Lines were left out/s);
});

test('a stray line is refused', async () => {
  await expect(read(`${TREE}hello\n`)).rejects.toThrow(/^Line 30: "hello" is not a line of/);
});
