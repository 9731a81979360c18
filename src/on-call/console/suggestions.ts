// Commands to tap.
import { t } from '../../base/messages.ts';
import type { Snapshot } from '../../cluster/monitoring/snapshot.ts';
import { podNameOf } from '../../cluster/pods/pod-names.ts';
import { DUMP_REQUESTS } from './kubectl/raw.ts';
import { nodeName } from './node-facts.ts';

export interface Suggestion {
  group: string;
  label: string;
  command: string;
}

const HEARTBEAT_COLUMNS =
  'custom-columns=NAME:.metadata.name,HEARTBEAT:.status.conditions[-1].lastHeartbeatTime';

export const ON_A_NODE = t('On a node');

/** The same list whatever is wrong, so that it gives nothing away. */
export function suggestions(cluster: Snapshot, node: number): Suggestion[] {
  const chosen = cluster.nodes.find(({ index }) => index === node) ?? cluster.nodes.at(0);
  const name = nodeName(chosen?.index ?? node);
  const shop = {
    [t('Shop pods')]: 'kubectl get pods -l app=shop -o wide',
    [t('Shop’s CPU')]: 'kubectl top pods -l app=shop',
    [t('Shop log')]: 'kubectl logs deploy/shop | tail -12',
    [t('Deployment')]: 'kubectl describe deploy shop',
    'cpu.stat': 'kubectl exec deploy/shop -- cat /sys/fs/cgroup/cpu.stat',
  };
  const groups = {
    [t('Cluster')]: {
      [t('Nodes')]: 'kubectl get nodes',
      [t('Nodes’ CPU')]: 'kubectl top nodes --sort-by=cpu',
      [t('Heartbeats')]: `kubectl get nodes -o ${HEARTBEAT_COLUMNS}`,
      [t('Kubelets’ starts')]: 'kubectl get events --field-selector reason=Starting',
      [t('System pods')]: 'kubectl get pods -n kube-system -o wide',
      [t('Workloads')]: 'kubectl get deploy,ds,hpa -A',
      [t('Events')]: 'kubectl get events -A --sort-by=.lastTimestamp | tail -20',
    },
    [t('Logs')]: {
      [t('Orders')]: 'kubectl logs deploy/orders | tail -8',
      [t('Database')]: 'kubectl logs orders-db-0 | tail -8',
      [t('API server')]: 'kubectl logs -n kube-system kube-apiserver | tail -12',
    },
    ...(cluster.workloads.some((workload) => workload.name === 'shop') && { [t('Shop')]: shop }),
    [t('Control plane')]: {
      [t('Requests in hand')]: `kubectl get --raw ${DUMP_REQUESTS}`,
      [t('CPU and memory')]: 'ssh control-plane top',
      [t('Containers')]: 'ssh control-plane crictl ps -a',
      [t('Journal')]: 'ssh control-plane journalctl -u kube-apiserver | tail -12',
      [t('Lists')]: 'ssh control-plane journalctl -u kube-apiserver | grep -i list | tail -8',
      dmesg: 'ssh control-plane dmesg -T',
    },
    [ON_A_NODE]: {
      top: `ssh ${name} top`,
      [t('Describe')]: `kubectl describe node ${name}`,
      'calico-node': `kubectl describe pod -n kube-system ${chosen ? podNameOf(chosen) : ''}`,
      [t('kubelet log')]: `ssh ${name} journalctl -u kubelet | tail -12`,
      [t('protokube log')]: `ssh ${name} journalctl -u protokube | tail -12`,
      [t('metadata log')]: `ssh ${name} journalctl -u metadata | tail -40`,
      [t('Scopes')]: `ssh ${name} systemctl list-units --type=scope | tail -6`,
    },
  };
  return Object.entries(groups).flatMap(([group, commands]) =>
    Object.entries(commands).map(([label, command]) => ({ group, label, command })),
  );
}
