// The game that links with `v=1`, or with no `v`, deal. Its draws and their order must not change.
import type { Game, Incident } from 'stampede/model';
import { clusterOf, planMorning } from './cluster.ts';
import { jitter } from './incidents/api.ts';
import { count } from './incidents/evidence.ts';
import { gossip, herd, leak, probes } from './incidents/nodes.ts';
import { retries } from './incidents/orders.ts';
import { remediesOfVersion1 } from './remedies.ts';

const asBefore = (incident: Incident): Incident => ({
  ...incident,
  triggers: undefined,
  decoys: undefined,
});

const incidents: Record<string, Incident> = {
  herd: {
    ...asBefore(herd),
    plan: (draw, onset) => ({ at: [`${onset}:server.changesPerSecond=${draw(20, 30) / 10}`] }),
    story:
      'Something began changing containers two or three times a second. Every change made every node’s metadata and DNS services reload everything, and they took the CPU that the web pods needed.',
  },
  jitter: {
    ...asBefore(jitter),
    plan: (draw, onset) => ({
      at: [`${onset}:kubelets.restartWindow=${draw(8, 16)}s`, `${onset}:restart-kubelets`],
    }),
    story:
      'A configuration change restarted every kubelet within a few seconds. Each reports its status five minutes after the last time, so they have hit the small API server together ever since.',
  },
  retries: {
    ...asBefore(retries),
    plan: (draw, onset) => ({ at: [`${onset}:network.outage=${draw(8, 20)}s`] }),
    story:
      'The network to the orders database failed for a few seconds. Every order is tried three times, so the queue has grown ever since, and the database answers only callers that have given up.',
    evidence: {
      command: () => 'kubectl logs orders-db-0 | tail -8',
      holds: (lines) => count(lines, /queued=\d{4}/) === 8,
      marks: /queued=\d{4}/,
      says: 'The database is at full speed and logs no error, while its queue only grows.',
    },
  },
  gossip: {
    ...asBefore(gossip),
    plan: (draw, onset) => ({ at: [`${onset}:rollout.nodesPerMinute=${draw(5, 7)}`] }),
    story:
      'A rolling update began rebooting the nodes. Each one that left or came back changed a link on every other, and every mesh agent had to work through all of that.',
  },
  leak: {
    ...asBefore(leak),
    plan(draw) {
      const share = `@${draw(75, 90)}%`;
      return {
        at: [`0:systemd.lossRate${share}=1`, `0:systemd.age${share}=${draw(12_000, 15_000)}`],
      };
    },
    story:
      'Most of the nodes had been leaking a cgroup for every CronJob pod, for over a week. Their kubelets had quietly taken all the spare CPU, so there was none when the morning’s traffic came.',
  },
  probes: {
    ...asBefore(probes),
    plan: (draw, onset) => ({
      set: { 'container.cpuRequest': '10m' },
      at: [`${onset}:neighbours.load@${draw(45, 70)}%=${draw(12, 19) / 10}`],
    }),
    story:
      'Batch jobs filled about half of the nodes. The web pods’ requests protected them, but calico-node requests only 10m. It missed its probes and was killed, again and again, and took its node’s network with it.',
  },
};

export const version1: Game = {
  plan: planMorning(clusterOf),
  incidents,
  remedies: remediesOfVersion1,
  dashboards: [
    { metric: 'unservedPercent', max: 50 },
    { metric: 'failedOrdersPercent', max: 100 },
    { metric: 'lateApiCallsPercent', max: 100 },
    { metric: 'restartCount', max: 50 },
    { metric: 'nodeCpuPercent', max: 100 },
    { metric: 'queuedQueries', max: 100 },
    { metric: 'apiCpuPercent', max: 100 },
  ],
  alert: { metric: 'failingPercent', abovePercent: 10 },
};
