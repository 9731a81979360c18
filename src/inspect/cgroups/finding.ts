// What a count of cgroups means, in the same words on the page and in the terminal.
import { plural, t } from '../../base/messages.ts';
import type { CgroupReport } from './counts.ts';

export const DUMP_COMMAND =
  'kubectl get --raw /api/v1/nodes/NODE/proxy/metrics/cadvisor > cadvisor.txt';
export const LISTING_COMMAND = 'find /sys/fs/cgroup -type d > cgroups.txt';

/** Assumed: more transient units than a node has reason to be running at once. */
const MANY_SCOPES = 100;

/** Assumed: twice OpenShift's default limit of 250 pods on a node. Kubernetes' is 110. */
const MANY_PODS = 500;

export interface Finding {
  headline: string;
  details: string[];
  /** Why the file may not show a leak that is there. LISTING_COMMAND settles it. */
  blindSpot?: string;
}

const HIDDEN = t(
  'Kubelets from 1.15 on leave these scopes out of their metrics, even when they leak',
);
const BLIND_SPOTS = {
  new: t(
    `${HIDDEN}, and these labels are from 1.16 or later. So this dump cannot rule a leak out.`,
  ),
  both: t(`${HIDDEN}, and these labels are from 1.14 or 1.15. So this dump may not show a leak.`),
  old: t(`${HIDDEN}. These labels are from 1.13 or earlier, so a leak should have shown.`),
  none: t(`${HIDDEN}, and these labels do not tell the version.`),
};

export function findingOf(report: CgroupReport): Finding {
  const { cgroups, leakedScopes, samples, unnamedSamples, labels } = report;
  const distinct = plural('{count} distinct cgroup', '{count} distinct cgroups', {
    count: cgroups,
  });
  const details = [
    samples === undefined
      ? t(`The listing has ${distinct}.`)
      : plural(
          'The dump has {count} sample, of {distinct}.',
          'The dump has {count} samples, of {distinct}.',
          { count: samples, distinct },
        ),
  ];
  const pods = plural('{count} pod cgroup', '{count} pod cgroups', { count: report.byKind.pod });
  const hasManyPods = report.byKind.pod > MANY_PODS;
  if (hasManyPods) {
    details.push(
      t(
        `${pods} is far more than most nodes have pods. If yours has fewer, they were left behind under kubepods, as in okd-project/okd#1310. That is a different leak from the scopes, and a kubelet of any version pays for it.`,
      ),
    );
  }
  if (leakedScopes > 0) {
    details.push(
      leakedScopes < MANY_SCOPES
        ? t(
            'A few such scopes may belong to commands that are still running. Count again in an hour: a leak only grows.',
          )
        : t(
            'Each such scope was made for one short command, so this many are very unlikely to be in use. Count again in an hour to see how fast they grow.',
          ),
    );
    const headline =
      leakedScopes < MANY_SCOPES
        ? plural('{count} transient scope', '{count} transient scopes', { count: leakedScopes })
        : plural('{count} leaked scope', '{count} leaked scopes', { count: leakedScopes });
    return { headline, details };
  }
  if (samples && unnamedSamples) {
    details.push(
      t(
        `${Math.round((100 * unnamedSamples) / samples)}% of the samples have an empty container name. That is no sign of a leak: pods, slices and services never have one.`,
      ),
    );
  }
  const headline = hasManyPods
    ? t(`${pods}, and no leaked scopes`)
    : t('No leaked scopes in this file');
  return { headline, details, blindSpot: labels && BLIND_SPOTS[labels] };
}
