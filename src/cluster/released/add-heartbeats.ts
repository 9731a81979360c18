import type { HandleOf } from '../../engine/part.ts';
import type { Simulation } from '../../engine/simulation.ts';
import { HEARTBEAT_PARTS } from '../assemblies/heartbeats.ts';
import { CALL_DELAY, type Channel } from '../control-plane/api-channel.ts';
import { apiClient, type FinishedCall } from '../control-plane/api-client.ts';
import { apiServer } from '../control-plane/api-server.ts';
import { nodeController } from '../control-plane/node-controller.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { leases } from '../kubelet/lease.ts';
import { statusLoop, type Report } from '../kubelet/status.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { fixedNodes, manualKubelets, requirePorts, standIn } from './stand-ins.ts';

interface Ports {
  nodes: number;
  /** The way that a call takes out of its node. */
  through(name: string, channel: Channel): Channel;
  isHealthy(node: number): boolean;
  reported(report: Report): void;
  markedUnknown?(node: number): void;
  finished?(call: FinishedCall): void;
}

interface WiredHeartbeats {
  server: HandleOf<typeof apiServer>;
  client: HandleOf<typeof apiClient>;
  status: HandleOf<typeof statusLoop>;
  lease: HandleOf<typeof leases>;
  controller: HandleOf<typeof nodeController>;
  /** With `lastReportMs`, the kubelet has been running since before the run began. */
  start(node: number, lastReportMs?: number): void;
  stop(node: number): void;
  wasRejected(node: number): boolean;
}

/** `heartbeats`, for a scenario that is wired by hand. */
export function addHeartbeats(simulation: Simulation, ports: Ports): WiredHeartbeats {
  requirePorts('addHeartbeats', ports, ['nodes', 'through', 'isHealthy', 'reported']);
  const { use } = simulation.addApart([
    ...[standIn(nodeTable, fixedNodes(ports.nodes)), manualKubelets('heartbeats')],
    ...[standIn(CALL_DELAY, { through: ports.through }), ...HEARTBEAT_PARTS],
  ]);
  const [kubelet, client, status, controller] = [
    use(kubelets),
    use(apiClient),
    use(statusLoop),
    use(nodeController),
  ];
  kubelet.healthChecks.push(ports.isHealthy);
  status.reported.on(ports.reported);
  client.finished.on((call) => ports.finished?.(call));
  controller.conditionWritten.on(
    (node) => controller.condition(node) === 'Unknown' && ports.markedUnknown?.(node),
  );

  return {
    ...{ server: use(apiServer), client, status, lease: use(leases), controller },
    start: (node, lastReportMs) => kubelet.start(node, 'restarted', lastReportMs),
    stop: kubelet.stop,
    wasRejected: client.wasRejected,
  };
}
