import { describe, expect, test } from 'vitest';
import { clusters, consoleOn } from '../../../../tests/support/console.ts';
import { snapshotAfter } from '../../../../tests/support/snapshots.ts';
import { podNameOf } from '../../../cluster/pods/pod-names.ts';

const calm = clusters.calm();
const starved = clusters.starved();
const { linesOf, textOf } = consoleOn(calm);

describe('logs', () => {
  test('the database and its caller count every ten seconds', () => {
    const [served, queued] = calm.logs.database.slice(-2);
    expect(linesOf('k logs orders-db-0 --tail=1')).toEqual([
      `2019-11-12T07:45:50Z INFO served=${served.value} queued=${queued.value}`,
    ]);
    expect(textOf('k logs deploy/orders --tail 1')).toMatch(/INFO {2}orders completed count=\d+$/);
  });

  test('the API server traces slow writes', () => {
    const set = { nodes: 20, 'api.cores': 1, 'api.seats': 8, 'kubelets.restartWindow': '1s' };
    const cluster = snapshotAfter('6m', { set, at: ['10s:restart-kubelets'] });
    expect(textOf('k logs kube-apiserver --tail=1', cluster)).toMatch(
      /^I1112 07:4\S+ 1 trace.go:81] Trace\[\d+]: "Patch \/api\/v1\/nodes\/node-\d+\/status" \(total time: [\d.]+m?s\)$/,
    );
  });

  test('calico-node logs the probes that it answered', () => {
    expect(textOf(`k logs ${podNameOf(calm.nodes[0])} --tail=1`)).toContain('Live:true');
    expect(textOf(`k logs -p ${podNameOf(starved.nodes[2])}`, starved)).toContain('startup.go');
  });
});

test('--since and --since-time keep the latest', () => {
  expect(linesOf('k logs orders-db-0 --since=30s | cut -c12-19')).toEqual([
    '07:45:30',
    '07:45:40',
    '07:45:50',
  ]);
  expect(linesOf('k logs sts/orders-db --since-time=2019-11-12T07:45:30Z')).toEqual(
    linesOf('k logs orders-db-0 --since 0.5m'),
  );
});

test('-l gives the last ten lines of each pod', () => {
  const lines = linesOf(
    'k logs -n kube-system -l k8s-app=calico-node --prefix | cut -d" " -f1 | uniq -c',
  );
  expect(lines).toEqual(
    calm.nodes
      .map(podNameOf)
      .sort()
      .map((name) => `     10 [pod/${name}/calico-node]`),
  );
});
