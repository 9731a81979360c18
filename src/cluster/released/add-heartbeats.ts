import type { Message } from '../../engine/kernel.ts';
import type { HandleOf } from '../../engine/part.ts';
import { Scope } from '../../engine/scope.ts';
import type { Simulation } from '../../engine/simulation.ts';
import { HEARTBEAT_PARTS } from '../assemblies/heartbeats.ts';
import {
  CALL_DELAY,
  FAILED,
  SUCCEEDED,
  type ApiCallKind,
  type Channel,
} from '../control-plane/api-channel.ts';
import { apiClient, type FinishedCall } from '../control-plane/api-client.ts';
import { apiServer } from '../control-plane/api-server.ts';
import { nodeController } from '../control-plane/node-controller.ts';
import { kubelets } from '../kubelet/kubelets.ts';
import { leases } from '../kubelet/lease.ts';
import { statusLoop, type Report } from '../kubelet/status.ts';
import { nodeTable } from '../nodes/node-table.ts';
import {
  answeringByMessage,
  fixedNodes,
  manualKubelets,
  requirePorts,
  standIn,
} from './stand-ins.ts';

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
  server: Omit<HandleOf<typeof apiServer>, 'abandon'> & {
    /** `reply` gets 0 for success, -1 if the server is down, or for a 429 its Retry-After in ms. */
    submit(kind: ApiCallKind, timeoutMs: number, reply: Message): void;
    abandon(reply: Message): void;
  };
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

  const calls = answeringByMessage(
    new Scope(simulation, 'api-calls'),
    use(apiServer),
    ({ outcome, retryAfterMs }) => (outcome === 'ok' ? SUCCEEDED : retryAfterMs || FAILED),
  );

  return {
    server: {
      ...use(apiServer),
      submit: (kind, timeoutMs, reply) => calls.send({ kind, to: 0, timeoutMs }, reply),
      abandon: calls.abandon,
    },
    ...{ client, status, lease: use(leases), controller },
    start: (node, lastReportMs) => kubelet.start(node, 'restarted', lastReportMs),
    stop: kubelet.stop,
    wasRejected: client.wasRejected,
  };
}
