import { describe, expect, test } from 'vitest';
import { clusters, consoleOn } from '../../../tests/support/console.ts';
import { version1 } from '../../../lessons/on-call/version-1.ts';
import { snapshotAfter } from '../../../tests/support/snapshots.ts';
import { suggestions } from './suggestions.ts';

const { incidents } = version1;
const calm = clusters.calm();
const { linesOf } = consoleOn(calm);

describe('the evidence for an incident holds there, and not in a calm cluster', () => {
  const troubled = {
    herd: () => snapshotAfter('2m', { at: ['1m:server.changesPerSecond=3'] }),
    jitter: () =>
      snapshotAfter('2m', { at: ['0:kubelets.restartWindow=8s', '1m:restart-kubelets'] }),
    retries: () => snapshotAfter('4m', { at: ['30s:network.outage=20s'] }),
    gossip: () => snapshotAfter('2m', { at: ['1m:reboot@3', '70s:reboot@4', '80s:reboot@5'] }),
    leak: clusters.leaking,
    probes: clusters.starved,
  };

  test.each(Object.keys(incidents))('%s', (id) => {
    const { command, holds } = incidents[id].evidence;
    const cluster = troubled[id]();
    expect(holds(linesOf(command(cluster), cluster), cluster)).toBe(true);
    expect(holds(linesOf(command(calm)), calm)).toBe(false);
    const tappable = cluster.nodes.flatMap(({ index }) => suggestions(cluster, index));
    expect(tappable.map((each) => each.command)).toContain(command(cluster));
  });
});
