import { expect, test } from 'vitest';
import { snapshotAfter } from '../../../tests/support/snapshots.ts';
import { podNameOf } from '../../cluster/pods/pod-names.ts';
import { answer } from './answer.ts';
import { complete, suggestions } from './suggestions.ts';

const calm = snapshotAfter('1m');

test('every suggestion can be run', () => {
  const failing = suggestions(calm, 4).filter(({ command }) => answer(command, calm).isError);
  expect(failing).toEqual([]);
});

test('only the last group is about the chosen node', () => {
  const other = suggestions(calm, 1);
  const changed = suggestions(calm, 4).filter(({ command }, at) => command !== other[at].command);
  expect(changed).toEqual(suggestions(calm, 4).filter(({ group }) => group === 'On a node'));
  expect([...new Set(other.map(({ group }) => group))]).toEqual(['Cluster', 'Logs', 'On a node']);
});

test('the suggestions give nothing away', () => {
  const troubled = snapshotAfter('1m', { at: ['0:systemd.age=9000', '0:network.outage=20s'] });
  expect(suggestions(troubled, 4)).toEqual(suggestions(calm, 4));
});

const pod = podNameOf(calm.nodes[0]);

test.each([
  ['', ['kubectl', 'ssh', 'help']],
  ['k get ', ['k get nodes', 'k get pods', 'k get events']],
  ['kubectl -n kube-system d', ['kubectl -n kube-system describe']],
  ['k get pods -n k', ['k get pods -n kube-system']],
  [`k describe pod -n kube-system ${pod.slice(0, -1)}`, [`k describe pod -n kube-system ${pod}`]],
  ['ssh node-5', ['ssh node-5']],
  ['ssh node-5 journalctl -u p', ['ssh node-5 journalctl -u protokube']],
  ['k get nodes |gr', ['k get nodes |grep']],
  ['k get nodes | grep ', []],
  ['nonsense ', []],
])('"%s" is completed', (typed, lines) => expect(complete(typed, calm)).toEqual(lines));
