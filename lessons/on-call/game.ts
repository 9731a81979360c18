// Links rely on the order of the incidents and chains, and of each one's draws. A change needs a new version.
import type { Game } from 'stampede/model';
import { chains } from './chains.ts';
import { planMorning, withServices } from './cluster.ts';
import { jitter, lists } from './incidents/api.ts';
import { gossip, herd, leak, probes } from './incidents/nodes.ts';
import { retries, stampede } from './incidents/orders.ts';
import { cascade, limits } from './incidents/shop.ts';
import { remedies } from './remedies.ts';
import { version1 } from './version-1.ts';

const game: Game = {
  plan: planMorning(withServices),
  incidents: { herd, jitter, retries, stampede, gossip, leak, probes, cascade, limits, lists },
  chains,
  remedies,
  // Each service's failures, over what it runs on.
  dashboards: [
    { metric: 'unservedPercent', max: 50 },
    { metric: 'failedOrdersPercent', max: 100 },
    { metric: 'lateApiCallsPercent', max: 100 },
    { metric: 'failedBuyersPercent', max: 100 },
    { metric: 'nodeCpuPercent', max: 100 },
    { metric: 'queuedQueries', max: 100 },
    { metric: 'apiCpuPercent', max: 100 },
  ],
  alert: { metric: 'failingPercent', abovePercent: 10 },
  earlier: [version1],
};

export default game;
