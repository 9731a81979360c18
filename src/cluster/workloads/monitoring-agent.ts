import { definePart } from '../../engine/part.ts';
import { cadvisor } from '../kubelet/cadvisor.ts';
import { keepRunning } from '../kubelet/pod-sync.ts';
import { meanOverNodes } from '../nodes/each-node.ts';
import { nodeTable } from '../nodes/node-table.ts';
import { addPodCgroups } from '../pods/pod-cgroups.ts';
import { addDaemonSet } from './daemon-set.ts';

const REQUEST_CORES = 0.2;

/** A DaemonSet that scrapes /metrics/cadvisor, and has to parse whatever it is sent. */
export const monitoringAgent = definePart(
  {
    name: 'agent',
    title: 'Monitoring agent',
    parameters: {
      enabled: {
        kind: 'switch',
        label: 'Monitoring agent',
        help: 'Off deletes its pod, and nothing scrapes the kubelet.',
        default: 'true',
        basis: 'sourced',
        live: 'node',
      },
      scrapePeriod: {
        kind: 'duration',
        label: 'Scrape period',
        help: 'The scrapes are spread evenly over it.',
        default: '30s',
        min: '10s',
        max: '10m',
        basis: 'assumed',
      },
      parseCost: {
        kind: 'duration',
        label: 'Cost of parsing a cgroup',
        help: 'The agent’s CPU time for one cgroup’s lines.',
        default: '0.25ms',
        min: '0',
        max: '10ms',
        basis: 'assumed',
      },
      baseLoad: {
        kind: 'cpu',
        label: 'Agent’s other load',
        help: 'What it needs for all else that it does.',
        default: '30m',
        min: '0',
        max: '1',
        basis: 'assumed',
      },
    },
    metrics: {
      scraperCores: { label: 'Monitoring agent’s CPU', unit: 'cores', actor: 'pod', perNode: true },
    },
  },
  (context) => {
    const { settings } = context;
    const nodes = context.use(nodeTable).capacity;
    const { watched, recounted, scrapers } = context.use(cadvisor);
    const spec = { name: context.qualify('monitoring-agent'), namespace: 'kube-system' } as const;
    const { workload, reconcile } = addDaemonSet(
      context,
      context,
      spec,
      context.settingByNode('enabled'),
    );
    const { container: cgroup, resize } = addPodCgroups(context, workload, 'Burstable');
    const work = cgroup.addDemand();
    const isRunning = (node: number): boolean => workload.isRunning(node);

    function applyDemand(node: number): void {
      const parsing = (watched(node) * settings.parseCost) / settings.scrapePeriod;
      work.set(node, isRunning(node) ? settings.baseLoad + parsing : 0);
    }

    workload.created.on((slot) => resize(slot, REQUEST_CORES));
    // It scrapes for as long as it has a pod, which the kubelet's own count then holds too.
    const scrapesPerMs = (node: number): number =>
      workload.has(node) ? 1 / settings.scrapePeriod : 0;
    scrapers.push(scrapesPerMs);
    for (const signal of [recounted, workload.started, workload.exited]) signal.on(applyDemand);
    keepRunning(context, context, workload);
    context.onChange({ after: reconcile });
    context.integral('scraperCores', () => meanOverNodes(nodes, (node) => work.usedMs(node)));

    return {
      isRunning,
      scrapesPerMs,
      hasPod: (node: number): boolean => workload.has(node),
      usedMs: (node: number): number => work.usedMs(node),
    };
  },
);
