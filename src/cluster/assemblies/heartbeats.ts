// The API server, the node controller, and each kubelet's two loops that report to them.
import { apiClient, type FinishedCall } from '../clients/api-client.ts';
import { apiServer } from '../control-plane/api-server.ts';
import { nodeController } from '../control-plane/node-controller.ts';
import { leases } from '../kubelet/lease.ts';
import { statusLoop, type Report } from '../kubelet/status.ts';
import type { Channel } from '../requests.ts';
import type { HandleOf } from '../../engine/part.ts';
import type { Simulation } from '../../engine/simulation.ts';

export const HEARTBEAT_PARTS = [statusLoop, leases, apiClient, apiServer, nodeController];

interface Ports {
  nodes: number;
  /** The way that a call takes out of its node. */
  through(name: string, channel: Channel): Channel;
  isHealthy(node: number): boolean;
  reported(report: Report): void;
  markedUnknown?(node: number): void;
  finished?(call: FinishedCall): void;
}

export interface Heartbeats {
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

export function addHeartbeats(simulation: Simulation, ports: Ports): Heartbeats {
  const { nodes } = ports;
  const server = simulation.add(apiServer);
  const client = simulation.add(apiClient, { nodes, server, finished: ports.finished });
  const statusApi = client.openChannel('status');
  const leaseApi = client.openChannel('lease');

  const status = simulation.add(statusLoop, {
    nodes,
    api: ports.through('status', statusApi),
    reported(report) {
      controller.statusWritten(report.node, ports.isHealthy(report.node));
      ports.reported(report);
    },
  });
  const lease = simulation.add(leases, {
    nodes,
    api: ports.through('lease', leaseApi),
    setStandingLeases: server.setStandingLeases,
  });
  const controller = simulation.add(nodeController, {
    nodes,
    leaseRenewedMs: lease.enabled ? lease.renewedMs : () => Infinity,
    apiUpSinceMs: server.upSinceMs,
    markedUnknown(node) {
      // The kubelet's next tick finds a condition that it did not write, and corrects it.
      status.change(node);
      ports.markedUnknown?.(node);
    },
  });

  return {
    ...{ server, client, status, lease, controller },
    start(node, lastReportMs) {
      controller.registered(node);
      lease.start(node);
      status.start(node, lastReportMs);
    },
    stop(node) {
      lease.stop(node);
      status.stop(node);
    },
    wasRejected: (node) => statusApi.wasRejected(node) || leaseApi.wasRejected(node),
  };
}
