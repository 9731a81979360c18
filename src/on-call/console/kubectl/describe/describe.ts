import { t } from '../../../../base/messages.ts';
import type { Snapshot } from '../../../../cluster/monitoring/snapshot.ts';
import { unsupported } from '../../shell/refusal.ts';
import type { Verb } from '../request.ts';
import { nothingFound, select, subjectsOf } from '../select.ts';
import { describeNode } from './node.ts';
import { describePod } from './pod.ts';
import {
  describeAutoscaler,
  describeDaemonSet,
  describeDeployment,
  describeReplicaSet,
  describeService,
} from './workloads.ts';

/** By plural. Each is given the facts of its own type. */
export const DESCRIBERS: Record<string, (facts: never, cluster: Snapshot) => string[]> = {
  nodes: describeNode,
  pods: describePod,
  deployments: describeDeployment,
  daemonsets: describeDaemonSet,
  replicasets: describeReplicaSet,
  statefulsets: describeReplicaSet,
  horizontalpodautoscalers: describeAutoscaler,
  services: describeService,
};

export const describe: Verb = {
  options: ['all-namespaces', 'selector'],
  unsimulated: '-f -k -R --chunk-size --filename --kustomize --recursive --show-events',
  run(request) {
    const subjects = subjectsOf(request.operands, Object.keys(DESCRIBERS));
    const descriptions = subjects.flatMap((subject) => {
      const [plural] = subject.type.names;
      const describer = DESCRIBERS[plural];
      if (!describer)
        throw unsupported(t(`Describing ${plural}`), [`kubectl get ${plural} -o yaml`]);
      const resources = select(request, subject, { takesPrefix: true });
      return resources.map(({ facts }) => describer(facts as never, request.cluster));
    });
    if (descriptions.length === 0)
      return nothingFound(
        request,
        subjects.map(({ type }) => type),
      );
    return descriptions.flatMap((lines, at) => (at > 0 ? ['', '', ...lines] : lines));
  },
};
