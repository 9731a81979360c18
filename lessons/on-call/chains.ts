// The harder level. A plan has the first cause, and only the weakness that lets the second follow.
import type { Chain, Incident } from 'stampede/model';
import { promotion, switchFirmware } from './changes.ts';
import { gossip, herd, leak } from './incidents/nodes.ts';
import { cacheFlush, NO_BUDGET, NO_COALESCING } from './incidents/orders.ts';
import { FRAGILE_SHOP, limits } from './incidents/shop.ts';

const SMALL_REQUEST = { 'container.cpuRequest': '10m' };

/** A container that is not running has no `cpu.stat` to read. */
const limitInSpec: Incident['evidence'] = {
  command: () => 'kubectl describe deploy shop',
  holds: (lines) => /Limits:\s+cpu: +\d+m/.test(lines.join('\n')),
  marks: /Limits|cpu:/,
  says: 'A request takes 40 ms of CPU, and each pod gets several a second. Its limit does not cover that.',
};

export const chains: Record<string, Chain> = {
  'gossip-probes': {
    causes: ['gossip', 'probes'],
    plan: () => ({ set: SMALL_REQUEST }),
    triggers: gossip.triggers!.slice(0, 1),
    decoys: gossip.decoys,
    story:
      'The mesh agents took the idle CPU that calico-node, which requests only 10m, had been living on. Its probes then killed it, again and again.',
    fix: ['pause-rollouts', 'raise-request'],
  },
  'leak-probes': {
    causes: ['leak', 'probes'],
    plan: (draw, onset) => ({ ...leak.plan(draw, onset), set: SMALL_REQUEST }),
    decoys: leak.decoys,
    story:
      'About half of the nodes had been leaking cgroups for days, and their kubelets had taken the idle CPU. calico-node, which requests only 10m, had been living on that, and its probes killed it.',
    fix: ['clean-up', 'raise-request', 'roll-kubelets'],
  },
  'herd-cascade': {
    causes: ['herd', 'cascade'],
    plan: () => ({ set: { ...FRAGILE_SHOP, 'shop.server.cpuRequest': '50m' } }),
    triggers: herd.triggers!.slice(0, 1),
    decoys: [promotion],
    story:
      'The reloads that followed filled every node, and the shop’s pods, which request little, fell behind. They ran out of memory, and have not been able to warm up since.',
    fix: ['throttle-reloads', 'shed-load'],
  },
  'limits-cascade': {
    causes: ['limits', 'cascade'],
    plan: () => ({ set: { ...FRAGILE_SHOP, 'shop.server.cpuRequest': '50m' } }),
    triggers: limits.triggers!.map((trigger) => ({ ...trigger, evidence: limitInSpec })),
    decoys: limits.decoys,
    story:
      'The throttled pods fell behind, and their queues filled their memory. Each comes back cold, and needs even more CPU than before.',
    fix: ['lift-limit', 'shed-load'],
  },
  'stampede-retries': {
    causes: ['stampede', 'retries'],
    plan: () => ({ set: { ...NO_COALESCING, ...NO_BUDGET, 'callers.retries': 3 } }),
    triggers: [cacheFlush],
    decoys: [switchFirmware, promotion],
    story:
      'Every read that missed sent a query of its own, and the orders behind them timed out. Each of those is tried four times, which by itself is more than the database can do.',
    fix: ['drop-expired', 'coalesce'],
  },
};
