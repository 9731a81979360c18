import { expect, test } from 'vitest';
import { stormAfter } from '../../../tests/support/console.ts';
import { snapshotAfter } from '../../../tests/support/snapshots.ts';
import { answer } from './answer.ts';
import { suggestions } from './suggestions.ts';

const calm = snapshotAfter('1m');

test('every suggestion can be run', () => {
  const failing = suggestions(calm, 4).filter(({ command }) => answer(command, calm).isError);
  expect(failing).toEqual([]);
});

test('only the last group is about the chosen node', () => {
  const other = suggestions(calm, 1);
  const changed = suggestions(calm, 4).filter(({ command }, at) => command !== other[at].command);
  expect(changed).toEqual(suggestions(calm, 4).filter(({ group }) => group === 'On a node'));
  expect([...new Set(other.map(({ group }) => group))]).toEqual([
    'Cluster',
    'Logs',
    'Control plane',
    'On a node',
  ]);
});

test('the suggestions give nothing away', () => {
  const troubled = snapshotAfter('1m', { at: ['0:systemd.age=9000', '0:network.outage=20s'] });
  expect(suggestions(troubled, 4)).toEqual(suggestions(calm, 4));
});

test('a cluster with a shop has buttons for it, whether or not an agent is on its way', () => {
  const [before, during] = ['50s', '64s'].map((until) => stormAfter(until, { set: { nodes: 6 } }));
  const all = suggestions(before, 0);
  expect(all.map(({ group }) => group)).toContain('Shop');
  expect(new Set(all.map(({ label }) => label)).size).toBe(all.length);
  expect(all.filter(({ command }) => answer(command, before).isError)).toEqual([]);
  expect(suggestions(during, 0)).toEqual(all);
});
