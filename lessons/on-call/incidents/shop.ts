// Two failures that look alike: the shop's requests time out, on nodes that have CPU to spare.
import type { Incident } from 'stampede/model';
import { later, promotion, shopRelease } from '../changes.ts';
import { count, most } from './evidence.ts';

/** Its pods queue whatever comes until they are out of memory, and start with cold caches. */
export const FRAGILE_SHOP = {
  'shop.server.queueLimit': 0,
  'shop.server.memoryPerRequest': '4Mi',
  'shop.server.coldRequests': 150,
  'shop.server.coldCost': 12,
};

const decoys = [shopRelease, promotion];

export const cascade: Incident = {
  cause: 'A cascading failure',
  lesson: 'cascading-failure',
  plan: () => ({ set: FRAGILE_SHOP }),
  triggers: [
    {
      plan: (draw, onset) => ({
        at: [
          `${onset}:buyers.clients.load=${draw(70, 90)}`,
          `${later(onset, 30)}:buyers.clients.load=12`,
        ],
      }),
      story: 'A promotion overloaded the shop for half a minute.',
      change: promotion,
    },
    {
      plan: (draw, onset) => ({ at: [`${onset}:shop.deployment.killPods=${draw(4, 5)}`] }),
      story: 'A release stopped nearly all of the shop’s pods at once.',
      change: shopRelease,
    },
  ],
  decoys,
  story:
    'A pod queues whatever it cannot serve, until it is out of memory. It comes back cold, to the load of all the others, and dies again.',
  sign: {
    metric: 'shop.readyReplicas',
    shows: (ready) => ready < 3.5,
    buckets: 2,
    says: 'The shop’s pods stopped being Ready, one after another.',
  },
  evidence: {
    command: () => 'kubectl get pods -l app=shop -o wide',
    holds: (lines) => count(lines, /(CrashLoopBackOff|OOMKilled) +([3-9]|\d\d)/) >= 2,
    marks: /CrashLoopBackOff|OOMKilled/,
    says: 'The replicas have died several times, and few are Ready at once.',
  },
  fix: ['shed-load'],
};

export const limits: Incident = {
  cause: 'A CPU limit',
  lesson: 'cpu-limits',
  plan: () => ({ set: { 'shop.server.queueLimit': 0, 'shop.server.cpuRequest': '50m' } }),
  triggers: [
    {
      plan: (draw, onset) => ({
        at: [`${onset}:shop.server.cpuLimit=${draw(50, 70)}m`, `${onset}:shop.deployment.rollOut`],
      }),
      story: 'A release gave the shop’s pods a CPU limit that is below what they use.',
      change: shopRelease,
    },
    {
      plan: (draw, onset) => ({
        set: { 'shop.server.cpuLimit': '150m' },
        at: [`${onset}:buyers.clients.load=${draw(24, 28)}`],
      }),
      story: 'A promotion doubled the shop’s traffic, which took its pods to an old CPU limit.',
      change: promotion,
    },
  ],
  decoys,
  story:
    'Each pod uses up its quota early in every period, and then waits while its queue grows. No pod is restarted, and the nodes look no busier.',
  sign: {
    metric: 'shop.cpuOfLimitPercent',
    shows: (percent) => percent > 82,
    buckets: 1,
    says: 'The shop’s pods began to use nearly all the CPU that their limit allows.',
  },
  evidence: {
    command: () => 'kubectl exec deploy/shop -- cat /sys/fs/cgroup/cpu.stat',
    holds: (lines) => most(lines, /nr_throttled (\d+)/) > most(lines, /nr_periods (\d+)/) / 2,
    marks: /nr_periods|nr_throttled/,
    says: 'It has run out of quota in most of its periods.',
  },
  fix: ['lift-limit'],
};
