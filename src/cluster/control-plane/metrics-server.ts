// Each pod's mean CPU between two scrapes, after kubernetes-sigs/metrics-server's pkg/storage/pod.go.
import type { Lookup } from '../../engine/port.ts';
import type { Scope } from '../../engine/scope.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { WORKLOAD } from '../pods/workload.ts';

const YOUNGEST_SAMPLED_MS = 10_000;

export interface CpuSample {
  cores: number;
  /** When its window began. */
  fromMs: number;
}

/** The result gives a pod's latest sample, if it has one. */
export function scrapeCpu(
  scope: Scope,
  parts: Lookup,
  periodMs: () => number,
): (slot: number) => CpuSample | undefined {
  const workload = parts.use(WORKLOAD);
  const kubelet = parts.use(kubelets);
  const { slots } = workload.template;
  const state = scope.state(() => ({
    samples: new Map<number, CpuSample>(),
    fromMs: new Float64Array(slots),
    usedBeforeMs: new Float64Array(slots),
  }));
  const usedMs = (slot: number): number => workload.cpu!.cgroup.usedMs(slot);

  function beginWindow(slot: number): void {
    state.fromMs[slot] = scope.nowMs;
    state.usedBeforeMs[slot] = usedMs(slot);
  }

  const scrape = scope.event(() => {
    state.samples.clear();
    for (const slot of workload.slots()) {
      const { node, startedMs } = workload.pod(slot);
      if (!workload.isRunning(slot) || !kubelet.isRunning(node)) continue;
      const fromMs = state.fromMs[slot];
      const cores = (usedMs(slot) - state.usedBeforeMs[slot]) / (scope.nowMs - fromMs);
      if (scope.nowMs - startedMs >= YOUNGEST_SAMPLED_MS)
        state.samples.set(slot, { cores, fromMs });
      beginWindow(slot);
    }
    scrape.after(periodMs());
  });

  scope.onStart(() => scrape.after(periodMs()));
  workload.started.on(beginWindow);
  workload.deleting.on((slot) => state.samples.delete(slot));
  return (slot) => state.samples.get(slot);
}
