// The metadata and DNS services of every host.
import type { Cgroup } from '../cpu/cgroup.ts';
import { dns } from '../metadata/dns.ts';
import { pacer } from '../metadata/pacer.ts';
import { reloader, type Reload } from '../metadata/reloader.ts';
import type { HandleOf } from '../../engine/part.ts';
import type { Simulation } from '../../engine/simulation.ts';
import type { HostState } from './metadata.frame.ts';

export const METADATA_PARTS = [reloader, pacer, dns];

export interface MetadataObserver {
  noticed(host: number, version: number): void;
  began(host: number, version: number): void;
  applied(host: number, reload: Reload): void;
  rebuilt(host: number): void;
}

interface Ports {
  hosts: number;
  cgroups: { metadata: Cgroup; dns: Cgroup };
  serverVersion(): number;
  observer: MetadataObserver;
}

export interface Metadata extends Pick<HandleOf<typeof reloader>, 'serverChanged' | 'stop'> {
  notify(host: number, version: number): void;
  stateOf(host: number): Omit<HostState, 'app'>;
}

export function addMetadata(simulation: Simulation, ports: Ports): Metadata {
  const { hosts, cgroups, observer } = ports;
  const pace = simulation.add(pacer, { hosts });
  const names = simulation.add(dns, { hosts, cgroup: cgroups.dns, rebuilt: observer.rebuilt });
  const metadata = simulation.add(reloader, {
    hosts,
    cgroup: cgroups.metadata,
    serverVersion: ports.serverVersion,
    askToReload: pace.ask,
    began: observer.began,
    applied(host, reload) {
      observer.applied(host, reload);
      names.metadataApplied(host, reload.version, reload.costMs);
    },
  });

  return {
    serverChanged: metadata.serverChanged,
    stop: metadata.stop,
    notify(host, version) {
      observer.noticed(host, version);
      pace.noticed(host);
      metadata.notify(host);
    },
    stateOf: (host) => ({
      phase: metadata.phase(host),
      progress: metadata.progress(host),
      hasFlag: metadata.hasFlag(host),
      staleMs: metadata.staleMs(host),
      metadata: cgroups.metadata.cores(host),
      dns: cgroups.dns.cores(host),
    }),
  };
}
