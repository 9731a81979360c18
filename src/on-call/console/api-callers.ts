// What the API server calls each of the model's callers.
import {
  TELEMETRY_AGENT,
  type ApiRequest,
  type LoggedList,
  type Snapshot,
} from '../../cluster/monitoring/snapshot.ts';
import { nodeName, VERSION } from './node-facts.ts';

export const USER_AGENTS: Record<LoggedList['caller'], string> = {
  agent: `${TELEMETRY_AGENT}/v1`,
  controller: `kube-controller-manager/${VERSION}`,
  dns: 'coredns/v1',
  operator: `kubectl/${VERSION}`,
  admin: `kubectl/${VERSION}`,
};

const AGENT_SCHEMAS: Partial<Record<ApiRequest['level'], string>> = {
  own: TELEMETRY_AGENT,
  'workload-high': 'kube-system-service-accounts',
};

/** By the default flow schemas. Those of workload-high go by namespace, which a list of all pods lacks. */
export function flowOf(
  { caller, from, level }: ApiRequest,
  { controlPlane }: Snapshot,
): { schema: string; distinguisher: string } {
  const account = `system:serviceaccount:${controlPlane.agentNamespace}:${TELEMETRY_AGENT}`;
  const [schema, distinguisher = ''] = {
    agent: [AGENT_SCHEMAS[level] ?? 'service-accounts', level === 'workload-high' ? '' : account],
    controller: ['kube-controller-manager'],
    dns: ['kube-system-service-accounts'],
    operator: ['global-default', 'on-call'],
    admin: ['exempt'],
    kubelet: ['system-node-high', `system:node:${nodeName(from)}`],
  }[caller];
  return { schema, distinguisher };
}
