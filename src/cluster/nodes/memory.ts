// A node's memory, and the kernel's OOM killer, after Linux's mm/oom_kill.c.
import { t } from '../../base/messages.ts';
import { definePart } from '../../engine/part.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { narration } from '../monitoring/narration.ts';
import { podTable, type PodRow } from '../pods/pod-table.ts';
import { NO_NODE, requestedMb } from '../pods/pod.ts';
import { nodeTable } from './node-table.ts';
import { oomScoreAdjustment } from './resources.ts';
import { SumByNode, type SetTerm } from './sum-by-node.ts';

/** The kubelet's default for evictionHard's memory.available. */
const PRESSURE_BELOW_MB = 105;
/** Its default for evictionPressureTransitionPeriod, which keeps the condition from flapping. */
const PRESSURE_LINGERS_MS = 300_000;

export const nodeMemory = definePart(
  {
    name: 'memory',
    title: 'Memory',
    parameters: {
      capacityGb: {
        kind: 'number',
        label: 'Memory, in GB',
        help: 'With under 100 MiB of it left, the node reports MemoryPressure. With none, the kernel kills a container.',
        default: '8',
        min: '1',
        max: '1024',
        basis: 'assumed',
      },
    },
    metrics: { memoryPercent: { label: 'Memory claimed', unit: '%', perNode: true } },
    summaries: {
      systemOomKills: { label: 'Containers killed as their node ran out of memory', unit: '' },
    },
  },
  (context) => {
    const { capacity: nodes, onUp } = context.use(nodeTable);
    const pods = context.use(podTable);
    const { conditionChanged } = context.use(kubelets);
    const narrator = context.find(narration);
    const capacityMb = context.settings.capacityGb * 1000;
    const state = context.state(() => ({
      claimedMb: new Float64Array(nodes),
      isUnderPressure: new Uint8Array(nodes),
      kills: 0,
    }));
    const { claimedMb } = state;
    const percent = context.gauge('memoryPercent');
    const isShort = (node: number): boolean => capacityMb - claimedMb[node] < PRESSURE_BELOW_MB;

    function setPressure(node: number, isUnderPressure: boolean): void {
      relief.cancel(node);
      if (state.isUnderPressure[node] === Number(isUnderPressure)) return;
      state.isUnderPressure[node] = Number(isUnderPressure);
      conditionChanged.emit(node, 'memory');
      narrator?.tell(node, 'memory', () =>
        isUnderPressure
          ? t(`node-${node} has MemoryPressure, and takes no new pods.`)
          : t(`node-${node} has memory again for new pods.`),
      );
    }
    const relief = context.timers('relief', nodes, (node) => setPressure(node, false));
    onUp((node) => setPressure(node, isShort(node)));

    const claims = new SumByNode(context, nodes, (node, totalMb) => {
      const wasShort = isShort(node);
      percent.add((100 * (totalMb - claimedMb[node])) / capacityMb / nodes);
      claimedMb[node] = totalMb;
      if (totalMb > capacityMb) oomKiller.after(0, node);
      if (isShort(node)) setPressure(node, true);
      else if (wasShort) relief.after(PRESSURE_LINGERS_MS, node);
    });

    const setPodsMb = claims.addTerm('pods');
    pods.onWorkload((workload) =>
      workload.memoryChanged.on((slot) => {
        const { node } = workload.pod(slot);
        if (node === NO_NODE) return;
        let totalMb = 0;
        for (const each of pods.workloads)
          for (const other of each.slotsOn(node)) totalMb += each.pod(other).memoryMb;
        setPodsMb(node, totalMb);
      }),
    );

    function oomScoreOf({ workload, pod }: PodRow): number {
      // One that can grow without limit is not Guaranteed, whatever its CPU.
      const qos = pod.qos === 'Guaranteed' && pod.memoryLimitMb === 0 ? 'Burstable' : pod.qos;
      const adjustment = oomScoreAdjustment(
        workload.template.isNodeCritical ? 'Guaranteed' : qos,
        requestedMb(pod) / capacityMb,
      );
      return (1000 * pod.memoryMb) / capacityMb + adjustment;
    }

    // The kubelet protects itself with -999, so only containers are killed.
    const oomKiller = context.timers('oom', nodes, (node) => {
      const candidates = pods.on(node).filter(({ pod }) => pod.memoryMb > 0);
      if (claimedMb[node] <= capacityMb || candidates.length === 0) return;
      const { workload, slot } = candidates.reduce((a, b) =>
        oomScoreOf(b) > oomScoreOf(a) ? b : a,
      );
      if (state.kills++ === 0) {
        context.log(
          'system-oom',
          `node-${node} ran out of memory, and killed a ${workload.template.name} pod.`,
        );
      }
      workload.exit(slot, 'OOMKilled');
    });
    context.summary('systemOomKills', () => state.kills);

    return {
      capacityMb,
      isShort,
      /** For what is not in a pod. */
      claimMb: (name: string): SetTerm => claims.addTerm(name),
      claimedMb: (node: number): number => claimedMb[node],
      isUnderPressure: (node: number): boolean => state.isUnderPressure[node] === 1,
    };
  },
);
