// Memory as a budget. The threshold is the kubelet's default for evictionHard's memory.available.
import { definePart } from '../../engine/part.ts';
import { Ledger, type Entry } from '../ledger.ts';

const PRESSURE_BELOW_MB = 105;

interface Ports {
  nodes: number;
  pressureChanged(node: number, isUnderPressure: boolean): void;
}

export const memory = definePart(
  {
    name: 'memory',
    title: 'Memory',
    parameters: {
      capacityGb: {
        kind: 'number',
        label: 'Memory, in GB',
        help: 'With under 100Mi of it left, the node reports MemoryPressure. Nothing is evicted or killed.',
        default: '8',
        min: '1',
        max: '1024',
        basis: 'assumed',
      },
    },
    metrics: { memoryPercent: { label: 'Memory claimed', unit: '%', perNode: true } },
  },
  (context, { nodes, pressureChanged }: Ports) => {
    const capacityMb = context.settings.capacityGb * 1000;
    const claimedMb = context.state(() => new Float64Array(nodes));
    const percent = context.gauge('memoryPercent');
    const isUnderPressure = (node: number): boolean =>
      capacityMb - claimedMb[node] < PRESSURE_BELOW_MB;

    const claims = new Ledger(context, nodes, (node, totalMb) => {
      const wasUnderPressure = isUnderPressure(node);
      percent.add((100 * (totalMb - claimedMb[node])) / capacityMb / nodes);
      claimedMb[node] = totalMb;
      if (isUnderPressure(node) !== wasUnderPressure) pressureChanged(node, !wasUnderPressure);
    });

    return {
      capacityMb,
      claimMb: (name: string): Entry => claims.entry(name),
      claimedMb: (node: number): number => claimedMb[node],
      isUnderPressure,
    };
  },
);
