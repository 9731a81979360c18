import type { WorkloadFacts } from '../../../../cluster/monitoring/snapshot.ts';
import { ageOf, metadataOf, type ResourceType } from './resource.ts';

export type Autoscaler = WorkloadFacts & NonNullable<WorkloadFacts['autoscaler']>;

export const seenOf = ({ seenCpuPercent }: Autoscaler): string =>
  seenCpuPercent === null ? '<unknown>' : `${seenCpuPercent}%`;

const cpuMetric = (fields: object): object[] => [
  { resource: { name: 'cpu', ...fields }, type: 'Resource' },
];

export const AUTOSCALERS: ResourceType<Autoscaler> = {
  kind: 'HorizontalPodAutoscaler',
  apiVersion: 'autoscaling/v2',
  names: ['horizontalpodautoscalers', 'hpa'],
  list: ({ workloads }) =>
    workloads.flatMap((each) => (each.autoscaler ? { ...each, ...each.autoscaler } : [])),
  objectOf: (each) => ({
    metadata: metadataOf(each, { app: each.name }),
    spec: {
      maxReplicas: each.maxReplicas,
      metrics: cpuMetric({
        target: { averageUtilization: each.targetCpuPercent, type: 'Utilization' },
      }),
      minReplicas: each.minReplicas,
      scaleTargetRef: { apiVersion: 'apps/v1', kind: each.kind, name: each.name },
    },
    status: {
      currentMetrics:
        each.seenCpuPercent === null
          ? []
          : cpuMetric({ current: { averageUtilization: each.seenCpuPercent } }),
      currentReplicas: each.replicas,
    },
  }),
  rowOf: (each, cluster) => ({
    cells: {
      NAME: each.name,
      REFERENCE: `${each.kind}/${each.name}`,
      TARGETS: `cpu: ${seenOf(each)}/${each.targetCpuPercent}%`,
      MINPODS: each.minReplicas,
      MAXPODS: each.maxReplicas,
      REPLICAS: each.replicas,
      AGE: ageOf(each.createdMs, cluster),
    },
  }),
};
