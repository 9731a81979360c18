import { stringify } from 'yaml';
import {
  NO_NAME,
  PROBE_DEFAULTS,
  PROBE_FIELDS,
  PROBES,
  type Container,
} from '../manifest/container.ts';
import { formatMillicores } from '../manifest/table.ts';

const AMOUNTS = { requests: 'cpuRequestMillis', limits: 'cpuLimitMillis' } as const;

/** A pod's own amounts must cover its containers', so they rise with them. */
function podResourcesOf(before: Container, after: Container): Record<string, unknown> {
  const { podCpuRequestMillis: request, podCpuLimitMillis: limit } = before;
  const added = (after.cpuRequestMillis ?? 0) - (before.cpuRequestMillis ?? 0);
  const raisedRequest = request && request + added;
  const needed = Math.max(raisedRequest ?? 0, after.cpuLimitMillis ?? 0);
  const resources = {
    ...(raisedRequest !== request && { requests: { cpu: formatMillicores(raisedRequest) } }),
    ...(limit && needed > limit && { limits: { cpu: formatMillicores(needed) } }),
  };
  return Object.keys(resources).length > 0 ? { resources } : {};
}

/** The changed fields, as YAML to merge into the pod's spec. */
export function patchOf(before: Container, after: Container): string {
  const spec: Record<string, unknown> = after.name === NO_NAME ? {} : { name: after.name };
  const amounts = Object.entries(AMOUNTS)
    .filter(([, key]) => after[key] !== before[key])
    .filter(([name]) => name !== 'limits' || !before.isLimitFromPod)
    .map(([name, key]) => [name, { cpu: formatMillicores(after[key]) }]);
  if (amounts.length > 0) spec.resources = Object.fromEntries(amounts);

  for (const name of PROBES) {
    const [old, probe, handler] = [before[name], after[name], after.handlers[name]];
    if (!probe || probe === old) continue;
    // A new probe always states its period and threshold, since their product is the time allowed.
    const isStated = (key: keyof typeof probe): boolean =>
      probe[key] !== (old ?? PROBE_DEFAULTS)[key] ||
      (!old && (key === 'periodSeconds' || key === 'failureThreshold'));
    spec[`${name}Probe`] = {
      ...(!old && handler && { [handler.kind]: handler.settings }),
      ...Object.fromEntries(PROBE_FIELDS.filter(isStated).map((key) => [key, probe[key]])),
    };
  }
  // Kubernetes reads YAML 1.1, in which a bare `no` or `on` is not text.
  const list = after.init ? 'initContainers' : 'containers';
  return stringify(
    { ...podResourcesOf(before, after), [list]: [spec] },
    { version: '1.1', lineWidth: 0 },
  );
}
