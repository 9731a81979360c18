import { t } from '../../../../base/messages.ts';
import { didYouMean, Refusal, tryOneOf, unsupported } from '../../shell/refusal.ts';
import { AUTOSCALERS } from './autoscalers.ts';
import { EVENTS } from './events.ts';
import { NAMESPACES } from './namespaces.ts';
import { NODES } from './nodes.ts';
import { PODS } from './pods.ts';
import type { ResourceType } from './resource.ts';
import { ENDPOINT_SLICES, ENDPOINTS, SERVICES } from './services.ts';
import { DAEMON_SETS, DEPLOYMENTS, REPLICA_SETS, STATEFUL_SETS } from './workloads.ts';

/** What `all` stands for. */
const ALL = [PODS, SERVICES, DAEMON_SETS, DEPLOYMENTS, REPLICA_SETS, STATEFUL_SETS, AUTOSCALERS];

export const TYPES: ResourceType[] = [
  NODES,
  ...ALL,
  ENDPOINTS,
  ENDPOINT_SLICES,
  EVENTS,
  NAMESPACES,
];

/** A real server has these too. */
const UNSIMULATED = `apiservices certificatesigningrequests csr clusterroles clusterrolebindings
  componentstatuses cs configmaps cm controllerrevisions cronjobs cj customresourcedefinitions crds
  flowschemas ingress ingresses ing jobs leases limitranges limits mutatingwebhookconfigurations
  networkpolicy networkpolicies netpol persistentvolumes pv persistentvolumeclaims pvc
  poddisruptionbudgets pdb priorityclass priorityclasses pc prioritylevelconfigurations
  replicationcontrollers rc resourcequotas quota roles rolebindings secrets serviceaccounts sa
  storageclass storageclasses sc validatingwebhookconfigurations volumeattachments`.split(/\s+/);

export const pluralsOf = (types: ResourceType[]): string[] => types.map(({ names }) => names[0]);

/** By any of its names, with or without its group. */
export function findType(word: string): ResourceType | undefined {
  const [name] = word.toLowerCase().split('.');
  return TYPES.find(({ kind, names }) => names.includes(name) || kind.toLowerCase() === name);
}

/** Reads `pods`, `pods,svc` or `all`. */
export const typesNamed = (list: string): ResourceType[] =>
  list.split(',').flatMap((word) => {
    const type = word === 'all' ? ALL : findType(word);
    if (type) return type;
    const [known, name] = [pluralsOf(TYPES), word.toLowerCase().split('.')[0]];
    if (UNSIMULATED.includes(name) || UNSIMULATED.includes(`${name}s`))
      throw unsupported(t(`The resource type "${word}"`), known);
    const advice = didYouMean(name, known) ?? tryOneOf(known);
    throw new Refusal(`error: the server doesn't have a resource type "${word}"`, advice);
  });
