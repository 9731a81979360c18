import { nodeController } from '../../../cluster/control-plane/node-controller.ts';
import { fleet } from '../../../cluster/kubelet/fleet.ts';
import { statusLoop } from '../../../cluster/kubelet/status.ts';
import { power } from '../../../cluster/nodes/power.ts';
import { SUCCEEDED, type Channel } from '../../../cluster/requests.ts';
import type { Simulation } from '../../../engine/simulation.ts';
import { addNode, NODE_PARTS } from '../../../cluster/assemblies/worker-node.ts';
import type { LeakFrame, NodeCondition } from '../../../cluster/assemblies/worker-node.frame.ts';
import { FOLLOWED_NODE, monitor } from './monitor.ts';

export const parts = [...NODE_PARTS, power, statusLoop, nodeController, fleet, monitor];

export function wire(simulation: Simulation): () => LeakFrame {
  const kubelets = simulation.add(fleet, {
    started(node) {
      if (mains.isDown(node)) return;
      host.kubeletStarted(node);
      controller.registered(node);
      status.start(node);
    },
    stopped(node) {
      if (!host.kubelet.isRunning(node)) return;
      host.kubeletStopped(node);
      status.stop(node);
    },
  });
  const { nodes } = kubelets;
  const mains = simulation.add(power, {
    nodes,
    exists: () => true,
    wentDown(node) {
      kubelets.stop(node);
      host.wentDown(node);
      observer.look(node);
    },
    cameUp: kubelets.restart,
  });
  const host = addNode(simulation, {
    nodes,
    otherPods: 0,
    exists: () => true,
    isUp: (node): boolean => kubelets.hasJoined(node) && !mains.isDown(node),
    conditionOf,
    healthChanged: (node) => status.change(node),
    pressureChanged: (node, isUnderPressure) => observer.pressureChanged(node, isUnderPressure),
    recounted: (node) => observer.recounted(node),
    swept: (node, scopes) => observer.swept(node, scopes),
  });

  // The control plane is never the trouble here, so it answers at once.
  const api: Channel = {
    call: (_node, _kind, reply) => simulation.kernel.deliver(reply, SUCCEEDED),
    cancel() {},
  };
  const status = simulation.add(statusLoop, {
    nodes,
    api: host.queue.through('status', api),
    reported({ node }) {
      controller.statusWritten(node, host.pleg.isHealthy(node));
      observer.look(node);
    },
  });
  const controller = simulation.add(nodeController, {
    nodes,
    // Kubernetes 1.11 had no leases.
    leaseRenewedMs: () => -Infinity,
    apiUpSinceMs: () => -Infinity,
    markedUnknown(node) {
      status.change(node);
      observer.look(node);
    },
  });

  function conditionOf(node: number): NodeCondition {
    return mains.isDown(node) ? 'rebooting' : controller.condition(node);
  }
  const observer = simulation.add(monitor, {
    nodes,
    conditionOf,
    leaked: host.init.leaked,
    census: host.stats.census,
  });

  return () => host.frameOf(FOLLOWED_NODE);
}
