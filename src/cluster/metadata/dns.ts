// After rancher-dns 0.14.2: it long-polls the local version, and on a new one rebuilds every answer.
import { definePart } from '../../engine/part.ts';
import type { Cgroup } from '../cpu/cgroup.ts';

interface Ports {
  hosts: number;
  cgroup: Cgroup;
  rebuilt(host: number): void;
}

export const dns = definePart(
  {
    name: 'dns',
    title: 'DNS service',
    parameters: {
      cost: {
        kind: 'number',
        label: 'Cost of DNS',
        help: 'A rebuild’s CPU, as a share of the reload that set it off. The log does not give it.',
        default: '0.65',
        min: '0',
        max: '5',
        basis: 'assumed',
        live: 'cluster',
      },
    },
    metrics: {
      dnsRebuildsPerSecond: {
        label: 'DNS rebuilds on each host',
        unit: '/s',
        actor: 'dns',
        perNode: true,
      },
    },
  },
  (context, { hosts, cgroup, rebuilt }: Ports) => {
    const state = context.state(() => ({
      seenVersion: new Uint32Array(hosts),
      localVersion: new Uint32Array(hosts),
      reloadCostMs: new Float64Array(hosts),
    }));
    const work = cgroup.addThreads();
    const rebuilds = context.unchartedGauge('rebuilds');

    function poll(host: number): void {
      const workMs = state.reloadCostMs[host] * context.settings.cost;
      if (work.count(host) > 0 || state.seenVersion[host] === state.localVersion[host]) return;
      state.seenVersion[host] = state.localVersion[host];
      if (workMs > 0) work.run(host, workMs, done.for(host));
    }
    const done = context.event((host) => {
      rebuilds.add(1);
      rebuilt(host);
      poll(host);
    });

    context.integral('dnsRebuildsPerSecond', () => (1000 * rebuilds.value) / hosts);

    return {
      metadataApplied(host: number, version: number, reloadCostMs: number): void {
        state.localVersion[host] = version;
        state.reloadCostMs[host] = reloadCostMs;
        poll(host);
      },
    };
  },
);
