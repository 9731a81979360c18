import { describe, expect, test } from 'vitest';
import { clusters, consoleOn } from '../../../../tests/support/console.ts';
import { jitter } from '../../../../lessons/on-call/incidents/api.ts';
import { parse } from 'yaml';
import { podNameOf } from '../../../cluster/pods/pod-names.ts';
import { clockAt } from '../clock.ts';

const calm = clusters.calm();
const broken = clusters.broken();
const starved = clusters.starved();
const throttled = clusters.throttled();
const { cellsOf, linesOf, textOf } = consoleOn(calm);

describe('kubectl get', () => {
  test('lists nodes in columns', () => {
    expect(linesOf('kubectl get nodes | head -2')).toEqual([
      'NAME     STATUS   ROLES   AGE    VERSION',
      'node-0   Ready    node    9d3h   v1.14.8',
    ]);
    expect(linesOf('k get no')).toEqual(linesOf('kubectl get nodes'));
  });

  test('knows of a node only what the API server does', () => {
    const rows = cellsOf('k get nodes --no-headers', broken);
    expect(rows.filter((row) => row[1] === 'NotReady').map(([name]) => name)).toEqual([
      'node-2',
      'node-3',
    ]);
    expect(broken.nodes[4].condition).toBe('rebooting');
    expect(rows[6][3]).toMatch(/^[23]m/);
  });

  test('gives each node’s heartbeat as a custom column', () => {
    const rows = cellsOf(jitter.evidence.command(calm)).slice(1);
    expect(rows).toEqual(
      calm.nodes.map((node) => [`node-${node.index}`, `2019-11-12T${clockAt(node.reportedMs)}Z`]),
    );
  });

  test('keeps pods in their namespaces', () => {
    expect(textOf('k get po')).not.toContain('calico-node');
    expect(linesOf('k -n kube-system get po | grep -c calico-node')).toEqual(['6']);
    expect(cellsOf('k get po -A')[0][0]).toBe('NAMESPACE');
    expect(linesOf('k get po -n nowhere')).toEqual(['No resources found in nowhere namespace.']);
  });

  test('sorts and selects by a path', () => {
    const node = starved.nodes[2];
    const [last] = cellsOf(
      'k get po -A -o wide --sort-by=.status.containerStatuses[0].restartCount | tail -1',
      starved,
    );
    expect(node.pod.container.restarts).toBeGreaterThan(1);
    expect(last).toEqual([
      ...['kube-system', podNameOf(node), '0/1', 'CrashLoopBackOff'],
      expect.stringMatching(`^${node.pod.container.restarts} \\(\\d+m\\d+s ago\\)$`),
      ...['9d3h', '10.0.1.12', 'node-2'],
    ]);
    expect(
      linesOf('k get po -n kube-system --field-selector spec.nodeName=node-2 -o name'),
    ).toEqual([`pod/${podNameOf(node)}`, expect.stringMatching(/^pod\/monitoring-agent-/)]);
  });

  test('has events only where something happened, the latest last', () => {
    expect(linesOf('k get ev -A')).toEqual(['No resources found']);
    const rows = cellsOf('k get events --sort-by=.lastTimestamp', broken);
    const reasons = rows.filter((row) => row[3] === 'node/node-1').map((row) => row[2]);
    expect(reasons).toEqual(['NodeNotReady', 'Rebooted', 'Starting', 'NodeReady']);
    expect(rows.at(-1)[2]).toBe('NodeNotReady');
  });
});

test('a silent node’s pods stay 1/1 Running, though their Deployment knows better', () => {
  const onNode = 'k get po -l app=web --field-selector spec.nodeName=node-2 --no-headers';
  expect(cellsOf(onNode, broken).map((row) => row.slice(1, 3))).toEqual(
    Array(12).fill(['1/1', 'Running']),
  );
  const ready = `${onNode} -o 'custom-columns=R:.status.conditions[?(@.type=="Ready")].status' | uniq`;
  expect(linesOf(ready, broken)).toEqual(['False']);
  // node-2 and node-3 are Unknown, and each has twelve.
  const web = broken.pods.filter(({ app }) => app === 'web').length;
  expect(cellsOf('k get deploy web', broken)[1][1]).toBe(`${web - 24}/${web}`);
  expect(textOf('k get ep web', broken)).toContain(`+ ${web - 24 - 3} more...`);
});

describe('each type has the real tool’s columns', () => {
  test.each([
    ['deploy', 'NAME READY UP-TO-DATE AVAILABLE AGE'],
    ['rs', 'NAME DESIRED CURRENT READY AGE'],
    ['ds', 'NAME DESIRED CURRENT READY UP-TO-DATE AVAILABLE NODE SELECTOR AGE'],
    ['sts', 'NAME READY AGE'],
    ['svc', 'NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE'],
    ['hpa', 'NAME REFERENCE TARGETS MINPODS MAXPODS REPLICAS AGE'],
    ['endpointslices', 'NAME ADDRESSTYPE PORTS ENDPOINTS AGE'],
    ['endpoints', 'NAME ENDPOINTS AGE'],
    ['ns', 'NAME STATUS AGE'],
  ])('%s', (type, headings) =>
    expect(cellsOf(`k get ${type}`, throttled)[0].join(' ')).toBe(headings),
  );

  test('several types are told apart by their names', () => {
    expect(linesOf('k get deploy,svc -l app=shop | cut -d" " -f1', throttled)).toEqual([
      ...['NAME', 'deployment.apps/shop', ''],
      ...['NAME', 'service/shop'],
    ]);
    expect(linesOf('k get all -o name | cut -d/ -f1 | uniq', throttled)).toEqual([
      ...['pod', 'service', 'daemonset.apps', 'deployment.apps', 'replicaset.apps'],
      ...['statefulset.apps', 'horizontalpodautoscaler.autoscaling'],
    ]);
  });

  test('no two pods behind a Service share an address', () => {
    expect(
      linesOf('k get po -o custom-columns=IP:.status.podIP | grep ^100 | sort | uniq -d'),
    ).toEqual([]);
  });
});

test.each([
  ['app=shop', 4],
  ['app==shop,app!=web', 4],
  ["'app in (shop, orders)'", 5],
  ["'app notin (shop),component'", 1],
  ["'!app'", 0],
  ['k8s-app=calico-node', 6],
])('-l %s selects %i pods', (selector, count) => {
  expect(linesOf(`k get po -A -l ${selector} --no-headers | wc -l`, throttled).at(-1)).toBe(
    String(count),
  );
});

describe('formats', () => {
  test('JSON and YAML say the same of every type', () => {
    const command = 'k get nodes,deploy,svc,hpa,endpointslices,ev,ns -l app=shop';
    const list = JSON.parse(textOf(`${command} -o json`, throttled));
    expect(list.items.map(({ kind }) => kind)).toEqual([
      'Deployment',
      'Service',
      'HorizontalPodAutoscaler',
      'EndpointSlice',
    ]);
    expect(parse(textOf(`${command} -o yaml`, throttled))).toEqual(list);
  });

  test('one that is asked for by name comes in no list', () => {
    const { kind, status } = parse(
      textOf(`k get pod ${podNameOf(starved.nodes[2])} -oyaml`, starved),
    );
    expect(kind).toBe('Pod');
    expect(status.containerStatuses[0]).toMatchObject({
      restartCount: starved.nodes[2].pod.container.restarts,
      state: { waiting: { reason: 'CrashLoopBackOff' } },
      lastState: { terminated: { exitCode: 137 } },
    });
  });

  test('a template reads the same object', () => {
    const path = '{.spec.template.spec.containers[0].resources.limits}';
    expect(linesOf(`k get deploy shop -o jsonpath='${path}'`, throttled)).toEqual([
      '{"cpu":"300m"}',
    ]);
  });

  test('quantities are sorted by their size', () => {
    const path = '.spec.containers[0].resources.requests.cpu';
    const cores = linesOf(
      `k get po -A --sort-by=${path} -o custom-columns=C:${path} | grep m$`,
    ).map(parseFloat);
    expect(new Set(cores).size).toBeGreaterThan(2);
    expect(cores).toEqual(cores.toSorted((a, b) => a - b));
  });

  test('a path that nothing has is pointed out', () => {
    expect(linesOf('k get no node-0 -o custom-columns=A:.spec.x')).toEqual([
      'hint: Nothing here has .spec.x. -o yaml shows the fields that are simulated.',
      ...['A', '<none>'],
    ]);
  });
});
