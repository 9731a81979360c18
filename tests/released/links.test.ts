// Released links open with the inputs that they had. The files that this compares with are never edited.
import { expect, test } from 'vitest';
import game from '../../lessons/on-call/game.ts';
import { decodeGameLink, gameAt } from '../../src/on-call/game-link.ts';
import { generateShift } from '../../src/on-call/shift.ts';
import { decodeLink, holdsGame, holdsRun, resolveLink } from '../../src/run/link.ts';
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
