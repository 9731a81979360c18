// The gossip agent of a full node: where it runs, and what it speaks.
import { AGENT_CGROUP } from '../../../cluster/gossip/agents.ts';
import { memberlist } from '../../../cluster/gossip/memberlist/memberlist.ts';
import { mesh } from '../../../cluster/gossip/mesh/mesh.ts';
import { protokube } from '../../../cluster/gossip/protokube.ts';
import { keepRunning } from '../../../cluster/kubelet/pod-sync.ts';
import { gossipMonitor } from '../../../cluster/monitoring/gossip-monitor.ts';
import { nodeCpu } from '../../../cluster/nodes/cpu.ts';
import { addPodCgroups } from '../../../cluster/pods/pod-cgroups.ts';
import { addDaemonSet } from '../../../cluster/workloads/daemon-set.ts';
import { onlyIf, provide } from '../../../engine/part.ts';
import { layout } from './layout.ts';

const agentCgroup = provide(AGENT_CGROUP, (context) => {
  const { agentPlacement, agentRequest } = context.use(layout);
  if (agentPlacement !== 'pod') return context.use(nodeCpu).addUnit('protokube');
  const { workload } = addDaemonSet(context, context, {
    name: 'protokube',
    namespace: 'kube-system',
    cgroupName: 'protokube',
  });
  const { container, resize } = addPodCgroups(context, workload, 'Burstable');
  // Its limit is the agent's own parameter.
  workload.created.on((node) =>
    resize(node, agentRequest, context.use(protokube).limitCores(node)),
  );
  keepRunning(context, context, workload);
  return container;
});

export const GOSSIP_PARTS = onlyIf(
  ({ use }) => use(layout).gossip !== 'none',
  [
    agentCgroup,
    protokube,
    ...onlyIf(({ use }) => use(layout).gossip === 'mesh', [mesh]),
    ...onlyIf(({ use }) => use(layout).gossip === 'memberlist', [memberlist]),
    gossipMonitor,
  ],
);
