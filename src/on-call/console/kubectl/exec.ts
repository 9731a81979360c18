// kubectl exec, which can only read the container's own cgroup.
import { t } from '../../../base/messages.ts';
import { BYTES_PER_MB } from '../../../base/units.ts';
import type { CpuStat, PodFacts } from '../../../cluster/monitoring/snapshot.ts';
import { entryOf, Refusal, unsupported } from '../shell/refusal.ts';
import { reachContainer } from './kubelet-proxy.ts';
import type { Verb } from './request.ts';
import { selectPod } from './select.ts';

const PERIOD_MICROSECONDS = 100_000;

const bytesOf = (megabytes: number): string => String(Math.round(megabytes * BYTES_PER_MB));

export const CGROUP_FILES: Record<string, (pod: PodFacts, stat: CpuStat) => string[]> = {
  '/sys/fs/cgroup/cpu.stat': (_, stat) => [
    `usage_usec ${Math.round(1000 * stat.usedMs)}`,
    `nr_periods ${stat.periods}`,
    `nr_throttled ${stat.throttledPeriods}`,
    `throttled_usec ${Math.round(1000 * stat.throttledMs)}`,
  ],
  '/sys/fs/cgroup/cpu.max': ({ limitCores }) => [
    `${Math.round(limitCores * PERIOD_MICROSECONDS) || 'max'} ${PERIOD_MICROSECONDS}`,
  ],
  '/sys/fs/cgroup/memory.current': ({ memoryMb }) => [bytesOf(memoryMb)],
  '/sys/fs/cgroup/memory.max': ({ memoryLimitMb }) => [
    memoryLimitMb > 0 ? bytesOf(memoryLimitMb) : 'max',
  ],
};

function read(path: string, pod: PodFacts): string[] {
  const file = entryOf(CGROUP_FILES, path);
  if (!file) throw unsupported(t(`The file ${path}`), Object.keys(CGROUP_FILES));
  if (pod.cpuStat) return file(pod, pod.cpuStat);
  throw unsupported(t(`The cgroup of ${pod.name}`), ['kubectl top pods']);
}

export const exec: Verb = {
  options: ['container', 'stdin', 'tty'],
  unsimulated: '-f -q --filename --pod-running-timeout --quiet',
  run(request) {
    const [target, program, ...paths] = request.operands;
    const example = 'kubectl exec POD -- cat /sys/fs/cgroup/cpu.stat';
    if (!target)
      throw new Refusal(
        'error: pod, type/name or --filename must be specified',
        t(`Try ${example}`),
      );
    if (!program)
      throw new Refusal(
        'error: you must specify at least one command for the container',
        t(`Try ${example}`),
      );
    const { pod, notes } = selectPod(request, target);
    reachContainer(pod, request);
    if (pod.state !== 'running') {
      throw new Refusal(`error: unable to upgrade connection: container not found ("${pod.app}")`);
    }
    if (program !== 'cat' || paths.length === 0)
      throw unsupported(t(`Running ${program} in a pod`), t(`Try ${example}`));
    return { lines: paths.flatMap((path) => read(path, pod)), notes };
  },
};
