import { expect, test } from 'vitest';
import { snapshotAfter } from '../../../tests/support/snapshots.ts';
import { podNameOf } from '../../cluster/pods/pod-names.ts';
import { complete } from './completion.ts';

const calm = snapshotAfter('1m');
const pod = podNameOf(calm.nodes[0]);

test.each([
  ['kubectl -n kube-system d', 'kubectl -n kube-system describe '],
  ['k get pods -n kube-s', 'k get pods -n kube-system '],
  [`k describe pod -n kube-system ${pod.slice(0, -1)}`, `k describe pod -n kube-system ${pod} `],
  ['k rollout status deploy/w', 'k rollout status deploy/web '],
  ['watch k get pods -l app=w', 'watch k get pods -l app=web '],
  ['ssh c', 'ssh control-plane '],
  ['ssh node-5', 'ssh node-5 '],
  ['ssh node-5 journalctl -xeu p', 'ssh node-5 journalctl -xeu protokube '],
  ['k get nodes |gr', 'k get nodes |grep '],
  ['k get nodes | grep ', 'k get nodes | grep '],
  ['nonsense ', 'nonsense '],
])('"%s" is completed', (typed, line) => expect(complete(typed, calm).line).toBe(line));

test.each([
  ['', '', ['kubectl', 'ssh', 'watch', 'clear', 'help']],
  ['k get n', 'k get n', ['nodes', 'namespaces']],
  ['k get en', 'k get endpoints', ['endpoints', 'endpointslices']],
  ['k logs cal', 'k logs calico-node-', calm.nodes.map(podNameOf).sort()],
])('"%s" gets what its choices have in common', (typed, line, choices) => {
  expect(complete(typed, calm)).toEqual({ line, choices });
});
