// Logs and exec go through the API server to the pod's kubelet.
import type { PodFacts } from '../../../cluster/monitoring/snapshot.ts';
import { ipAddress, isUp } from '../node-facts.ts';
import { nodeOf } from '../pod-facts.ts';
import { Refusal } from '../shell/refusal.ts';
import type { Request } from './request.ts';

/** Throws if the pod's container cannot be reached. */
export function reachContainer(pod: PodFacts, { cluster, options }: Request): void {
  const node = nodeOf(pod, cluster);
  if (node && !node.hasKubelet) {
    const failure = isUp(node) ? 'connection refused' : 'no route to host';
    throw new Refusal(
      `Error from server: dial tcp ${ipAddress(node.index)}:10250: connect: ${failure}`,
    );
  }
  if (options.container && options.container !== pod.app) {
    throw new Refusal(`error: container ${options.container} is not valid for pod ${pod.name}`);
  }
}
