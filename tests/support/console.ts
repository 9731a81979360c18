// Clusters for the console's tests to ask about. Each is run only by the files that use it.
import { expect } from 'vitest';
import { parseDurationMs } from '../../src/base/units.ts';
import { answer } from '../../src/on-call/console/answer.ts';
import { snapshotAfter } from './snapshots.ts';

const SHOP = {
  ...{ shop: true, gossip: 'none', 'neighbours.request': '100m' },
  ...{ 'shop.deployment.replicas': 4, 'buyers.clients.load': 8 },
};

/** Changes after `until` are left out, so that one story can be seen at several moments. */
export const shopAfter = (until, { set = {}, at = [] } = {}) =>
  snapshotAfter(until, {
    set: { ...SHOP, ...set },
    at: at.filter((change) => parseDurationMs(change.split(':')[0]) <= parseDurationMs(until)),
  });

/** An agent is rolled out at 1:00, and its lists are too much for the API server. */
export const stormAfter = (until, { set = {}, at = [] } = {}) =>
  shopAfter(until, {
    set: {
      ...{ nodes: 30, lists: true, 'api.cores': 2, 'servers.memory': '2G' },
      ...{ 'objects.podsPerNode': 200, 'objects.podSize': '10k', ...set },
    },
    at: ['1m:operator.rollOut', ...at],
  });

export const clusters = {
  calm: () => snapshotAfter('6m'),
  broken: () =>
    snapshotAfter('6m', {
      at: ['1m:reboot@1', '3m:join=1', '4m:kill@2', '4m:stop-kubelets@3', '350s:reboot@4'],
    }),
  starved: () =>
    snapshotAfter('12m', {
      set: { 'restarts.firstBackOff': '5m' },
      at: ['1m:neighbours.load@2=5'],
    }),
  leaking: () => snapshotAfter('30s', { at: ['0:systemd.age@1=30000'] }),
  headless: () => snapshotAfter('90s', { at: ['30s:api.outage=5m'] }),
  throttled: () =>
    shopAfter('2m', {
      set: {
        'shop.server.cpuLimit': '300m',
        'shop.autoscaler.enabled': true,
        'shop.autoscaler.maxReplicas': 4,
      },
    }),
};

/** Ways to run a command that must succeed, on `usual` unless another cluster is given. */
export function consoleOn(usual) {
  function linesOf(command, cluster = usual) {
    const { lines, isError } = answer(command, cluster);
    expect(isError, lines.join('\n')).toBe(false);
    return lines;
  }
  return {
    linesOf,
    textOf: (command, cluster = usual) => linesOf(command, cluster).join('\n'),
    cellsOf: (command, cluster = usual) =>
      linesOf(command, cluster).map((line) => line.split(/ {2,}/)),
  };
}
