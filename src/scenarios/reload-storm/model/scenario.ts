import { sizedServer } from '../../../cluster/metadata/sized-server.ts';
import { machine } from '../../../cluster/nodes/machine.ts';
import { webApp } from '../../../cluster/workloads/web-app.ts';
import type { Simulation } from '../../../engine/simulation.ts';
import { defineScenario } from '../../scenario.ts';
import { addMetadata, METADATA_PARTS } from '../../../cluster/assemblies/metadata.ts';
import type { ReloadFrame } from '../../../cluster/assemblies/metadata.frame.ts';
import { monitor } from './monitor.ts';

function wire(simulation: Simulation): () => ReloadFrame {
  const server = simulation.add(sizedServer, {
    changed: (host) => metadata.serverChanged(host),
    notify: (host, version) => metadata.notify(host, version),
  });
  const { hosts } = server;
  // Docker gives every container the same weight, as systemd does every service.
  const { cores, addService } = simulation.add(machine, { nodes: hosts });
  const cgroups = {
    metadata: addService('metadata'),
    dns: addService('dns'),
    app: addService('app'),
  };
  const observer = simulation.add(monitor, { hosts, services: [cgroups.metadata, cgroups.dns] });
  const metadata = addMetadata(simulation, {
    hosts,
    cgroups,
    serverVersion: server.version,
    observer,
  });
  simulation.add(webApp, { nodes: hosts, cgroup: cgroups.app, isNodeUp: () => true });

  return () => ({
    version: server.version(),
    recentChangesMs: server.recentChangesMs(),
    cores,
    hosts: Array.from({ length: hosts }, (_, host) => ({
      ...metadata.stateOf(host),
      app: cgroups.app.cores(host),
    })),
  });
}

export default defineScenario({
  title: 'A reload storm',
  summary: 'Every change makes every host download and rebuild everything.',
  modelVersion: 1,
  parts: [sizedServer, ...METADATA_PARTS, webApp, machine, monitor],
  shortNames: {
    hosts: 'server.hosts',
    changesPerSecond: 'server.changesPerSecond',
    reloadCost: 'metadata.reloadCost',
    metadataCpuLimit: 'metadata.cpuLimit',
    deltas: 'metadata.deltas',
    minReloadInterval: 'pacer.interval',
    limiter: 'pacer.limiter',
    reloadDelay: 'pacer.delay',
    jitter: 'pacer.jitter',
    cores: 'node.cores',
    change: 'server.change',
  },
  defaults: { 'node.cores': '4' },
  assumed: ['node.cores'],
  proportional: { 'metadata.reloadCost': 'server.hosts' },
  nodeCount: 'server.hosts',
  run: { until: '1m', every: '1s', maxUntil: '1h' },
  sandbox: { speed: 1, charts: ['nodeCpuPercent', 'reloadsPerHostPerSecond', 'staleSeconds'] },
  wire,
});
