// The cluster that every incident happens to. model.md gives the reason for each value.
import type { Game } from 'stampede/model';

/** The mesh is charged as if it had this many nodes. */
const MESH_STANDS_FOR_NODES = 150;
const USUAL_SLOWNESS = 3;

export function clusterOf(nodes: number): Record<string, string | number | boolean> {
  const scale = MESH_STANDS_FOR_NODES / nodes;
  return {
    nodes,
    spareNodes: 8,
    'protokube.slowness': Math.round(USUAL_SLOWNESS * scale * scale * scale),
    'metadata.reloadCost': '317ms',
    'api.cores': 1,
    'api.seats': 2,
    'api.idleLoad': '300m',
    'power.downtime': '20s',
    'container.cpuRequest': '250m',
    'apps.load': '950m',
    'app.load': '0',
    'neighbours.load': 0.3,
    'neighbours.swing': 0.15,
  };
}

/** With the shop, a cache and lists, each set up well. An incident brings its own weakness. */
export const withServices: typeof clusterOf = (nodes) => ({
  ...clusterOf(nodes),
  // In the same proportion, but leaving room for the shop.
  'apps.request': '650m',
  'neighbours.request': '450m',

  cache: true,
  'database.capacity': 40,
  'callers.retryBudget': 0.1,
  'prices.coalesce': true,
  'prices.lifetime': '1h',
  'prices.load': 140,

  lists: true,
  'servers.memory': '64G',
  'objects.podsPerNode': 100,
  'objects.podSize': '20k',
  'objects.changeInterval': '1d',
  'telemetry.reconnect': 'fixed',

  shop: true,
  'buyers.clients.load': 12,
  'buyers.clients.timeout': '3s',
  'shop.deployment.replicas': 5,
  'shop.balancer.policy': 'round-robin',
  'shop.readiness.enabled': true,
  'shop.readiness.period': '2s',
  'shop.server.probesShareThreads': false,
  'shop.server.cpuRequest': '250m',
  'shop.server.requestCost': '40ms',
  'shop.server.startupWork': '500ms',
  'shop.server.queueLimit': 8,
  'shop.server.memoryLimit': '256Mi',
  'shop.server.baseMemory': '96Mi',
});

export const planMorning =
  (settingsOf: typeof clusterOf): Game['plan'] =>
  (draw, onset) => {
    const nodes = draw(28, 38);
    const deploySeconds = draw(70, 110);
    return {
      set: {
        ...settingsOf(nodes),
        'traffic.level': 0.5,
        'neighbours.load': 0.15,
        'systemd.leakedAtStart': draw(20, 400),
      },
      at: [
        // An ordinary morning: one node reboots, something is deployed, and the traffic arrives.
        `${draw(20, 50)}s:reboot@${draw(0, nodes - 1)}`,
        `${deploySeconds}s:server.changesPerSecond=1`,
        `${deploySeconds + 15}s:server.changesPerSecond=0.02`,
        `${onset}:traffic.level=1`,
        `${onset}:neighbours.load=0.3`,
      ],
    };
  };
