import type { AnyPart, HandleOf } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import type { Simulation } from '../../engine/simulation.ts';
import type { HostState } from '../assemblies/metadata.frame.ts';
import { hostStates, METADATA_PARTS } from '../assemblies/metadata.ts';
import type { RetryFrame } from '../assemblies/retried-service.frame.ts';
import { retryFrame } from '../assemblies/retried-service.ts';
import type { Cgroup } from '../cpu/cgroup.ts';
import { dns } from '../metadata/dns.ts';
import { reloader, type Reload } from '../metadata/reloader.ts';
import { metadataServer } from '../metadata/server.ts';
import { nodeCpu } from '../nodes/cpu.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { releasedBackoff } from './parts.ts';
import { releasedCallers, releasedDatabase, releasedNetwork } from './request-parts.ts';
import { fixedNodes, requirePorts, standIn } from './stand-ins.ts';

interface MetadataPorts {
  hosts: number;
  cgroups: { metadata: Cgroup; dns: Cgroup };
  serverVersion(): number;
  observer: {
    noticed(host: number, version: number): void;
    began(host: number, version: number): void;
    applied(host: number, reload: Reload): void;
    rebuilt(host: number): void;
  };
}

interface WiredMetadata {
  serverChanged(host: number): void;
  notify(host: number, version: number): void;
  stop(host: number): void;
  stateOf(host: number): Omit<HostState, 'app'>;
}

/** `metadataHosts` without its server and application, for a scenario that is wired by hand. */
export function addMetadata(simulation: Simulation, ports: MetadataPorts): WiredMetadata {
  requirePorts('addMetadata', ports, ['hosts', 'cgroups', 'serverVersion', 'observer']);
  const { cgroups, observer } = ports;
  const table = fixedNodes(ports.hosts);
  const [changed, notified] = [new Signal<[number]>(), new Signal<[number, number]>()];
  notified.on((host, version) => observer.noticed(host, version));
  const parts = simulation.addApart([
    standIn(nodeTable, table),
    standIn(nodeCpu, { addUnit: (name) => cgroups[name as keyof typeof cgroups] }),
    standIn(metadataServer, { changed, notified, version: ports.serverVersion }),
    ...METADATA_PARTS,
  ]);
  parts.use(reloader).began.on((host, version) => observer.began(host, version));
  parts.use(reloader).applied.on((host, reload) => observer.applied(host, reload));
  parts.use(dns).rebuilt.on((host) => observer.rebuilt(host));
  return {
    serverChanged: changed.emit,
    notify: notified.emit,
    stop: table.down,
    stateOf: hostStates(parts),
  };
}

export const SERVICE_PARTS: AnyPart[] = [
  releasedCallers,
  releasedBackoff,
  releasedNetwork,
  releasedDatabase,
];

interface WiredService {
  clients: HandleOf<typeof releasedCallers>;
  link: HandleOf<typeof releasedNetwork>;
  server: HandleOf<typeof releasedDatabase>;
  frameOf(): RetryFrame;
}

/** `retriedService`, for a scenario that is wired by hand. */
export function addService(simulation: Simulation, timedOut: () => void): WiredService {
  const server = simulation.add(releasedDatabase, {
    answer: (id, isSuccess): void => clients.answer(id, isSuccess),
  });
  const link = simulation.add(releasedNetwork, server);
  const nextSleepMs = simulation.add(releasedBackoff, { actors: 1 });
  const clients = simulation.add(releasedCallers, { send: link.send, nextSleepMs, timedOut });
  const frameAt = retryFrame(simulation);
  return { clients, link, server, frameOf: () => frameAt(simulation.kernel.state.nowMs) };
}
