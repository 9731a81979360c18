import { stringify } from 'yaml';
import { PROBE_DEFAULTS, PROBE_FIELDS, PROBES, type Container } from '../manifest/container.ts';
import { formatMillicores } from '../manifest/table.ts';

const AMOUNTS = { requests: 'cpuRequestMillis', limits: 'cpuLimitMillis' } as const;

/** The changed fields, as YAML to merge into the pod's spec. */
export function patchOf(before: Container, after: Container): string {
  const spec: Record<string, unknown> = { name: after.name };
  const amounts = Object.entries(AMOUNTS)
    .filter(([, key]) => after[key] !== before[key])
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
  return stringify({ [list]: [spec] }, { version: '1.1', lineWidth: 0 });
}
