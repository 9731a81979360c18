// What `stampede inspect` prints for people. Whatever came from the file has its controls escaped.
import { escapeControls } from '../base/errors.ts';
import { formatCount } from '../base/units.ts';
import { CGROUP_KINDS, type CgroupKind, type CgroupReport } from '../inspect/cgroups/counts.ts';
import { findingOf, LISTING_COMMAND } from '../inspect/cgroups/finding.ts';
import { LEAK_SCENARIO, nodeRunOf } from '../inspect/cgroups/node-run.ts';
import {
  GRACE_PERIOD_KEY,
  PROBE_FIELDS,
  PROBES,
  roleOf,
  workloadOf,
  type Container,
} from '../inspect/manifest/container.ts';
import { formatMillicores } from '../inspect/manifest/table.ts';
import { FULL_TWIN, runOf } from '../inspect/survival/comparison.ts';
import { NODES, type Setup } from '../inspect/survival/setup.ts';
import type { SurvivalReport } from '../inspect/survival/report.ts';
import * as wording from '../inspect/survival/wording.ts';
import { sandboxLink } from '../run/link.ts';
import { resolveRun } from '../run/run-spec.ts';
import { parseTwin } from '../run/twin.ts';
import type { Description } from '../scenarios/scenario.ts';
import { loadModel } from '../worker/registry.ts';
import { sections, table } from './text.ts';

const DEFAULT_KEY = '* Kubernetes’ default, not a value from the file.';

const indented = (lines: string[]): string =>
  lines.map((line) => `  ${escapeControls(line)}`).join('\n');

function describeContainer(container: Container): string {
  const { namespace, name, line, cpuRequestMillis, cpuLimitMillis, defaulted } = container;
  const mark = (key: string): string => (defaulted.includes(key) ? '*' : '');
  const request = formatMillicores(cpuRequestMillis) + mark('cpuRequestMillis');
  const probes = PROBES.flatMap((probe) => {
    const values = PROBE_FIELDS.map(
      (key) => `${key}=${container[probe]?.[key]}${mark(`${probe}.${key}`)}`,
    );
    const gracePeriod = container.gracePeriodSeconds[probe];
    if (gracePeriod !== undefined) values.push(`${GRACE_PERIOD_KEY}=${gracePeriod}`);
    return container[probe] ? [[probe, values.join(' ')]] : [];
  });
  const { pod } = container.gracePeriodSeconds;
  const workload = [workloadOf(container), namespace].filter(Boolean).join(' in ');
  const place = `${workload && `${workload}, `}line ${line}`;
  const limit = formatMillicores(cpuLimitMillis) + (container.isLimitFromPod ? ' (the pod’s)' : '');
  return `${escapeControls(`${`${name} ${roleOf(container)}`.trimEnd()}: ${place}`)}\n${table([
    ['cpu', `request=${request} limit=${limit}`],
    ...(probes.length > 0 ? probes : [['probes', 'none']]),
    ...(pod === undefined ? [] : [['pod', `${GRACE_PERIOD_KEY}=${pod}`]]),
  ])}`;
}

const describeAll = (containers: Container[]): string[] => [
  ...containers.map(describeContainer),
  ...(containers.some(({ defaulted }) => defaulted.length > 0) ? [DEFAULT_KEY] : []),
];

export function describeContainers(containers: Container[]): string {
  const invitation = `To run one on an idle and a full node, add what a manifest cannot tell:
  ${containers.length > 1 ? '--container NAME ' : ''}--startup-work 2s --steady-load 50m`;
  return `${[...describeAll(containers), invitation].join('\n\n')}\n`;
}

export function describeSurvival(
  setup: Setup,
  survival: SurvivalReport,
  description: Description,
): string {
  const nodes = survival.nodes!;
  const run = resolveRun(runOf(setup, nodes.full.worst), description);
  const results = NODES.map((node) => [
    wording.NODE_TITLES[node],
    indented([wording.describeWorstTrial(nodes[node]), wording.describeMargin(nodes[node])]),
  ]);
  const remedies = survival.remedies.flatMap((remedy) => [
    '',
    `# ${remedy.title}. ${wording.describeRemedy(remedy)}`,
    ...remedy.yaml.trimEnd().split('\n'),
  ]);
  const twin = parseTwin(FULL_TWIN, run, description);
  return sections(describeAll([setup.container]).join('\n\n'), {
    ...Object.fromEntries(results),
    'The cgroup version': indented([wording.describeCgroupVersions(setup, survival)]),
    'The smallest change': indented([wording.introduceRemedies(survival), ...remedies]),
    Assumed: indented(wording.describeAssumptions(setup)),
    Link: indented([sandboxLink({ run, twin }, description)]),
  });
}

export async function describeCgroups(report: CgroupReport): Promise<string> {
  const { headline, details, blindSpot } = findingOf(report);
  const { description } = await loadModel(LEAK_SCENARIO);
  const { set, rangeErrors } = nodeRunOf(report, description);
  const link = set && sandboxLink({ run: resolveRun({ set }, description) }, description);
  const kinds = Object.entries(report.byKind).filter(([, count]) => count > 0);
  return sections([`${headline}.`, ...details].join('\n'), {
    'Cgroups by kind': table(
      kinds.map(([kind, count]) => [CGROUP_KINDS[kind as CgroupKind], formatCount(count)]),
    ),
    'To be sure': blindSpot
      ? indented([blindSpot, 'Run this on the node, and inspect what it writes:', LISTING_COMMAND])
      : '',
    'The simulation at this count': indented(link ? [...rangeErrors, link] : rangeErrors),
  });
}
