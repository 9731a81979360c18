import { definePart } from '../../../engine/part.ts';

/** The choices that only a whole cluster has. */
export const layout = definePart(
  {
    name: 'cluster',
    title: 'Cluster',
    parameters: {
      gossip: {
        kind: 'choice',
        label: 'Gossip',
        help: 'What the agent on each node speaks. The other protocol’s settings are then unused.',
        options: ['mesh', 'memberlist', 'none'],
        default: 'mesh',
        basis: 'assumed',
      },
      agentPlacement: {
        kind: 'choice',
        label: 'The agent runs in',
        help: 'As a service it weighs as much as the kubelet. As a pod it has only its request.',
        options: ['system.slice', 'pod'],
        default: 'system.slice',
        basis: 'assumed',
      },
      agentRequest: {
        kind: 'cpu',
        label: 'Agent’s CPU request',
        help: 'Where it runs as a pod.',
        default: '10m',
        min: '1m',
        max: '4',
        basis: 'assumed',
      },
      lists: {
        kind: 'switch',
        label: 'Lists and watches',
        help: 'Makes the API servers pods with memory, and adds a telemetry agent to roll out.',
        default: 'false',
        basis: 'assumed',
      },
      shop: {
        kind: 'switch',
        label: 'A replicated service',
        help: 'Adds a Deployment called shop, and its buyers. With it, nodes that are short of memory evict pods.',
        default: 'false',
        basis: 'assumed',
      },
      cache: {
        kind: 'switch',
        label: 'A cache',
        help: 'Adds a cache of prices, whose misses go to the orders database.',
        default: 'false',
        basis: 'assumed',
      },
      spareNodes: {
        kind: 'count',
        label: 'Spare machines',
        help: 'How many nodes can be added during the run.',
        default: '24',
        min: '0',
        max: '100',
        basis: 'method',
      },
      reportSpread: {
        kind: 'duration',
        label: 'Spread of reports',
        help: 'The nodes last reported their status within this long before the run began.',
        default: '5m',
        min: '0',
        max: '5m',
        basis: 'assumed',
      },
    },
  },
  (context) => context.settings,
);
