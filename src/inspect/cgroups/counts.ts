// A node's distinct cgroups, by kind. They are all that the readers keep of a file.
import { t } from '../../base/messages.ts';
import { formatCount } from '../../base/units.ts';
import { MAX_CGROUPS } from '../limits.ts';
import { errorAtLine } from '../diagnostics.ts';

export const CGROUP_KINDS = {
  leaked: t('Scopes named run-*.scope'),
  container: t('Containers'),
  pod: t('Pods'),
  service: t('Services and other units'),
  slice: t('The root, slices and QoS classes'),
  other: t('Others'),
};
export type CgroupKind = keyof typeof CGROUP_KINDS;

export interface CgroupReport {
  kind: 'cadvisor' | 'listing';
  cgroups: number;
  leakedScopes: number;
  byKind: Record<CgroupKind, number>;
  /** Only a dump has these three fields. */
  samples?: number;
  unnamedSamples?: number;
  labels?: 'old' | 'new' | 'both' | 'none';
  notes: string[];
}

/** For the last part of a path, under either cgroup driver. The first match wins. */
const NAMES: [CgroupKind, RegExp][] = [
  ['leaked', /^run-.*\.scope$/s],
  ['container', /^([a-z-]+-)?[0-9a-f]{64}(\.scope)?$|:cri-containerd:/],
  ['pod', /^([a-z-]*kubepods[a-z-]*-)?pod[0-9a-f_-]{32,36}(\.slice)?$/],
  ['service', /\.(service|socket|mount|swap|scope)$/],
  ['slice', /^(|kubepods|burstable|besteffort)$|\.slice$/],
];
/** Linux's limit for a file name. Skipping longer ones bounds the patterns' running time. */
const LONGEST_NAME = 255;

function kindOfCgroup(path: string): CgroupKind {
  const name = path.slice(path.lastIndexOf('/') + 1);
  if (name.length > LONGEST_NAME) return 'other';
  return NAMES.find(([, pattern]) => pattern.test(name))?.[0] ?? 'other';
}

export class CgroupCounter {
  private readonly paths = new Set<string>();
  private readonly byKind = { leaked: 0, container: 0, pod: 0, service: 0, slice: 0, other: 0 };

  add(path: string, line: number): void {
    if (this.paths.has(path)) return;
    if (this.paths.size === MAX_CGROUPS) {
      throw errorAtLine(
        line,
        t(`That is more than the ${formatCount(MAX_CGROUPS)} cgroups allowed.`),
      );
    }
    // A copy, because a slice of a string keeps the whole chunk that it came from alive.
    this.paths.add(structuredClone(path));
    this.byKind[kindOfCgroup(path)] += 1;
  }

  get counts(): Pick<CgroupReport, 'cgroups' | 'leakedScopes' | 'byKind'> {
    return { cgroups: this.paths.size, leakedScopes: this.byKind.leaked, byKind: this.byKind };
  }
}
