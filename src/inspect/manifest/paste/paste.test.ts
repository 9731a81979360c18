import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { indent, paste, read, SHOP, summaryOf } from '../../../../tests/support/files.ts';

const SHORTENED = paste('elisions.yaml');
const WHOLE = SHORTENED.replace(/^.*\.\.\..*\n/gm, '');
const CART = 'cart 100/250 liveness httpGet 20,15,2,1,4';
const noted = (...lines) => ({ lines, notes: expect.stringMatching(/^Lines were left out.*$/) });
const cut = (text, from, to) =>
  `${text.slice(0, text.indexOf(from))}...\n${text.slice(text.indexOf(to))}`;

describe('an elision', () => {
  test.each(
    `...|....|..|. . .|…|[...]|[…]|[ ... ]|(...)|<...>|{...}|<snip>|[snip]|(snipped)|-- snip --|--8<--|# ...|#...|# snip|// ...|<output omitted>|[truncated]|... more here ...|... # the rest|# ... other fields`.split(
      '|',
    ),
  )('spelt %s is noted, on any line and at any indent', async (mark) => {
    const lines = WHOLE.trimEnd().split('\n');
    for (const at of lines.keys()) {
      for (const spaces of ['', '   ', ' '.repeat(8), ' '.repeat(20)]) {
        const text = lines.toSpliced(at, 0, spaces + mark).join('\n');
        expect(await summaryOf(text), text).toEqual(noted(`Deployment/shop-cart/${CART}`));
      }
    }
  });

  test.each([
    'env: [...]',
    'env: ...',
    'env: <snip>',
    'startupProbe: {...}',
    'env:\n        - ...',
  ])('in %j is noted', async (line) => {
    const text = WHOLE.replace('resources:', `${line}\n        resources:`);
    expect(await summaryOf(text)).toEqual(noted(`Deployment/shop-cart/${CART}`));
  });

  test.each([
    ['the keys above the containers', cut(WHOLE, 'spec:', '      containers:'), CART],
    ['the template', cut(WHOLE, '  template:', '      containers:'), CART],
    ['the line that says containers', cut(WHOLE, 'spec:', '      - name: cart'), CART],
    ['the image', cut(WHOLE, '        image', '        resources'), CART],
    [
      'the name',
      cut(WHOLE, '      - name', '        resources'),
      CART.replace('cart', '(no name)'),
    ],
    [
      'the start of the item',
      WHOLE.replace('- name: cart', '- ...'),
      CART.replace('cart', '(no name)'),
    ],
    ['other containers', `${WHOLE}      - ...\n      - ...\n`, CART],
    [
      'parents whose other keys follow',
      `${cut(WHOLE, 'spec:', '      containers:')}      volumes: []\n  replicas: 2\n`,
      CART,
    ],
  ])('may stand for %s', async (_, text, line) => {
    expect(await summaryOf(text)).toEqual(noted(`Deployment/shop-cart/${line}`));
  });

  test('may stand for all but the kind and a probe', async () => {
    expect(await summaryOf(cut(WHOLE, 'metadata', '        liveness'))).toEqual(
      noted('Deployment/(no name)/(no name) null/null liveness httpGet 20,15,2,1,4'),
    );
  });

  test('that takes the keys above a value leaves it unread, and says so', async () => {
    const { containers, notes } = await read(cut(WHOLE, '        resources', '          requests'));
    expect(containers).toMatchObject([{ cpuRequestMillis: null, line: 9 }]);
    expect(notes[1]).toMatch(/^Line 13: The keys above this cpu are missing/);
  });

  test('leaves the lines of mistakes as they were', async () => {
    const text = cut(WHOLE, 'spec:', '      containers:').replace('250m', 'lots');
    await expect(read(text)).rejects.toThrow(/^Line 13: cpu is "lots"/);
  });

  test.each([
    ['a line', '...\n"resources"'],
    ['an item', '...,\n"resources"'],
    ['a value', '"env": [...], "ports": ..., "resources"'],
    ['a key', '"...": "...", "resources"'],
  ])('in JSON may be %s', async (_, text) => {
    const json = JSON.stringify(parse(WHOLE), null, 2).replace('"resources"', text);
    expect(await summaryOf(json)).toEqual(noted(`Deployment/shop-cart/${CART}`));
  });

  test.each([
    ['an end marker before a separator', SHOP.replaceAll('---', '...\n# next\n---')],
    ['an end marker before the next object', SHOP.replaceAll('---', '...')],
    ['an end marker at the end', `${SHOP}...\n`],
    ['an indented file’s end marker', indent(SHOP.replaceAll('---', '...\n---'), '  ')],
    ['dots in a script', `kind: ConfigMap\ndata:\n  a: |\n    ...\n    [...]\n---\n${SHOP}`],
    [
      'dots in arguments',
      SHOP.replace('image: shop/migrate:4', `$&\n          args: [./..., .., "..."]`),
    ],
  ])('is not seen in %s', async (_, text) => {
    expect(await summaryOf(text)).toEqual(await summaryOf(SHOP));
  });
});

describe('Helm’s output', () => {
  const DRY_RUN = paste('helm-dry-run.txt');
  const [, hooks, manifest] = DRY_RUN.split(/^(?:HOOKS|MANIFEST|NOTES):\n/m);
  const VALUES = paste('helm-values.yaml');
  const DEBUG = 'install.go:214: [debug] Original chart version: ""\n';
  const release = {
    name: 'shop',
    info: {},
    config: parse(VALUES),
    manifest,
    hooks: [{ manifest: hooks }],
  };

  test.each([
    [
      'with --debug',
      DEBUG +
        DRY_RUN.replace(
          'HOOKS:',
          `USER-SUPPLIED VALUES:\n{}\n\nCOMPUTED VALUES:\n${VALUES}\nHOOKS:`,
        ),
    ],
    ['of an upgrade', `Release "shop" has been upgraded. Happy Helming!\n${DRY_RUN}`],
    ['with a manifest in its notes', `${DRY_RUN}\`\`\`\n$ cat <<EOF\n---\n${SHOP}EOF\n\`\`\`\n`],
    ['with no notes', DRY_RUN.slice(0, DRY_RUN.indexOf('NOTES:'))],
    ['with no header', DRY_RUN.slice(DRY_RUN.indexOf('---')).replace('MANIFEST:\n', '')],
    ['of helm template --debug', DEBUG + hooks + manifest],
    [
      'with a key named NOTES',
      DRY_RUN.replace('MANIFEST:\n', '$&kind: ConfigMap\ndata:\n  NOTES:\n'),
    ],
    ['as JSON', JSON.stringify(release)],
    ['as YAML', stringify(release)],
  ])('reads the same %s', async (_, text) => {
    expect(await summaryOf(text)).toEqual(await summaryOf(DRY_RUN));
  });

  test('is not seen in prose with its headings', async () => {
    expect(await summaryOf(`NOTES:\n\`\`\`\n# Source: a\n${SHOP}\`\`\`\n`)).toEqual(
      await summaryOf(SHOP),
    );
  });

  test('of two releases is read whole', async () => {
    expect((await read(DRY_RUN + DRY_RUN)).containers).toHaveLength(4);
  });
});
