import { definePart } from '../../engine/part.ts';
import type { AddPod } from '../nodes/machine.ts';
import { forEachNode, meanOverNodes } from '../nodes.ts';

const REQUEST_CORES = 0.2;

interface Ports {
  nodes: number;
  addPod: AddPod;
  isNodeUp(node: number): boolean;
  cgroupsListed(node: number): number;
  switched(node: number): void;
}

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
  (context, ports: Ports) => {
    const { settings } = context;
    const { nodes } = ports;
    const pod = ports.addPod('monitoring-agent', 'Burstable');
    const work = pod.container.addDemand();
    const isEnabled = context.settingByNode('enabled');
    const isRunning = (node: number): boolean => isEnabled(node) && ports.isNodeUp(node);

    context.onStart(() => forEachNode(nodes, (node) => pod.resize(node, REQUEST_CORES)));
    context.onChange({ after: () => forEachNode(nodes, ports.switched) });
    context.integral('scraperCores', () => meanOverNodes(nodes, (node) => work.usedMs(node)));

    return {
      isRunning,
      /** Call when the kubelet's list has changed. */
      update(node: number): void {
        const parsing = (ports.cgroupsListed(node) * settings.parseCost) / settings.scrapePeriod;
        work.set(node, isRunning(node) ? settings.baseLoad + parsing : 0);
      },
      scrapesPerMs: (node: number): number => (isRunning(node) ? 1 / settings.scrapePeriod : 0),
      usedMs: (node: number): number => work.usedMs(node),
    };
  },
);
