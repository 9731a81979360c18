// What a manifest says of a pod's one container.
import { BYTES_PER_MB, formatBytes, formatCores } from '../../../../base/units.ts';
import type { PodFacts, ProbeSpec } from '../../../../cluster/monitoring/snapshot.ts';
import { requestedMb } from '../../../../cluster/pods/pod.ts';
import type { Labels } from './resource.ts';

export const APP_PORT = 8080;

/** People look for kube-system's pods by the labels that their real manifests have. */
export function podLabelsOf(app: string, namespace: string): Labels {
  if (app === 'kube-apiserver') return { app, component: app, 'k8s-app': app };
  return namespace === 'kube-system' ? { app, 'k8s-app': app } : { app };
}

export const imageOf = (app: string, revision: number): string => `${app}:v${revision}`;

function amountsOf(cores: number, memoryMb: number): Record<string, string> | undefined {
  if (cores === 0 && memoryMb === 0) return undefined;
  return {
    ...(cores > 0 && { cpu: formatCores(cores) }),
    ...(memoryMb > 0 && { memory: formatBytes(Math.round(memoryMb * BYTES_PER_MB)) }),
  };
}

export const resourcesOf = (
  pod: PodFacts,
): Record<'limits' | 'requests', Record<string, string> | undefined> => ({
  limits: amountsOf(pod.limitCores, pod.memoryLimitMb),
  requests: amountsOf(pod.requestCores, requestedMb(pod)),
});

export const httpGetOf = (
  { app }: PodFacts,
  { kind }: ProbeSpec,
): { host?: string; path: string; port: number } =>
  app === 'calico-node'
    ? { host: 'localhost', path: `/${kind}`, port: 9099 }
    : { path: `/${kind}`, port: APP_PORT };

export function containerSpecOf(pod: PodFacts, revision = pod.revision): object {
  const probes = pod.probeSpecs.map((probe) => [
    `${probe.kind}Probe`,
    {
      failureThreshold: probe.failureThreshold,
      httpGet: httpGetOf(pod, probe),
      initialDelaySeconds: probe.delayMs / 1000,
      periodSeconds: probe.periodMs / 1000,
      timeoutSeconds: probe.timeoutMs / 1000,
    },
  ]);
  return {
    image: imageOf(pod.app, revision),
    name: pod.app,
    resources: resourcesOf(pod),
    ...Object.fromEntries(probes),
  };
}
