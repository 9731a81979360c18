import { describe, expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { containerWith, podWith, read, SHOP, WRAPPINGS } from '../../../tests/support/files.ts';
import { containersToCsv } from './table.ts';

const OBJECTS = parseAllDocuments(SHOP).map((document) => document.toJS());
const readingOf = async (content, chunkBytes) => {
  const { containers, notes } = await read(content, chunkBytes);
  return { notes, containers: containers.map((each) => ({ ...each, line: undefined })) };
};
const clean = await readingOf(SHOP);
const probeWith = (line) => `livenessProbe:\n  tcpSocket: { port: 80 }\n  ${line}`;

test('finds every container, and says which values are defaults', async () => {
  expect((await read(SHOP)).containers).toMatchObject([
    {
      workload: 'checkout',
      name: 'migrate',
      init: true,
      line: 11,
      cpuRequestMillis: null,
      defaulted: [],
    },
    {
      namespace: 'shop',
      name: 'api',
      init: false,
      cpuRequestMillis: 50,
      cpuLimitMillis: null,
      readiness: null,
      startup: null,
      liveness: {
        initialDelaySeconds: 5,
        periodSeconds: 10,
        timeoutSeconds: 1,
        successThreshold: 1,
        failureThreshold: 3,
      },
      defaulted: ['periodSeconds', 'timeoutSeconds', 'successThreshold', 'failureThreshold'].map(
        (key) => `liveness.${key}`,
      ),
    },
    {
      workloadKind: 'CronJob',
      cpuRequestMillis: 250,
      cpuLimitMillis: 250,
      defaulted: ['cpuRequestMillis'],
    },
  ]);
});

test.each(['DaemonSet', 'StatefulSet', 'ReplicaSet', 'Job'])('reads a %s', async (kind) => {
  const { containers } = await read(SHOP.replace('Deployment', kind));
  expect(containers[1]).toMatchObject({ workloadKind: kind, name: 'api' });
});

describe('the same objects read alike', () => {
  test.each(Object.keys(WRAPPINGS))('with %s', async (name) => {
    expect(await readingOf(WRAPPINGS[name](SHOP), 7)).toEqual(clean);
  });

  const list = { apiVersion: 'v1', items: OBJECTS, kind: 'List' };
  test.each([
    ['empty documents', `---\n---\n# none\n---\n${SHOP}---\n...\n`],
    ['a List in JSON', JSON.stringify(list)],
    ['JSON indented with tabs', JSON.stringify(list, null, '\t')],
    ['a JSON array', JSON.stringify(OBJECTS, null, 2)],
    [
      'one JSON object after another',
      OBJECTS.map((each) => JSON.stringify(each, null, 2)).join('\n'),
    ],
    ['JSON lines', OBJECTS.map((each) => JSON.stringify(each)).join('\n')],
    [
      'a fence for each',
      SHOP.split('---\n')
        .map((each) => `And:\n\`\`\`\n${each}\`\`\`\n`)
        .join(''),
    ],
    [
      'a status',
      SHOP.replace(
        '---',
        'status:\n  containers:\n    - name: api\n      resources: { limits: { cpu: 9 } }\n---',
      ),
    ],
    [
      'a script in a ConfigMap',
      `kind: ConfigMap\ndata:\n  a: |\n    \`\`\`\n    $ echo {{ .Name }}\n    EOF\n    up_total{a="b"} 1\n---\n${SHOP}`,
    ],
  ])('as %s', async (_, text) => {
    expect(await readingOf(text)).toEqual(clean);
  });
});

test('a list’s items need no kind', async () => {
  const items = [{ ...OBJECTS[0], kind: undefined }];
  const kindIn = async (kind) =>
    (await read(JSON.stringify({ items, kind }))).containers[0].workloadKind;
  expect([await kindIn('DaemonSetList'), await kindIn('List')]).toEqual(['DaemonSet', null]);
});

test('follows anchors and merge keys, of which the nearest wins', async () => {
  const { liveness, readiness, startup } = await containerWith(`livenessProbe: &slow
  grpc: { port: 1 }
  periodSeconds: &seven 7
  timeoutSeconds: 4
readinessProbe:
  timeoutSeconds: *seven
  <<: [{ periodSeconds: 2 }, *slow]
startupProbe: *slow`);
  expect(readiness).toMatchObject({ periodSeconds: 2, timeoutSeconds: 7 });
  expect(startup).toEqual(liveness);
});

test.each(
  Object.entries({
    '100m': 100,
    0.1: 100,
    '".5"': 500,
    1: 1000,
    1.1: 1100,
    "'2'": 2000,
    '1e-1': 100,
    '0.5m': 1,
    '250000u': 250,
    '1Ki': 1_024_000,
  }),
)('cpu: %s is %d millicores', async (written, millicores) => {
  const container = await containerWith(`resources: { requests: { cpu: ${written} } }`);
  expect(container.cpuRequestMillis).toBe(millicores);
});

test('a request of 0 stays, and a period of 0 is Kubernetes’ default', async () => {
  expect(
    await containerWith(
      `resources: { requests: { cpu: 0 }, limits: { cpu: 1 } }\n${probeWith('periodSeconds: 0')}`,
    ),
  ).toMatchObject({
    cpuRequestMillis: 0,
    liveness: { periodSeconds: 10 },
    defaulted: expect.arrayContaining(['liveness.periodSeconds']),
  });
});

test.each([
  ['resources:\n  {{- toYaml .Values.resources | nindent 2 }}', /^Line 7: .*"helm template"/],
  ['resources: { limits: { cpu: "{{ .Values.cpu }}" } }', /^Line 6: .*"helm template"/],
  ['image: "{{ .Values.image }}"', /^Line 6: .*"helm template"/],
  ['resources:\n\tlimits: {}', /^Line 7: .*tab/],
  ['resources:\n  limits:\n    cpu: 0,5', /^Line 8: .*"0,5".*point in place of the comma/],
  ['resources: { limits: { cpu: 0,5 } }', /^Line 6: .*comma/],
  ['resources: { limits: { cpu: -1 } }', /^Line 6: cpu is "-1"/],
  ['resources: { limits: { cpu: } }', /^Line 6: cpu is empty/],
  ['resources: { limits: { cpu: 1e999 } }', /^Line 6: cpu is "1e999"/],
  ['resources: { limits: { CPU: 1 } }', /^Line 6: .*"CPU". Did you mean "cpu"/],
  ['resources: { limit: { cpu: 1 } }', /Did you mean "limits"/],
  ['resources: { cpu: 1 }', /"cpu" does not belong in resources/],
  ['resources:\nlimits: { cpu: 1 }', /^Line 7: limits belongs directly under resources/],
  ['resource: {}', /Did you mean "resources"/],
  ['livenessprobe: {}', /^Line 6: .*Did you mean "livenessProbe"/],
  ['livelinessProbe: {}', /Did you mean "livenessProbe"/],
  ['readiness: {}', /Did you mean "readinessProbe"/],
  ['startup_probe: {}', /Did you mean "startupProbe"/],
  [
    'ports:\n- containerPort: 80\n  livenessProbe: {}',
    /^Line 8: livenessProbe belongs directly under a container/,
  ],
  [
    'livenessProbe:\n  httpGet:\n    periodSeconds: 3',
    /^Line 8: periodSeconds belongs directly under livenessProbe/,
  ],
  ['livenessProbe: true', /^Line 6: livenessProbe should have keys/],
  [
    probeWith('periodSeconds: 10s'),
    /^Line 8: periodSeconds is "10s", and should be a whole number/,
  ],
  [probeWith('periodSeconds: 1.5'), /whole number/],
  [probeWith('periodSeconds: "10"'), /^Line 8: .*in quotes/],
  [probeWith('periodSeconds: 010'), /octal/],
  [probeWith('timeout: 3'), /Did you mean "timeoutSeconds"/],
  [`${probeWith('periodSeconds: 1')}\n  periodSeconds: 2`, /^Line 9: .*twice, first on line 8/],
  ['resources:\n  limits:\n    cpu: 1\n    cpu: 2', /^Line 9: "cpu" is here twice/],
  ['resources: { limits: { <<: { cpu: 1, cpu: 2 } } }', /"cpu" is here twice/],
  ['livenessProbe: { tcpSocket: { port: 1, port: 2 } }', /"port" is here twice/],
  ['name: d\nname: e', /^Line 6: "name" is here twice, first on line 5/],
  ['livenessProbe: *absent', /^Line 6: No anchor "absent"/],
  ['env: &self [*self]', /No anchor "self"/],
])('refuses a container with %j', async (lines, message) => {
  await expect(read(podWith(lines))).rejects.toThrow(message);
});

test('a key that we do not read may be repeated', async () => {
  const pod = podWith('env: []\nenv: []\nresources: { limits: { cpu: 2 } }');
  const { containers } = await read(`${pod}  nodeSelector: {}\n  nodeSelector: {}\n`);
  expect(containers).toMatchObject([{ name: 'c', cpuLimitMillis: 2000 }]);
});

const laughs = Array.from(
  { length: 12 },
  (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`,
);

test.each([
  [
    'a wrongly cased kind',
    SHOP.replace('CronJob', 'Cronjob'),
    /^Line 32: .*Did you mean "CronJob"/,
  ],
  [
    'a misspelt list',
    SHOP.replace('initContainers', 'initcontainers'),
    /^Line 10: .*"initContainers"/,
  ],
  ['a missing separator', SHOP.replace('---\n', ''), /^Line 25: .*Is a "---" missing/],
  [
    'a workload with no pod',
    'kind: Job\nspec: { parallelism: 2 }',
    /^Line 2: This Job has no spec.template.spec.containers/,
  ],
  ['a mistake inside a fence', `Hello\n\`\`\`\n${podWith('resource: {}')}\`\`\``, /^Line 8: /],
  ['JSON that is cut off', JSON.stringify(OBJECTS[0]).slice(0, -9), /^Line 1: This is not valid/],
  ['no workload', 'kind: Service', /has "Service", and none of Pod/],
  ['a table', '\nNAME   READY\nweb-1  1/1', /^Line 2: .*not the start of.*-o yaml/],
  ['a Compose file', 'services:\n  web:\n    image: a', /^Line 1: "services:" is not the start of/],
  ['nothing', ' \n', /nothing in it/],
  ['a picture', Buffer.from([0x89, 0x50, 0, 0]), /not text/],
  ['gzip', Buffer.from([0x1f, 0x8b, 8, 0]), /Unpack it/],
  ['deep nesting', `kind: ${'['.repeat(100_000)}`, /^Line 1: It is nested more than 100 deep/],
  ['a billion laughs', `kind: Pod\na0: &a0 x\n${laughs.join('\n')}`, /^Line 9: The aliases expand/],
  [
    'millions of tiny values',
    `kind: Pod\na: [${'1,'.repeat(2.1e6)}]`,
    /YAML tokens allowed in a file of its size/,
  ],
  [
    'a comment in JSON',
    `// ours\n${JSON.stringify(OBJECTS[0], null, 2)}`,
    /^Line 1: A comment begins with #/,
  ],
  ['millions of empty lists', `kind: Pod\nx: [${'[],'.repeat(1.9e6)}]`, /keys and values allowed/],
  [
    'those behind an open quote',
    `He said\n"look\n\`\`\`\nkind: Pod\nx: [${'[],'.repeat(2e5)}]\n\`\`\``,
    /keys and values allowed/,
  ],
  ['millions of commas', `kind: Pod\nx: [${','.repeat(2e6)}]`, /YAML tokens allowed/],
  ['fewer commas than that', `kind: Pod\nx: [${','.repeat(9e5)}]`, /^Line 2: .*Unexpected ,/],
  ['a great many mistakes', `kind: Pod\nx: [${'"a" '.repeat(2e5)}]`, /^Line 2: .*Missing ,/],
  ['over 20 MB', `kind: Pod\n${'#'.repeat(20e6)}`, /larger than the 20 MB/],
])('refuses %s', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('notes what it passes over, and what Kubernetes would refuse', async () => {
  const pod = podWith(
    'resources: { requests: { cpu: 2 }, limits: { cpu: 1 } }\nhealth: 1\nstartupProbe: {}\nimage: a',
  );
  const { containers, notes } = await read(`${pod}---\nkind: LimitRange`);
  expect(containers).toHaveLength(1);
  expect(notes.join('\n')).toMatch(
    /7: We know no "health".*6: .*above the limit.*8: .*needs one of.*LimitRange/s,
  );
});

test('a name stays text in a CSV', async () => {
  const { containers } = await read(podWith('image: a').replace('name: c', 'name: "=1+1,\\e[2J"'));
  expect(containersToCsv(containers).split('\n')[1]).toMatch(/^,Pod,p,"'=1\+1,\\u001b\[2J",false,/);
});
