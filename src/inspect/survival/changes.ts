// The ways in which a manifest can be changed, each along one number.
import { plural } from '../../base/messages.ts';
import { PROBE_DEFAULTS, type Container } from '../manifest/container.ts';
import { formatMillicores } from '../manifest/table.ts';
import { candidatesBetween } from './bisect.ts';
import { LONGEST_WAIT_MS } from './report.ts';

/** For each of the program's threads: a core for it, and another for its probes. */
const MOST_USEFUL_MILLICORES = 2000;
const LONGEST_TIMEOUT_SECONDS = 60;

export interface Change {
  /** From the smallest. Empty if the change does not apply. */
  steps(container: Container, threads: number): number[];
  apply(container: Container, step: number): Container;
  title(before: Container, step: number): string;
}

export const moreTime: Change = {
  steps({ startup, liveness }) {
    const periodSeconds = (startup ?? liveness)?.periodSeconds;
    if (!periodSeconds) return [];
    const most = Math.ceil(LONGEST_WAIT_MS / 1000 / periodSeconds);
    return candidatesBetween((startup?.failureThreshold ?? 0) + 1, most);
  },
  apply(container, failureThreshold) {
    const { startup, liveness, handlers } = container;
    if (startup) return { ...container, startup: { ...startup, failureThreshold } };
    const { periodSeconds, timeoutSeconds } = liveness!;
    return {
      ...container,
      startup: { ...PROBE_DEFAULTS, periodSeconds, timeoutSeconds, failureThreshold },
      handlers: { ...handlers, startup: handlers.liveness },
    };
  },
  title: ({ startup }, failures) =>
    startup
      ? plural(
          'Let the startup probe allow {count} failure',
          'Let the startup probe allow {count} failures',
          { count: failures },
        )
      : plural(
          'Add a startup probe that allows {count} failure',
          'Add a startup probe that allows {count} failures',
          { count: failures },
        ),
};

export const longerTimeout: Change = {
  steps: ({ liveness }) =>
    liveness ? candidatesBetween(liveness.timeoutSeconds + 1, LONGEST_TIMEOUT_SECONDS) : [],
  apply: (container, timeoutSeconds) => ({
    ...container,
    liveness: { ...container.liveness!, timeoutSeconds },
  }),
  title: (_, seconds) => `Give the liveness probe ${seconds} seconds to answer`,
};

export const moreCpu: Change = {
  steps: ({ cpuRequestMillis, cpuLimitMillis }, threads) =>
    candidatesBetween(
      Math.min(cpuRequestMillis ?? 0, cpuLimitMillis || Infinity) + 1,
      threads * MOST_USEFUL_MILLICORES,
    ),
  apply: (container, millicores) => ({
    ...container,
    cpuRequestMillis: Math.max(container.cpuRequestMillis ?? 0, millicores),
    cpuLimitMillis: container.cpuLimitMillis && Math.max(container.cpuLimitMillis, millicores),
  }),
  title: ({ cpuLimitMillis }, millicores) =>
    cpuLimitMillis && cpuLimitMillis < millicores
      ? `Raise the CPU request and limit to ${formatMillicores(millicores)}`
      : `Raise the CPU request to ${formatMillicores(millicores)}`,
};
