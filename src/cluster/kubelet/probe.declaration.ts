import { t } from '../../base/messages.ts';
import type { Declaration } from '../../base/declaration.ts';
import type { ProbeKind } from './probe-results.ts';

const PURPOSES: Record<ProbeKind, string> = {
  startup: t(
    'Holds the other probes back until it has passed once. Failing it kills the container.',
  ),
  liveness: t('Failing it kills the container.'),
  readiness: t('Failing it marks the pod unready, and restarts nothing.'),
};

/** The defaults are Kubernetes' own, from pkg/apis/core/v1/defaults.go. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the literal is the type
export function probeDeclaration(kind: ProbeKind) {
  const Kind = `${kind[0].toUpperCase()}${kind.slice(1)}`;
  const field = { basis: 'sourced', live: 'cluster' } as const;
  return {
    name: kind,
    title: `${Kind} probe`,
    parameters: {
      enabled: {
        kind: 'switch',
        label: `${Kind} probe`,
        help: PURPOSES[kind],
        default: 'false',
        basis: 'sourced',
      },
      initialDelay: {
        ...field,
        kind: 'duration',
        label: `${Kind} delay`,
        help: 'Ticks are skipped while the container is younger than this, after every restart.',
        default: '0',
        min: '0',
        max: '1h',
        upstream: `${kind}Probe.initialDelaySeconds`,
      },
      period: {
        ...field,
        kind: 'duration',
        label: `${Kind} period`,
        help: 'The ticker keeps its phase when the container restarts.',
        default: '10s',
        min: '1s',
        max: '1h',
        upstream: `${kind}Probe.periodSeconds`,
      },
      timeout: {
        ...field,
        kind: 'duration',
        label: `${Kind} timeout`,
        help: 'A later answer counts as a failure. Kubernetes takes whole seconds.',
        default: '1s',
        min: '1ms',
        max: '1h',
        upstream: `${kind}Probe.timeoutSeconds`,
      },
      failureThreshold: {
        ...field,
        kind: 'count',
        label: `${Kind} threshold`,
        help: 'The kubelet acts on this many failures in a row. One pass resets the count.',
        default: '3',
        min: '1',
        max: '10000',
        upstream: `${kind}Probe.failureThreshold`,
      },
    },
  } as const satisfies Declaration;
}
