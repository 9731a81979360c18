// From what a file says of a container to the values in effect.
import {
  PROBE_DEFAULTS,
  PROBE_FIELDS,
  PROBES,
  NO_NAME,
  type Container,
  type Handler,
  type Probe,
  type ProbeName,
} from './container.ts';

export interface Cpu {
  requestMillis: number | null;
  limitMillis: number | null;
}
export const NO_CPU: Cpu = { requestMillis: null, limitMillis: null };

export interface WrittenProbe extends Partial<Probe> {
  handler?: Handler;
  gracePeriodSeconds?: number;
}

export interface WrittenContainer extends Partial<Record<ProbeName, WrittenProbe>> {
  name?: string;
  line: number;
  init?: boolean;
  sidecar?: boolean;
  cpu: Cpu;
}

/** What is known of a container's pod. Of a fragment's, nothing is. */
export interface Owner {
  name?: string;
  kind?: string;
  namespace?: string;
  /** Only if the pod has `resources` of its own. */
  cpu?: Cpu;
  gracePeriodSeconds?: number;
}

export function withDefaults(written: WrittenContainer, owner: Owner = {}): Container {
  const { requestMillis, limitMillis } = written.cpu;
  const pod = owner.cpu ?? NO_CPU;
  // After getCPULimit in the kubelet's kuberuntime_container_linux.go.
  const isLimitFromPod = !limitMillis && Boolean(pod.limitMillis);
  const container: Container = {
    workload: owner.name ?? NO_NAME,
    workloadKind: owner.kind ?? null,
    namespace: owner.namespace ?? null,
    init: written.init ?? false,
    sidecar: written.sidecar ?? false,
    hasPodResources: owner.cpu !== undefined,
    podCpuRequestMillis: pod.requestMillis,
    podCpuLimitMillis: pod.limitMillis,
    isLimitFromPod,
    gracePeriodSeconds:
      owner.gracePeriodSeconds === undefined ? {} : { pod: owner.gracePeriodSeconds },
    name: written.name ?? NO_NAME,
    line: written.line,
    cpuRequestMillis: requestMillis ?? limitMillis,
    cpuLimitMillis: isLimitFromPod ? pod.limitMillis : limitMillis,
    liveness: null,
    readiness: null,
    startup: null,
    defaulted: requestMillis === null && limitMillis !== null ? ['cpuRequestMillis'] : [],
    handlers: {},
  };
  for (const name of PROBES) {
    const given = written[name];
    if (!given) continue;
    if (given.handler) container.handlers[name] = given.handler;
    if (given.gracePeriodSeconds !== undefined)
      container.gracePeriodSeconds[name] = given.gracePeriodSeconds;
    const probe = (container[name] = { ...PROBE_DEFAULTS });
    for (const key of PROBE_FIELDS) {
      const value = given[key];
      // Kubernetes cannot tell a 0 from a field that was left out.
      if (value || value === probe[key]) probe[key] = value;
      else container.defaulted.push(`${name}.${key}`);
    }
  }
  return container;
}
