import { expect, test } from 'vitest';
import { fillTemplate } from './jsonpath.ts';

const ROOT = {
  items: [
    { name: 'a', size: 1, labels: { 'x.io/y': 'z' } },
    { name: 'b', size: 10, gone: undefined },
    { name: 'c', size: 2, ready: true },
  ],
};

test.each([
  ['{.items[*].name}', 'a b c'],
  ['{$.items[-1].name}, {.items[0:2].size}, {.items[7].name}', 'c, 1 10, '],
  ['{..name}', 'a b c'],
  ['{.items[?(@.size>=2)].name}', 'b c'],
  [`{.items[?(@.name != 'a')].size}`, '10 2'],
  ['{.items[?(@.ready)].name}', 'c'],
  [String.raw`{.items[0].labels.x\.io/y}{.items[0]['name']}`, 'za'],
  ['{.items[1]}', '{"name":"b","size":10}'],
  [String.raw`{range .items[*]}{.name}{"\t}"}{@.size}{'\n'}{end}`, 'a\t}1\nb\t}10\nc\t}2\n'],
  ['{.constructor}{.items.length}{.items[1].gone}', ''],
])('%s', (template, text) => expect(fillTemplate(template, ROOT).text).toBe(text));

test('a path is unmatched only if it found nothing anywhere', () => {
  expect(fillTemplate('{range .items[*]}{.ready}{.x}{end}', ROOT).unmatched).toEqual(['.x']);
});

test.each([
  ['{.items', 'unclosed action'],
  ['{end}', 'nothing to end'],
  ['{.items[}', 'unrecognized character'],
  ['{.items[?(name)]}', 'invalid filter'],
])('%s is refused', (template, why) => expect(() => fillTemplate(template, ROOT)).toThrow(why));
