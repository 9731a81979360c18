import {
  podNameOf,
  type Game,
  type Incident,
  type NodeFacts,
  type Remedy,
  type Snapshot,
} from 'stampede/model';

const firstNodeOf = ({ nodes }: Snapshot): NodeFacts => nodes[0];

const outage: Incident = {
  cause: 'A retry storm',
  lesson: 'assembled',
  plan: (draw, onset) => ({ at: [`${onset}:network.outage=${draw(8, 20)}s`] }),
  story: 'The network failed for a moment.',
  sign: { metric: 'offeredPerSecond', shows: (rate) => rate > 35, buckets: 3, says: 'Retries.' },
  evidence: {
    command: (cluster) => `kubectl describe pod -n kube-system ${podNameOf(firstNodeOf(cluster))}`,
    holds: (lines) => lines.length > 0,
    marks: /Restart Count/,
    says: 'The pods are well.',
  },
  fix: ['drop'],
};

const drop: Remedy = {
  label: 'Drop expired queries',
  changes: ['database.dropExpired=true'],
  effect: 'A stale queue goes at once.',
};

const game: Game = {
  plan: (draw) => ({ set: { nodes: draw(4, 6) } }),
  incidents: { outage },
  remedies: { drop },
  dashboards: [{ metric: 'failedOrdersPercent', max: 100 }],
  alert: { metric: 'failingPercent', abovePercent: 10 },
};

export default game;
