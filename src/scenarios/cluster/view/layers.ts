import { t } from '../../../base/messages.ts';
import type { NodeState, User } from '../../../cluster/monitoring/snapshot.ts';
import type { ActorKind } from '../../../draw/actors.ts';

export interface Layer {
  name: string;
  users: User[];
  actor: ActorKind;
  opacity: number;
  /** Of systemd's, and so no pod. */
  isService: boolean;
}

/** From each end of a node's box inwards. */
export const LAYERS: Layer[] = [
  { name: 'calico-node', users: ['calico'], actor: 'pod', opacity: 1, isService: false },
  { name: 'web', users: ['app'], actor: 'node', opacity: 0.55, isService: false },
  {
    name: t('other pods'),
    users: ['neighbours', 'jobs'],
    actor: 'node',
    opacity: 0.27,
    isService: false,
  },
  { name: 'shop', users: ['shop'], actor: 'stale', opacity: 0.8, isService: false },
  { name: 'kubelet', users: ['kubelet'], actor: 'kubelet', opacity: 1, isService: true },
  { name: 'gossip', users: ['gossip'], actor: 'agent', opacity: 1, isService: true },
  { name: 'metadata', users: ['metadata', 'dns'], actor: 'metadata', opacity: 1, isService: true },
];

export function coresOf({ cpu }: NodeState, users: User[]): number {
  return users.reduce((cores, user) => cores + cpu[user], 0);
}

export function isUp({ condition }: NodeState): boolean {
  return condition !== 'dead' && condition !== 'rebooting';
}
