import { expect, test } from 'vitest';
import { paste, read, SHOP, summaryOf } from '../../../../tests/support/files.ts';

const POD = paste('describe-pod.txt');
const API = 'api 50/200 liveness httpGet 20,10,2,1,5 readiness tcpSocket 0,5,1,1,3';
const WHOLE = `shop/Pod/shop-api-6c9f7d5b84-x2k7q/${API}`;
const TIMING = 'delay=1s timeout=2s period=3s #success=1 #failure=4';
const between = (from, to) => POD.slice(POD.indexOf(from), POD.indexOf(to));
const template = (heading) => `Name:       web
Namespace:  shop
${heading}
Pod Template:
  Labels:  app=web
  Containers:
   web:
    Image:      web:1
    Limits:
      cpu:  1
    Startup:      grpc <pod>:9000  ${TIMING}
    Environment:  <none>
  Volumes:
   config:
    Type:      ConfigMap (a volume populated by a ConfigMap)
    Name:      web-config
Events:  <none>
`;

test.each([
  ['its indents lost', POD.replace(/^ +/gm, '').replace(/ +/g, ' ')],
  ['tabs between columns', POD.replace(/: +/g, ':\t')],
  ['a wrapped probe', POD.replace(' period=10s', '\nperiod=10s')],
  [
    'variables named like settings',
    POD.replace(
      'LOG_LEVEL:  info',
      `cpu:  9\n      Name:  x\n      Startup:  exec [a] ${TIMING}\n      empty:`,
    ),
  ],
  [
    'a manifest in an annotation',
    POD.replace('<none>', 'applied:\n                    kind: Pod\n                    spec: {}'),
  ],
  [
    'a log at the margin',
    POD.replace('Error\n', 'Error\n      Message:  a\npanic: no\nError: b\n\n'),
  ],
  [
    'an ephemeral container',
    POD.replace('Conditions:', 'Ephemeral Containers:\n  debug:\n    Image:  busybox\nConditions:'),
  ],
  ['a Service before it', `Name:  shop\nNamespace:  other\nPort:  http  80/TCP\n\n\n${POD}`],
  ['a table before it', `$ kubectl get po\nNAME  READY\na     0/1\n$ kubectl describe po\n${POD}`],
])('a pod reads the same with %s', async (_, text) => {
  expect(await summaryOf(text)).toEqual({ lines: [WHOLE], notes: '' });
});

test('each of several pods is read, beside a manifest', async () => {
  const second = POD.replace(/shop-api-\S+/, 'b').replace('200m', '1500m');
  const { lines } = await summaryOf(`${POD}\n\n${second}$ cat shop.yaml\n${SHOP}`);
  expect(lines.slice(0, 2)).toEqual([WHOLE, `shop/Pod/b/${API.replace('200', '1500')}`]);
  expect(lines).toHaveLength(5);
});

test.each([
  ['Deployment', 'StrategyType:  RollingUpdate'],
  ['DaemonSet', 'Desired Number of Nodes Scheduled: 3'],
  ['StatefulSet', 'Replicas:  2 desired | 2 total\nUpdate Strategy:  RollingUpdate'],
  ['ReplicaSet', 'Replicas:  2 current / 2 desired'],
  ['Job', 'Parallelism:  1'],
  ['CronJob', 'Concurrency Policy:  Allow\nParallelism:  <unset>'],
])('a described %s is read', async (kind, heading) => {
  expect((await summaryOf(template(heading).repeat(2))).lines).toEqual(
    Array(2).fill(`shop/${kind}/web/web 1000/1000 startup grpc 1,3,2,1,4`),
  );
});

test('init containers, sidecars and the pod’s own limit are read', async () => {
  const before = `Resources:\n  Limits:\n    cpu:  2\nInit Containers:\n  migrate:\n    Image:  a
  proxy:\n    Image:  b\n    Startup:  exec [sh -c set -e\ncurl localhost\n] ${TIMING}\nContainers:`;
  expect((await read(POD.replace('Containers:', before))).containers).toMatchObject([
    { name: 'migrate', init: true, sidecar: false, cpuLimitMillis: 2000, startup: null },
    { name: 'proxy', init: true, sidecar: true, startup: { failureThreshold: 4 } },
    { name: 'api', init: false, cpuLimitMillis: 200 },
  ]);
});

test('a handler is kept for a new probe to copy', async () => {
  const { handlers } = (await read(POD.replace('http://:8080', 'https://:web'))).containers[0];
  expect(handlers).toEqual({
    liveness: { kind: 'httpGet', settings: { path: '/healthz', port: 'web', scheme: 'HTTPS' } },
    readiness: { kind: 'tcpSocket', settings: { port: 8080 } },
  });
});

test.each([
  ['its containers', between('Containers:', 'Events:'), API],
  ['a container', between('  api:', 'Conditions:'), API],
  ['its settings', between('    Limits:', '    Environment:'), API.replace('api', '(no name)')],
  [
    'a probe',
    `Liveness:  tcp-socket :80 ${TIMING}`,
    '(no name) null/null liveness tcpSocket 1,3,2,1,4',
  ],
])('%s alone is a fragment', async (_, text, line) => {
  expect(await summaryOf(text)).toEqual({
    lines: [line],
    notes: expect.stringMatching(/fragment/),
  });
});

test('lines left out are noted', async () => {
  expect(await summaryOf(POD.replace(between('    Container ID', '    Limits'), '...\n'))).toEqual({
    lines: [WHOLE],
    notes: expect.stringMatching(/^Lines were left out/),
  });
});

test.each([
  ['a probe that is cut off', POD.replace(' #failure=5', ''), /^Line 37: This probe is cut off/],
  ['a bad amount', POD.replace('200m', 'lots'), /^Line 32: cpu is "lots"/],
  ['probes of two containers', `Liveness: exec [a] ${TIMING}\n`.repeat(2), /^Line 2: .*twice/],
  [
    'a custom resource',
    'Name:  a\nAPI Version:  argoproj.io/v1alpha1\nSpec:\n  Containers:\n    Image:  b\n',
    /^Line 2: .*"-o yaml"/,
  ],
])('refuses %s', async (_, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
