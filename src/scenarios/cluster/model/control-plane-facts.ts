import { apiServer } from '../../../cluster/control-plane/api-server.ts';
import type { Call } from '../../../cluster/lists/call.ts';
import { fairness, FLOWS } from '../../../cluster/lists/fairness.ts';
import { handlers } from '../../../cluster/lists/handlers.ts';
import { operator } from '../../../cluster/lists/operator.ts';
import { serverPods } from '../../../cluster/lists/server-pods.ts';
import { journal } from '../../../cluster/monitoring/journal.ts';
import type { ApiRequest, ControlPlaneFacts } from '../../../cluster/monitoring/snapshot.ts';
import { podName } from '../../../cluster/pods/pod-names.ts';
import type { Lookup } from '../../../engine/port.ts';

export const API_SERVER_POD = { name: 'kube-apiserver', kind: 'Pod' } as const;

/** It is the namespace of its service account that gives the agent its level. */
export const agentNamespaceOf = ({ find }: Lookup): string =>
  find(fairness)?.settings.agentLevel === 'workload-high' ? 'kube-system' : 'telemetry';

/**
 * The model's operator runs kubectl every 10 s, and the console fares as that last did with the
 * server that is up now. Heartbeats alone cannot keep it out, as they have a level of their own.
 */
function kubectlOutcome({ use, find }: Lookup): ControlPlaneFacts['kubectl'] {
  const upSinceMs = use(apiServer).upSinceMs();
  if (upSinceMs === Infinity) return 'refused';
  const last = find(operator)?.last();
  if (!last || last.timeMs < upSinceMs) return 'ok';
  if (last.outcome === 'timeout') return 'timed-out';
  return last.outcome === 'rejected' ? 'rejected' : 'ok';
}

function heartbeatsOn({ use }: Lookup, server: number): ApiRequest[] {
  const { serving, waiting } = use(apiServer).inHand(Infinity, server);
  return [...serving, ...waiting]
    .filter((request) => request !== null)
    .map(({ from, arrivedMs, startedMs }) => ({
      ...{ from, startedMs, arrivedMs: arrivedMs! },
      ...({ caller: 'kubelet', level: 'node-high', seats: 1 } as const),
    }));
}

function requestsOf(parts: Lookup): ApiRequest[] | undefined {
  const [server = 0] = parts.use(apiServer).upServers();
  const seats = parts.find(fairness);
  if (!seats) return heartbeatsOn(parts, server);
  if (!seats.settings.enabled) return undefined;
  const factsOf = ({ from, arrivedMs, startedMs, data }: Call): ApiRequest => ({
    ...{ from, startedMs, arrivedMs: arrivedMs! },
    ...{ caller: data.caller, level: seats.levelOf(data.caller), seats: data.seats },
  });
  return [
    ...heartbeatsOn(parts, server),
    ...parts
      .use(handlers)
      .jobs(server)
      .map(({ call }) => factsOf(call)),
    ...FLOWS.flatMap((caller) => seats.queueOf(server, caller).map(factsOf)),
  ];
}

export function controlPlaneFactsOf(parts: Lookup): ControlPlaneFacts {
  const { apiServers } = parts.use(journal);
  const slots = parts.find(serverPods)?.workload.slots() ?? [0];
  return {
    cores: parts.use(apiServer).cores(),
    kubectl: kubectlOutcome(parts),
    servers: slots.map((slot) => ({
      podName: podName(API_SERVER_POD, slot, 0),
      begunLists: [...apiServers.of(slot).begunLists],
      slowLists: [...apiServers.of(slot).slowLists],
      exits: [...apiServers.of(slot).exits],
    })),
    requests: requestsOf(parts),
    agentNamespace: agentNamespaceOf(parts),
  };
}
