import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { paste, podWith, read, SHOP, summaryOf } from '../../../tests/support/files.ts';
import { containersToCsv } from './table.ts';

const PATCH = paste('kustomize-patch.yaml');
const POD = { containers: [{ name: 'c', image: 'a', resources: { limits: { cpu: 1 } } }] };
const object = (kind, more, apiVersion = 'example.com/v1') => ({
  apiVersion,
  kind,
  metadata: { name: 'o' },
  ...more,
});

describe('an object of any kind', () => {
  test.each([
    ['ReplicationController', { spec: { template: { spec: POD } } }, 'v1'],
    ['PodTemplate', { template: { spec: POD } }, 'v1'],
    ['ScaledJob', { spec: { jobTargetRef: { template: { spec: POD } } } }],
    ['Job', { spec: { tasks: [{ template: { spec: POD } }] } }],
    ['Widget', { spec: { podSpec: POD }, status: { template: { spec: POD } } }],
  ])('is read: %s', async (kind, more, apiVersion) => {
    for (const write of [stringify, JSON.stringify]) {
      expect(await summaryOf(write(object(kind, more, apiVersion)))).toEqual({
        lines: [`${kind}/o/c 1000/1000`],
        notes: '',
      });
    }
  });

  test('may hold several pods, or whole objects', async () => {
    const template = { spec: POD };
    const inner = object('Ray', { spec: { head: { template }, workers: [{ template }] } });
    const { lines } = await summaryOf(JSON.stringify(object('Template', { objects: [inner] })));
    expect(lines).toEqual(['Ray/o/c 1000/1000', 'Ray/o/c 1000/1000']);
  });

  test('whose operator makes the pod lends its containers no limit, and gets a note', async () => {
    const spec = { resources: { limits: { cpu: 2 } }, containers: [{ name: 'c', image: 'a' }] };
    expect(await summaryOf(stringify(object('Prometheus', { spec })))).toEqual({
      lines: ['Prometheus/o/c null/null'],
      notes: expect.stringMatching(/only part of a pod/),
    });
  });

  test.each([
    ['PodMetrics', { containers: [{ name: 'c', usage: { cpu: '1m' } }] }],
    ['ClusterPolicy', { spec: { rules: [{ validate: { pattern: { spec: POD } } }] } }],
    ['Service', { spec: { ports: [{ port: 80 }] } }],
  ])('is passed over if it holds no pod: %s', async (kind, more) => {
    const text = stringify(object(kind, more));
    await expect(read(text)).rejects.toThrow(`has "${kind}", and none of`);
    expect(await summaryOf(`${text}---\n${SHOP}`)).toEqual(await summaryOf(SHOP));
  });

  test('has its containers checked', async () => {
    const text = paste('rollout-and-deploymentconfig.yaml').replace('periodSeconds', 'period');
    await expect(read(text)).rejects.toThrow(/^Line 33: .*"periodSeconds"/);
  });

  test('has a kind that stays text in a CSV', async () => {
    const { containers } = await read(stringify(object('=1+1', { template: { spec: POD } })));
    expect(containersToCsv(containers).split('\n')[1]).toMatch(/^,'=1\+1,o,c,/);
  });
});

describe('Kustomize', () => {
  const KUSTOMIZATION = paste('kustomization.yaml');

  test.each([
    ['in JSON', JSON.stringify(parse(PATCH))],
    ['of a StatefulSet', PATCH.replace('Deployment', 'StatefulSet')],
    ['of the replicas alone', PATCH.slice(0, PATCH.indexOf('  template'))],
    ['with a directive', `${PATCH}            $patch: replace\n`],
    ['that removes a limit', PATCH.replace('400m', 'null')],
    ['in JSON Patch form', '- op: replace\n  path: /spec/replicas\n  value: 2'],
  ])('a patch %s is not read as a workload', async (_, text) => {
    await expect(read(text)).rejects.toThrow(/^Line 1: .*patch.*"kustomize build"/);
  });

  test('a patch beside whole workloads is a note', async () => {
    expect(await summaryOf(`${SHOP}---\n${PATCH}`)).toEqual({
      lines: (await summaryOf(SHOP)).lines,
      notes: expect.stringMatching(/^This "Deployment" looks like a patch.*$/),
    });
  });

  test.each([
    ['sets an image', PATCH.replace('- name: api', '$&\n          image: a')],
    ['is of a Job', PATCH.replace('Deployment', 'Job')],
    ['is of a Rollout', PATCH.replace('Deployment', 'Rollout')],
  ])('what may be a patch, and %s, is read with that doubt alone', async (_, text) => {
    expect((await summaryOf(text)).notes).toMatch(/^.*may be a patch.*"kustomize build".*$/);
  });

  test.each([
    ['with no kind', KUSTOMIZATION.replace(/^(kind|apiVersion).*\n/gm, '')],
    ['with no apiVersion', KUSTOMIZATION.replace(/^apiVersion.*\n/, '')],
    ['of resources alone', 'resources:\n- ..\n'],
    ['of bases alone', 'namePrefix: a-\nbases: [../base]\n'],
    ['that is a Component', KUSTOMIZATION.replace('Kustomization', 'Component')],
    ['with a workload inline', stringify({ patchesStrategicMerge: [SHOP] })],
    ['in JSON', JSON.stringify(parse(KUSTOMIZATION))],
  ])('a Kustomization %s is explained', async (_, text) => {
    await expect(read(text)).rejects.toThrow(/^Line 1: This is a Kustomization/);
  });
});

describe('a pod’s own limit', () => {
  const ORDERS = paste('pod-resources-and-sidecar.yaml');

  test('goes to those with none, and sets no request', async () => {
    const text = ORDERS.replace('limits:\n          cpu: 100m', 'limits: {}');
    expect((await read(text)).containers).toMatchObject([
      { sidecar: false, cpuRequestMillis: null, cpuLimitMillis: 250, isLimitFromPod: true },
      { sidecar: true, cpuLimitMillis: 100, isLimitFromPod: false },
      { sidecar: false, cpuRequestMillis: 150, cpuLimitMillis: 250, hasPodResources: true },
    ]);
  });

  test('may not be below a container’s', async () => {
    const { notes } = await read(ORDERS.replace('cpu: 100m', 'cpu: 1'));
    expect(notes[1]).toMatch(/^Line 12: .*above the pod’s/);
  });
});

test('only a readiness probe may need several successes', async () => {
  const text = paste('liveness-success-threshold.yaml');
  for (const each of [text, text.replace('liveness', 'startup')])
    expect((await read(each)).notes).toEqual([expect.stringMatching(/^Line 29: .*must be 1/)]);
});

test.each([
  ['image: {{ .Values.image }}', /"helm template"/],
  ['image: {{ include "shop.image" . }}', /"helm template"/],
  [
    'resources: { requests: { cpu: {{ or .Networking.Calico.CPURequest "100m" }} } }',
    /^(?!.*helm).*kops/,
  ],
  ['image: "{{ .KubeDNS.CoreDNSImage }}"', /^(?!.*helm).*kops/],
  ['{{- if KopsFeatureEnabled "A" }}\nimage: a\n{{- end }}', /^(?!.*helm).*kops/],
  ['image: "{{ registry }}/a"', /^(?!.*helm).*the tool that it was written for/],
])('the template %j is sent to its own tool', async (lines, advice) => {
  await expect(read(podWith(lines))).rejects.toThrow(advice);
});
