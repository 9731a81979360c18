// What is read from a manifest. It imports no parser, so a page can use it.
import { t } from '../../base/messages.ts';

export const PROBES = ['startup', 'liveness', 'readiness'] as const;
export type ProbeName = (typeof PROBES)[number];
export const PROBE_KEYS = PROBES.map((probe) => `${probe}Probe`);
export const HANDLERS = ['httpGet', 'tcpSocket', 'grpc', 'exec'] as const;

export const NO_NAME = t('(no name)');

/** From pkg/apis/core/v1/defaults.go. */
export const PROBE_DEFAULTS = {
  initialDelaySeconds: 0,
  periodSeconds: 10,
  timeoutSeconds: 1,
  successThreshold: 1,
  failureThreshold: 3,
};
export type Probe = typeof PROBE_DEFAULTS;
export const PROBE_FIELDS = Object.keys(PROBE_DEFAULTS) as (keyof Probe)[];

export const GRACE_PERIOD_KEY = 'terminationGracePeriodSeconds';
export const DEFAULT_GRACE_PERIOD_SECONDS = 30;

export interface Handler {
  kind: (typeof HANDLERS)[number];
  /** As written, for a new probe to copy. */
  settings: unknown;
}

/** Its values are those in effect, and null where there is none. */
export interface Container extends Record<ProbeName, Probe | null> {
  workload: string;
  /** Null for a fragment or a chart's values, and where neither `kind` nor shape tells it. */
  workloadKind: string | null;
  namespace: string | null;
  name: string;
  init: boolean;
  /** An init container that keeps running beside the others. */
  sidecar: boolean;
  /** Its pod has `resources` of its own, which its containers share. */
  hasPodResources: boolean;
  podCpuRequestMillis: number | null;
  podCpuLimitMillis: number | null;
  /** It has no limit of its own, so `cpuLimitMillis` is the pod's. */
  isLimitFromPod: boolean;
  line: number;
  cpuRequestMillis: number | null;
  cpuLimitMillis: number | null;
  /** Only those that the file gives. A probe's replaces the pod's when that probe kills. */
  gracePeriodSeconds: Partial<Record<'pod' | ProbeName, number>>;
  /** What Kubernetes filled in, such as `cpuRequestMillis` or `liveness.periodSeconds`. */
  defaulted: string[];
  handlers: Partial<Record<ProbeName, Handler>>;
}

export interface ManifestReport {
  kind: 'manifest';
  containers: Container[];
  notes: string[];
}

/** Empty for a container with nothing round it. */
export const workloadOf = ({ workloadKind, workload }: Container): string =>
  workloadKind ? `${workloadKind}/${workload}` : workload === NO_NAME ? '' : workload;

/** What follows the name of a container that is not an ordinary one. */
export const roleOf = ({ init, sidecar }: Container): string =>
  sidecar ? t('(sidecar, keeps running)') : init ? t('(init)') : '';

export const fullNameOf = (container: Container): string =>
  [container.namespace, workloadOf(container), container.name].filter(Boolean).join('/');
