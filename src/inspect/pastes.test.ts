// One paste of each kind that is found in bug reports, however it is saved or wrapped.
import { describe, expect, test } from 'vitest';
import { paste, read, summaryOf, WRAPPINGS } from '../../tests/support/files.ts';

const LISTING_COMMAND = 'find /sys/fs/cgroup -type d > cgroups.txt';
const manifest = (notes, ...lines) => ({ lines, notes: expect.stringMatching(notes) });
const wrappings = Object.entries({ 'nothing round it': (text) => text, ...WRAPPINGS });

describe.each(
  Object.entries({
    'describe-pod.txt': manifest(
      /^$/,
      'shop/Pod/shop-api-6c9f7d5b84-x2k7q/api 50/200 liveness httpGet 20,10,2,1,5 readiness tcpSocket 0,5,1,1,3',
    ),
    'container-fragment.yaml': manifest(
      /^This is a fragment.*$/,
      'api 50/200 liveness httpGet 15,10,2,1,3 readiness tcpSocket 0,5,1,1,3',
    ),
    'elisions.yaml': manifest(
      /^Lines were left out, and may have held values.*$/,
      'Deployment/shop-cart/cart 100/250 liveness httpGet 20,15,2,1,4',
    ),
    'helm-dry-run.txt': manifest(
      /^$/,
      'Pod/shop-api-smoke/smoke null/null',
      'Deployment/shop-api/api 75/300 liveness httpGet 10,10,1,1,5',
    ),
    'helm-values.yaml': manifest(
      /^.*The chart decides.*"helm template".$/,
      '(no name) 150/600 liveness - 25,20,4,1,6 readiness httpGet 0,5,1,1,3',
    ),
    'rollout-and-deploymentconfig.yaml': manifest(
      /^$/,
      'shop/Rollout/shop-web/web 200/1000 liveness httpGet 0,5,1,1,3',
      'shop/DeploymentConfig/shop-stock/stock 500/500 liveness tcpSocket 45,10,1,1,3',
    ),
    'knative-service.yaml': manifest(
      /^Knative adds a proxy.*readiness probing.$/,
      'shop/Service/shop-thumbnails/user-container 100/800 liveness httpGet 5,12,1,1,3',
    ),
    'pod-resources-and-sidecar.yaml': manifest(
      /^.*containers share that CPU limit.*$/,
      'Pod/shop-orders/migrate 100/100',
      'Pod/shop-orders/proxy 20/100 startup httpGet 0,2,1,1,30',
      'Pod/shop-orders/orders 150/250 liveness httpGet 0,10,1,1,3',
    ),
    'liveness-success-threshold.yaml': manifest(
      /^Kubernetes would refuse it: successThreshold must be 1.*$/,
      'Deployment/shop-pay/pay 100/null liveness httpGet 0,10,1,3,3 readiness httpGet 0,10,1,3,3',
    ),
  }),
)('%s is read', (file, summary) => {
  test.each(wrappings)('with %s', async (_, wrap) => {
    expect(await summaryOf(wrap(paste(file)), 7)).toEqual(summary);
  });
});

describe.each(
  Object.entries({
    'systemd-cgls.txt': {
      cgroups: 16,
      leakedScopes: 2,
      byKind: { leaked: 2, container: 2, pod: 1, service: 5, slice: 6, other: 0 },
      notes: [expect.stringMatching(`^Without --all.*hides empty.*${LISTING_COMMAND}$`)],
    },
    'colour-codes.txt': {
      cgroups: 14,
      leakedScopes: 6,
      byKind: { leaked: 6, container: 1, pod: 1, service: 2, slice: 4, other: 0 },
      notes: [],
    },
  }),
)('%s is counted', (file, counts) => {
  test.each(wrappings)('with %s', async (_, wrap) => {
    expect(await read(wrap(paste(file)), 7)).toEqual({ kind: 'listing', ...counts });
  });
});

describe.each(
  Object.entries({
    'kustomize-patch.yaml':
      /like a patch.*no selector and no image. Only this is known: limits.cpu=400m, livenessProbe.timeoutSeconds=5\. .*in the base.*"kustomize build" or "kubectl kustomize"/,
    'kustomization.yaml': /a Kustomization, which only points at other files.*"kustomize build"/,
    'proc-cgroups.txt': new RegExp(
      `/proc/cgroups.* 4,812, for memory.*no names.*${LISTING_COMMAND}`,
    ),
    'cgroup-stat.txt': new RegExp(
      `cgroup.stat.* 214 live and 18,342 dying.*not leaked scopes.*${LISTING_COMMAND}`,
    ),
  }),
)('%s is explained', (file, message) => {
  test.each(wrappings)('with %s', async (_, wrap) => {
    await expect(read(wrap(paste(file)), 7)).rejects.toThrow(message);
  });
});
