import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { indent, paste, read, summaryOf } from '../../../tests/support/files.ts';

const FRAGMENT = paste('container-fragment.yaml');
const [SPEC] = parse(FRAGMENT);
const PROBES = 'liveness httpGet 15,10,2,1,3 readiness tcpSocket 0,5,1,1,3';
const API = `api 50/200 ${PROBES}`;
const from = (key) => FRAGMENT.slice(FRAGMENT.lastIndexOf('\n', FRAGMENT.indexOf(key)) + 1);
const json = (value) => JSON.stringify(value, null, 2);
const members = (value) => `${json(value).slice(2, -2)},\n`;

describe('a fragment', () => {
  test.each([
    ['with no dash', stringify(SPEC), [API]],
    ['with its name last', stringify([SPEC], { sortMapEntries: true }), [API]],
    ['whose first line lost its indent', FRAGMENT.trimStart(), [API]],
    ['under containers', `      containers:\n${FRAGMENT}`, [API]],
    [
      'under containers, which lost its indent',
      `containers:\n${FRAGMENT}      volumes: []\n`,
      [API],
    ],
    [
      'under containers, level with its list',
      `containers:\n${FRAGMENT}        volumes: []\n`,
      [API],
    ],
    ['under a sentence', `Here is ours:\n${FRAGMENT}`, [API]],
    [
      'in a fence under a form',
      `image: nginx\nresources: a: few\n\`\`\`\n${FRAGMENT}\`\`\``,
      [API],
    ],
    [
      'in JSON whose first line lost its indent',
      indent(`${json(SPEC)},`, '    ').trimStart(),
      [API],
    ],
    ['under spec', stringify({ spec: { containers: [SPEC] } }), [API]],
    [
      'under template',
      stringify({ replicas: 2, template: { spec: { containers: [SPEC] } } }),
      [API],
    ],
    [
      'that runs on into its pod',
      `${FRAGMENT}      volumes:\n      - name: a\n  replicas: 1\n`,
      [API],
    ],
    ['whose list is level with the next key', `${FRAGMENT}        volumes: []\n`, [API]],
    ['of two containers', FRAGMENT + FRAGMENT.replace('api', 'b'), [API, API.replace('api', 'b')]],
    [
      'from the middle of one to the next',
      from('liveness') + FRAGMENT,
      [`(no name) null/null ${PROBES}`, API],
    ],
    ['from resources on', from('resources'), [`(no name) 50/200 ${PROBES}`]],
    ['of probes', from('liveness'), [`(no name) null/null ${PROBES}`]],
    [
      'of probes whose first line lost its indent',
      from('liveness').trimStart(),
      [`(no name) null/null ${PROBES}`],
    ],
    [
      'of half a probe',
      'livenessProbe:\n  periodSeconds: 4',
      ['(no name) null/null liveness - 0,4,1,1,3'],
    ],
    ['of resources', stringify({ resources: SPEC.resources }), ['(no name) 50/200']],
    ['of what is under resources', stringify(SPEC.resources), ['(no name) 50/200']],
    ['of a name and an image', '- name: api\n  image: a', ['api null/null']],
    ['in JSON', JSON.stringify(SPEC), [API]],
    ['in a JSON list', json([SPEC]), [API]],
    ['cut from a JSON list', indent(`${json(SPEC)},\n${json(SPEC)},\n`, '    '), [API, API]],
    ['of JSON members', members(SPEC), [API]],
  ])('%s is read, with a note', async (_, text, lines) => {
    expect(await summaryOf(text)).toEqual({
      lines,
      notes: expect.stringMatching(/^This is a fragment.*$/),
    });
    expect((await read(text)).containers[0].workloadKind).toBeNull();
  });

  test('of a probe with no key is taken for liveness, and says so', async () => {
    expect(await summaryOf(stringify(SPEC.livenessProbe))).toEqual({
      lines: ['(no name) null/null liveness httpGet 15,10,2,1,3'],
      notes: expect.stringMatching(/took it for liveness/),
    });
  });

  test('with a key that we do not know is still a container', async () => {
    expect(await summaryOf(FRAGMENT.replace('image', 'picture'))).toEqual({
      lines: [API],
      notes: expect.stringMatching(/fragment.*no "picture"/s),
    });
  });

  test('keeps an init container’s role', async () => {
    const initContainers = [SPEC, { ...SPEC, restartPolicy: 'Always' }];
    const { containers, notes } = await read(stringify({ initContainers }));
    expect(containers).toMatchObject([
      { init: true, sidecar: false },
      { init: true, sidecar: true },
    ]);
    expect(notes.slice(1)).toEqual([expect.stringMatching(/^Line 2: .*only as a sidecar/)]);
  });

  test.each([
    [FRAGMENT.replace('livenessProbe', 'livenessprobe'), /^Line 9: .*Did you mean "livenessProbe"/],
    ['livelinessProbe:\n  periodSeconds: 1', /^Line 1: .*Did you mean "livenessProbe"/],
    [
      'livenessProbe:\n  exec: {}\nperiodSeconds: 1',
      /^Line 3: periodSeconds belongs directly under a probe/,
    ],
    [from('liveness').replace('timeoutSeconds', 'timeout'), /^Line 6: .*"timeoutSeconds"/],
    [`${FRAGMENT.replace('200m', '2 cores')}      volumes: []\n`, /^Line 8: cpu is "2 cores"/],
  ])('with a mistake is refused: %#', async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });
});

describe('a chart’s values', () => {
  const VALUES = paste('helm-values.yaml');
  const SEARCH = '150/600 liveness - 25,20,4,1,6 readiness httpGet 0,5,1,1,3';
  const limit = (cpu) => `resources: { limits: { cpu: ${cpu} } }`;

  test.each([
    ['in JSON', json(parse(VALUES)), [`(no name) ${SEARCH}`]],
    ['from helm get values', `USER-SUPPLIED VALUES:\n${VALUES}`, [`(no name) ${SEARCH}`]],
    [
      'with a list of containers',
      `initContainers:\n- { name: a, image: b, ${limit(1)} }\nweb:\n  ${limit(2)}`,
      ['a 1000/1000', 'web 2000/2000'],
    ],
    [
      'with numbers in quotes',
      VALUES.replace('Seconds: 25', 'Seconds: "25"'),
      [`(no name) ${SEARCH}`],
    ],
    ['that choose a kind', `kind: Deployment\n${VALUES}`, [`(no name) ${SEARCH}`]],
    [
      'under components',
      `web:\n${indent(VALUES, '  ')}${limit(2)}\ndb:\n  primary:\n    ${limit(1)}\n`,
      [`web ${SEARCH}`, '(no name) 2000/2000', 'db.primary 1000/1000'],
    ],
    [
      'that merge',
      `base: &base\n  ${limit(1)}\nweb:\n  <<: *base\n`,
      ['base 1000/1000', 'web 1000/1000'],
    ],
    [
      'with sidecars',
      `${VALUES}sidecars:\n- name: log\n  ${limit(1)}\n`,
      [`(no name) ${SEARCH}`, 'log 1000/1000'],
    ],
    [
      'with other things called resources',
      `${VALUES}rbac:\n  resources: [pods]\ndisk:\n  resources: { requests: { storage: 1Gi } }\n`,
      [`(no name) ${SEARCH}`],
    ],
    [
      'with a chart’s own keys in a probe',
      'replicas: 1\nresources: {}\nstartupProbe: {}\nlivenessProbe: { path: /, port: 80, periodSeconds: 4 }',
      ['(no name) null/null liveness - 0,4,1,1,3'],
    ],
    [
      'with a custom probe',
      `${VALUES}customLivenessProbe: { exec: {}, periodSeconds: 7 }\ncustomStartupProbe: {}`,
      ['(no name) 150/600 liveness exec 0,7,1,1,3 readiness httpGet 0,5,1,1,3'],
    ],
    [
      'with their probes in a group',
      'probes:\n  liveness: { enabled: true, spec: { periodSeconds: 4 } }',
      ['(no name) null/null liveness - 0,4,1,1,3'],
    ],
    [
      'that remove a limit',
      VALUES.replace('600m', 'null'),
      [`(no name) ${SEARCH.replace('600', 'null')}`],
    ],
  ])('%s are read, with a note', async (_, text, lines) => {
    expect(await summaryOf(text)).toEqual({
      lines,
      notes: expect.stringMatching(/^.*"helm template".$/),
    });
  });

  test('are not seen in a Compose file', async () => {
    await expect(read(`services:\n  web:\n    deploy:\n      ${limit(1)}`)).rejects.toThrow(
      /not the start of/,
    );
  });

  test('note what may set a probe, and is not read', async () => {
    const { notes } = await summaryOf(
      'replicas: 1\nlivenessProbe: { timeout: 3 }\nstartupProbe: |\n  exec: {}',
    );
    expect(notes).toMatch(/startupProbe has no keys.*"timeout", which may set timeoutSeconds/s);
  });
});
