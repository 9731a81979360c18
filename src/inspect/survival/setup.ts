// A real container as settings of the probes scenario.
import { boundsOf, parseTyped, type Quantity } from '../../base/parameters.ts';
import { asWritten } from '../../base/typed.ts';
import { formatCores, formatDuration, parseNumber } from '../../base/units.ts';
import type { CgroupVersion } from '../../cluster/nodes/resources.ts';
import type { Settings } from '../range-check.ts';
import { DEFAULT_GRACE_PERIOD_SECONDS, PROBES, type Container } from '../manifest/container.ts';

export const PROBES_SCENARIO = 'probes';

/** The program's CPU needs, which the user supplies because no manifest states them. */
export interface Program {
  startupWorkMs: number;
  steadyCores: number;
  probeCostMs: number;
  /** Its health check fails once its work is 20 seconds behind, as Calico's does. */
  reportsStall: boolean;
  /** So that each kill takes its whole grace period. */
  ignoresSigterm: boolean;
}

export const ASSUMED_PROBE_COST = '1 ms';
const MOST_CORES = 96;
const DOMAINS = {
  startupWorkMs: { kind: 'duration', min: '0', max: '1h' },
  steadyCores: { kind: 'cpu', min: '0', max: `${MOST_CORES}` },
  probeCostMs: { kind: 'duration', min: '0', max: '1m' },
} satisfies Record<string, Quantity>;
export type Answer = keyof typeof DOMAINS;

/** `name` is what the message calls it. A duration with no unit is in seconds, as a manifest's are. */
export function parseAnswer(answer: Answer, name: string, text: string): number {
  const domain = DOMAINS[answer];
  const seconds = domain.kind === 'duration' ? parseNumber(asWritten(text)) : NaN;
  const isBare = seconds >= 0 && 1000 * seconds <= boundsOf(domain)[1];
  return parseTyped(name, domain, isBare ? `${text.trim()}s` : text) as number;
}

/** A thread can use one core at most. */
export const threadsOf = ({ steadyCores }: Program): number => Math.max(1, Math.ceil(steadyCores));

export const NODES = ['idle', 'full'] as const;
export type NodeName = (typeof NODES)[number];

export const NEIGHBOUR_LOADS: Record<NodeName, string> = { idle: '0', full: '2' };

export interface Setup {
  container: Container;
  program: Program;
  cgroups: CgroupVersion;
}

export const CGROUP_VERSIONS: CgroupVersion[] = ['v1', 'v2'];
export const DEFAULT_CGROUPS: CgroupVersion = 'v2';

export const onOtherCgroups = (setup: Setup): Setup => ({
  ...setup,
  cgroups: setup.cgroups === 'v1' ? 'v2' : 'v1',
});

/** The kubelet runs no probe on an init container, unless it is a sidecar. */
export function withProbesThatRun(setup: Setup): Setup {
  const { container } = setup;
  if (!container.init || container.sidecar) return setup;
  const unprobed = { startup: null, liveness: null, readiness: null, handlers: {} };
  return { ...setup, container: { ...container, ...unprobed } };
}

/** The longest that a kill by one of its probes can take. The kubelet always allows 2 s. */
export function gracePeriodMsOf(container: Container): number {
  const { pod = DEFAULT_GRACE_PERIOD_SECONDS, ...own } = container.gracePeriodSeconds;
  const killers = (['startup', 'liveness'] as const).filter((probe) => container[probe]);
  return 1000 * Math.max(2, ...killers.map((probe) => own[probe] ?? pod));
}

/** The kernel completes a connection by itself, however little CPU the program has. */
export const isProbedByTcp = ({ handlers }: Container): boolean =>
  (handlers.liveness ?? handlers.startup)?.kind === 'tcpSocket';

/** A full node's other pods have requested all the rest of it, and always want more than it has. */
export function settingsOf(setup: Setup, node: NodeName): Settings {
  const { container, program, cgroups } = withProbesThatRun(setup);
  // The model's program has one thread, so it stands for one of several with its part of everything.
  const threads = threadsOf(program);
  const coresEach = (millicores: number | null): number =>
    millicores ? Math.max(1, Math.floor(millicores / threads)) / 1000 : 0;
  const requestCores = coresEach(container.cpuRequestMillis);
  const cores = Math.min(MOST_CORES, Math.max(2, Math.ceil(requestCores) + 1));
  const isTcp = isProbedByTcp(container);
  const settings: Settings = {
    cores: `${cores}`,
    cgroups,
    cpuRequest: formatCores(requestCores),
    cpuLimit: formatCores(coresEach(container.cpuLimitMillis)),
    startupWork: formatDuration(program.startupWorkMs / threads),
    backgroundLoad: formatCores(coresEach(Math.round(1000 * program.steadyCores))),
    probeCost: formatDuration(isTcp ? 0 : program.probeCostMs / threads),
    ...(isTcp || !program.reportsStall ? { 'container.staleAfter': '0' } : {}),
    ...(program.ignoresSigterm && {
      'restarts.stopTime': formatDuration(gracePeriodMsOf(container)),
    }),
    neighbourLoad: NEIGHBOUR_LOADS[node],
    neighbourRequest: formatCores(Math.max(0, cores - requestCores)),
    neighboursArriveAt: '0',
    'neighbours.swing': '0',
  };
  for (const name of PROBES) {
    const probe = container[name];
    settings[name] = `${probe !== null}`;
    if (!probe) continue;
    settings[`${name}InitialDelay`] = formatDuration(1000 * probe.initialDelaySeconds);
    settings[`${name}Period`] = formatDuration(1000 * probe.periodSeconds);
    settings[`${name}Timeout`] = formatDuration(1000 * probe.timeoutSeconds);
    settings[`${name}FailureThreshold`] = `${probe.failureThreshold}`;
  }
  return settings;
}
