// Deals the game's incidents, and holds each to what its debrief will say of it.
import { group, range } from 'd3';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { extend } from '../../src/authoring/figure.ts';
import { answer } from '../../src/on-call/console/answer.ts';
import { suggestions } from '../../src/on-call/console/suggestions.ts';
import { firstSignMs, generateShift, isAlerting, referenceRun } from '../../src/on-call/shift.ts';
import { playerOf } from '../../tests/support/bundled.ts';
import { description, takePage } from '../../tests/support/shifts.ts';
import game from './game.ts';
import { version1 } from './version-1.ts';

const deal = (rules, seeds, level) =>
  range(1, seeds + 1).map((seed) => generateShift(rules, `${seed}`, description, level));
const shifts = deal(game, 120);
const hardShifts = deal(game, 30, 'hard');

/** One for each trigger of each incident. */
const firstsOf = (some) =>
  [...group(some, ({ incident }) => incident.story).values()].map(([first]) => first);

/** The incidents of which the console shows evidence, whatever their trigger. */
const inEvidence = ({ incidents }, cluster) =>
  Object.keys(incidents).filter((id) =>
    [incidents[id], ...(incidents[id].triggers ?? [])].some(({ evidence }) =>
      evidence?.holds(answer(evidence.command(cluster), cluster).lines, cluster),
    ),
  );

const redPanels = (series, nowMs) =>
  game.dashboards
    .filter(({ metric }) => description.metrics[metric].actor === 'trouble')
    .filter(({ metric }) => isAlerting(game, { ...series, high: series[metric] }, nowMs))
    .map(({ metric }) => metric);

test('the seeds deal every trigger of every incident and chain, each with a decoy', () => {
  const plots = Object.values({ ...game.incidents, ...game.chains });
  const all = [...shifts, ...hardShifts];
  expect(firstsOf(all)).toHaveLength(plots.flatMap(({ triggers = [0] }) => triggers).length);
  for (const { changes } of all) expect(changes.filter(({ isDecoy }) => isDecoy)).toHaveLength(1);
});

describe.each([
  ['the usual level', game, shifts],
  ['the harder level', game, hardShifts],
  ['version 1', version1, deal(version1, 60)],
])(
  'at %s an incident hurts, can be told from the others, and is ended by its fix',
  (_, rules, some) => {
    const firsts = firstsOf(some);
    for (const shift of some) {
      const tags = [firsts.includes(shift) ? 'slow' : 'thorough'];
      test(`seed ${shift.run.seed}, ${shift.id}`, { tags }, () => {
        const { cluster, play } = takePage(rules, shift);
        const { command, holds, marks } = shift.incident.evidence;
        const { lines } = answer(command(cluster), cluster);
        expect(holds(lines, cluster), lines.join('\n')).toBe(true);
        expect(lines.join('\n')).toMatch(marks);
        const tappable = cluster.nodes.flatMap(({ index }) => suggestions(cluster, index));
        expect(tappable.map((each) => each.command)).toContain(command(cluster));
        const [first, ...others] = shift.causes;
        expect(inEvidence(rules, cluster).filter((id) => id !== first)).toEqual(others);

        const alone = play(shift.run);
        expect(alone.summary.firstPageMs).toBeGreaterThan(0);
        expect(alone.summary.firstPageMs).toBeLessThanOrEqual(shift.pagedMs);
        expect(firstSignMs(shift.incident, alone.series)).toBeLessThan(shift.pagedMs);
        expect(alone.worstPercent).toBeGreaterThan(rules.alert.abovePercent);

        const fixed = play(referenceRun(rules, shift, description));
        expect(fixed.worstPercent).toBeLessThan(rules.alert.abovePercent);
        expect(fixed.downtimeMs).toBeLessThan(alone.downtimeMs);
      });
    }
  },
);

test('each panel that turns red does so for at least two causes', { tags: ['slow'] }, () => {
  const reddened = firstsOf(shifts).flatMap((shift) => {
    const { series } = takePage(game, shift).play(shift.run, shift.pagedMs);
    return redPanels(series, shift.pagedMs).map((panel) => ({ panel, id: shift.id }));
  });
  const byPanel = group(
    reddened,
    ({ panel }) => panel,
    ({ id }) => id,
  );
  expect(byPanel.size).toBe(4);
  for (const [panel, causes] of byPanel) expect(causes.size, panel).toBeGreaterThan(1);
});

describe('nobody is paged, and no panel is red', { tags: ['slow'] }, async () => {
  const play = await playerOf('cluster');
  const middle = (low, high) => Math.floor((low + high) / 2);
  function expectQuiet(added) {
    const spec = extend({ ...game.plan(middle, '200s'), until: '9m' }, added);
    const { series, summary } = play(spec).result();
    expect([summary.firstPageMs, redPanels(series, 540_000)]).toEqual([null, []]);
  }

  const decoys = new Set(Object.values(game.incidents).flatMap((incident) => incident.decoys));
  test.each([...decoys])('after a decoy alone: $says', ({ harmless }) =>
    expectQuiet(harmless(middle, '200s')),
  );
  test.each(Object.keys(game.chains))('with the weaknesses of %s, but no first cause', (id) =>
    expectQuiet({ set: game.chains[id].plan(middle, '200s').set }),
  );
});

test('the seeds in the teaching notes deal what they say', () => {
  const notes = readFileSync(new URL('teaching.md', import.meta.url), 'utf8');
  const rows = [...notes.matchAll(/^\| `(\w+)` +\| (\d+), (\d+) /gm)];
  expect(rows).toHaveLength(Object.keys(game.incidents).length);
  for (const [, id, ...seeds] of rows)
    expect(seeds.map((seed) => shifts[seed - 1].id)).toEqual([id, id]);
});
