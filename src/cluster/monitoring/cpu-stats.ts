// Each container's cpu.stat. A slot's cgroup outlives its containers, so the counts are taken from each start.
import type { Lookup } from '../../engine/port.ts';
import type { Scope } from '../../engine/scope.ts';
import type { Cgroup } from '../cpu/cgroup.ts';
import { podTable, type PodRow } from '../pods/pod-table.ts';
import type { CpuStat } from './snapshot.ts';

function totalsOf(cgroup: Cgroup, slot: number): CpuStat {
  const { active = 0, throttled = 0 } = cgroup.quota?.periods(slot) ?? {};
  return {
    usedMs: cgroup.usedMs(slot),
    periods: active,
    throttledPeriods: throttled,
    throttledMs: cgroup.throttledMs(slot),
  };
}

/** What it returns gives nothing for a pod that has no cgroup to itself. */
export function recordCpuStats(scope: Scope, parts: Lookup): (row: PodRow) => CpuStat | undefined {
  /** By workload and slot. Those that started with the run have no entry. */
  const atStart = scope.state(() => new Map<string, CpuStat>());

  parts.use(podTable).onWorkload((workload) =>
    workload.started.on((slot) => {
      const { cpu, template } = workload;
      if (!cpu || cpu.isShared || scope.nowMs === 0) return;
      atStart.set(`${template.name}/${slot}`, totalsOf(cpu.cgroup, slot));
    }),
  );

  return ({ workload: { cpu, template }, slot }) => {
    if (!cpu || cpu.isShared) return undefined;
    const stat = totalsOf(cpu.cgroup, slot);
    const before = atStart.get(`${template.name}/${slot}`);
    for (const key of Object.keys(stat) as (keyof CpuStat)[]) stat[key] -= before?.[key] ?? 0;
    return stat;
  };
}
