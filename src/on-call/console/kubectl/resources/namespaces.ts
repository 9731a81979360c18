import { OLDER_THAN_RUN } from '../../../../cluster/pods/pod.ts';
import { ageOf, metadataOf, type ResourceType } from './resource.ts';

const BUILT_IN = ['default', 'kube-node-lease', 'kube-public', 'kube-system'];

export const NAMESPACES: ResourceType<string> = {
  kind: 'Namespace',
  apiVersion: 'v1',
  names: ['namespaces', 'ns'],
  isClusterWide: true,
  selectableFields: ['status.phase'],
  // The agent's is there before the agent is, so that it gives nothing away.
  list: ({ controlPlane }) => [...new Set([...BUILT_IN, controlPlane.agentNamespace])],
  objectOf: (name) => ({
    metadata: metadataOf(
      { name, createdMs: OLDER_THAN_RUN },
      { 'kubernetes.io/metadata.name': name },
    ),
    status: { phase: 'Active' },
  }),
  rowOf: (name, cluster) => ({
    cells: { NAME: name, STATUS: 'Active', AGE: ageOf(OLDER_THAN_RUN, cluster) },
  }),
};
