// After rancher-dns 0.14.2: it long-polls the local version, and on a new one rebuilds every answer.
import { t } from '../../base/messages.ts';
import { definePart } from '../../engine/part.ts';
import { Signal } from '../../engine/signal.ts';
import { narration } from '../monitoring/narration.ts';
import { nodeCpu } from '../nodes/cpu.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { reloader } from './reloader.ts';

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
  (context) => {
    const hosts = context.use(nodeTable).capacity;
    const { applied } = context.use(reloader);
    const narrator = context.find(narration);
    const cgroup = context.use(nodeCpu).addUnit(context.qualify('dns'));
    const rebuilt = new Signal<[host: number]>();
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
      narrator?.tell(host, 'dns', () => t('dns: rebuilt every answer'));
      rebuilt.emit(host);
      poll(host);
    });

    context.integral('dnsRebuildsPerSecond', () => (1000 * rebuilds.value) / hosts);
    applied.on((host, { version, costMs }) => {
      state.localVersion[host] = version;
      state.reloadCostMs[host] = costMs;
      poll(host);
    });

    return { cgroup, rebuilt };
  },
);
