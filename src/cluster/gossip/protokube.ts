// The process that runs a gossip protocol on each node, in a cgroup that it is given.
import { definePart } from '../../engine/part.ts';
import { quotaCoresOf } from '../nodes/resources.ts';
import { forEachNode } from '../nodes.ts';
import type { Agents } from './agents.ts';

export const protokube = definePart(
  {
    name: 'protokube',
    title: 'Gossip agent',
    parameters: {
      cpuLimit: {
        kind: 'cpu',
        label: 'Agent’s CPU limit',
        zeroMeans: 'none',
        help: 'A quota for the gossip agent’s cgroup; 0 for none. The reporter asked for one.',
        default: '0',
        min: '0',
        max: '4',
        basis: 'sourced',
        live: 'node',
      },
      slowness: {
        kind: 'number',
        label: 'Slowness',
        help: 'How many times longer the agent’s work takes than it did when timed in isolation.',
        default: '3',
        min: '0.1',
        max: '100000',
        basis: 'assumed',
        live: 'node',
      },
    },
    metrics: {
      agentCores: {
        label: 'Gossip agent’s CPU, mean',
        unit: 'cores',
        actor: 'agent',
        perNode: true,
      },
    },
    summaries: { agentCpuSeconds: { label: 'CPU used by all gossip agents', unit: 's' } },
  },
  (context, ports: Omit<Agents, 'slowness'>): Agents => {
    const { capacity, cgroup } = ports;
    const setLimit = cgroup.addQuota();
    const limitOf = context.settingByNode('cpuLimit');
    const applyLimits = (): void =>
      forEachNode(capacity, (node) => setLimit(node, quotaCoresOf(limitOf(node))));

    function usedMs(): number {
      let total = 0;
      for (let node = 0; node < ports.count(); node++) total += cgroup.usedMs(node);
      return total;
    }

    context.onStart(applyLimits);
    context.onChange({ after: applyLimits });
    context.integral('agentCores', () => usedMs() / capacity);
    context.summary('agentCpuSeconds', () => usedMs() / 1000);

    return { ...ports, slowness: context.settingByNode('slowness') };
  },
);
