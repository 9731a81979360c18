// Released links open with the inputs that they had. The files that this compares with are never edited.
import { range } from 'd3';
import { expect, test } from 'vitest';
import game from '../../lessons/on-call/game.ts';
import { decodeGameLink, gameAt } from '../../src/on-call/game-link.ts';
import { generateShift } from '../../src/on-call/shift.ts';
import { decodeLink, holdsGame, holdsRun, resolveLink } from '../../src/run/link.ts';
import { toSpec } from '../../src/run/run-spec.ts';
import { formatTwin } from '../../src/run/twin.ts';
import { loadModel } from '../support/bundled.ts';
import games from './games-format-1.json';
import { expectInputs, inTodaysNames } from './inputs.ts';
import links from './links-format-1.json';

test.each(links)('a run of format 1 opens whole: $name', async ({ link, inputs }) => {
  expect(holdsRun(link)).toBe(true);
  const decoded = decodeLink(link);
  const { description } = await loadModel(decoded.scenario);
  const { run, twin, timeMs, figure } = resolveLink(decoded, description);
  expectInputs(run, description, inputs);
  expect({ twin: twin && formatTwin(twin, description), timeMs, figure }).toEqual({
    twin: inputs.twin && inTodaysNames(inputs.twin, description),
    timeMs: inputs.timeMs,
    figure: inputs.figure,
  });
});

test.each(games)('$link still deals $incident', async ({ link, incident, pagedMs, inputs }) => {
  const { description } = await loadModel('cluster');
  for (const url of [link, `${link}&v=1`]) {
    expect(holdsGame(url)).toBe(true);
    const { seed, version } = decodeGameLink(url);
    const shift = generateShift(gameAt(game, version), seed, description);
    expect(shift).toMatchObject({ id: incident, pagedMs });
    expectInputs(shift.run, description, inputs);
  }
});

test('links to version 2 of the game still deal the same runs', async () => {
  const { description } = await loadModel('cluster');
  const rows = [undefined, 'hard'].flatMap((level) =>
    range(1, 21).map((seed) => {
      const { id, run } = generateShift(gameAt(game, 2), `${seed}`, description, level);
      const { until, set, at } = toSpec(run, description);
      const settings = Object.entries(set).map((pair) => pair.join('='));
      return [seed, id, until, ...settings.sort(), ...at].join(' ');
    }),
  );
  await expect(`${rows.join('\n')}\n`).toMatchFileSnapshot('games-version-2.txt');
});
