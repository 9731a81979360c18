import { describe, expect, test } from 'vitest';
import { clusters, consoleOn } from '../../../../../tests/support/console.ts';
import { snapshotAfter } from '../../../../../tests/support/snapshots.ts';
import { podNameOf } from '../../../../cluster/pods/pod-names.ts';

const calm = clusters.calm();
const broken = clusters.broken();
const starved = clusters.starved();
const { linesOf, textOf } = consoleOn(calm);

describe('kubectl describe', () => {
  test('a silent node', () => {
    expect(textOf('k describe node/node-2', broken)).toMatch(
      /Ready +Unknown .* NodeStatusUnknown +Kubelet stopped posting node status\./,
    );
  });

  test('a pod in a crash loop', () => {
    const node = starved.nodes[2];
    const text = textOf(`k describe pod ${podNameOf(node)}`, starved);
    expect(text).toMatch(/State: +Waiting\n +Reason: +CrashLoopBackOff\n +Last State: +Terminated/);
    expect(text).toContain(`Restart Count:  ${node.pod.container.restarts}`);
    expect(text).toContain('delay=10s timeout=1s period=10s #success=1 #failure=6');
    expect(text).toMatch(/Warning +Unhealthy +\S+ \(x\d+ over \S+\) +Liveness probe failed/);
  });

  test('a pod that replaces another has a new name and no past', () => {
    const cluster = snapshotAfter('2m', { at: ['1m:restarts.deletePods@0'] });
    const name = podNameOf(cluster.nodes[0]);
    expect(name).toMatch(/^calico-node-[b-z2-9]{5}$/);
    expect(name).not.toBe(podNameOf(calm.nodes[0]));
    expect(textOf(`k describe pod ${name}`, cluster)).toMatch(/07:41:00 \+0000\n +Ready:/);
  });

  test('no two pods of the largest cluster share a name', () => {
    const names = Array.from({ length: 400 }, (_, index) => podNameOf({ index, podCreatedMs: -1 }));
    expect(new Set(names).size).toBe(400);
  });
});

test('a name that nothing has is a prefix', () => {
  expect(linesOf('k describe pod calico | grep -c ^Name:')).toEqual(['6']);
  expect(linesOf('k describe deploy ord | grep -c ^Name:')).toEqual(['1']);
  expect(linesOf('k describe svc orders | grep -c ^Name:')).toEqual(['1']);
});
