import { GOSSIP_SHORT_NAMES, gossipingNodes } from '../../../cluster/assemblies/gossip.ts';
import { memberlist } from '../../../cluster/gossip/memberlist/memberlist.ts';
import { defineScenario } from '../../scenario.ts';

const MOST_NODES = 1200;

export default defineScenario({
  title: 'Gossip on memberlist',
  summary: 'Each node probes one other a second, and passes news on to three at a time.',
  modelVersion: 2,
  ...gossipingNodes(MOST_NODES, [memberlist]),
  shortNames: {
    ...GOSSIP_SHORT_NAMES,
    lifeguard: 'memberlist.lifeguard',
    packetLoss: 'memberlist.packetLoss',
    isolated: 'memberlist.isolated',
  },
  growsBy: 'scaling.join',
  run: { until: '2m', every: '1s', maxUntil: '1d' },
  sandbox: { speed: 1, charts: ['packetsPerSecond', 'informedPercent', 'falselyDead'] },
});
