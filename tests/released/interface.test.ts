// What decks, scripts and lessons were written against. More may be added, and nothing taken away.
// tests/browser/embeds.spec.ts holds the messages, and tests/authoring/ builds the two lessons.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { COMMAND, DIST } from '../../scripts/dist.js';
import { scripts } from '../../package.json';
import { parseOptions } from '../../src/figure/share/embed-options.ts';
import { fieldsOf } from './fields.ts';
import released from './interface.json';

const missingFrom = (found, pinned) => pinned.filter((each) => !found.includes(each));

test('every npm script is there', () => {
  expect(missingFrom(Object.keys(scripts), released.scripts)).toEqual([]);
});

test('every name is exported, values and types', () => {
  const fileOf = (alias) => `${alias.replace('stampede', 'src')}.ts`;
  const program = ts.createProgram(Object.keys(released.exports).map(fileOf), {
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  for (const [alias, names] of Object.entries(released.exports)) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(fileOf(alias)));
    const exported = checker.getExportsOfModule(module).map(({ name }) => name);
    expect(missingFrom(exported, names), alias).toEqual([]);
  }
});

test.each(Object.entries(released.embedOptions))(
  'an embed reads ?%s as it did',
  (query, options) => {
    expect(parseOptions(query, ['apiCpuPercent', 'unknownNodes'])).toMatchObject(options);
  },
);

describe('the build', { tags: ['slow'] }, () => {
  test('has every page', () => {
    const fileOf = (path) => `${DIST}/site/${path}${path.endsWith('.html') ? '' : 'index.html'}`;
    expect(released.pages.filter((path) => !existsSync(fileOf(path)))).toEqual([]);
  });

  test.each(released.commands)('answers stampede $line', async ({ line, fields, columns }) => {
    const running = promisify(execFile)(process.execPath, [COMMAND, ...line.split(' ')]);
    running.child.stdin.end(
      line.includes(' - ') ? readFileSync('tests/released/cgroups.txt') : undefined,
    );
    const { stdout } = await running;
    expect(stdout).not.toBe('');
    if (fields) expect(missingFrom(fieldsOf(JSON.parse(stdout)), fields)).toEqual([]);
    // The old columns keep their order.
    const pinned = columns?.split(',') ?? [];
    const found = stdout.split(/\r?\n/)[0].split(',');
    expect(found.filter((name) => pinned.includes(name))).toEqual(pinned);
  });
});
