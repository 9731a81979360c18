import { describe, expect, test } from 'vitest';
import { clusters, consoleOn } from '../../../../tests/support/console.ts';

const broken = clusters.broken();
const starved = clusters.starved();
const { cellsOf, textOf } = consoleOn(broken);

describe('top', () => {
  test('kubectl puts the busiest first', () => {
    const { cpu } = starved.nodes[2];
    const [node] = cellsOf('k top nodes --sort-by=cpu --no-headers', starved);
    expect(node.slice(0, 3)).toEqual(['node-2', '2000m', '100%']);
    const busiest = cellsOf('k top pods --sort-by cpu --no-headers', starved).slice(0, 4);
    const used = busiest.map(([, millicores]) => parseInt(millicores));
    expect(busiest.map(([name]) => name.slice(0, 6))).toEqual(Array(4).fill('batch-'));
    expect(used).toEqual(used.toSorted((a, b) => b - a));
    expect(Math.abs(used.reduce((a, b) => a + b) - 1000 * cpu.neighbours)).toBeLessThanOrEqual(2);
  });

  test('kubectl has no figures from a node with no kubelet', () => {
    expect(textOf('k top node node-3', broken)).toContain('<unknown>');
    expect(textOf('ssh node-3 top', broken)).not.toContain('kubelet');
  });
});
