import games from 'virtual:course/games';
import { lookUp } from '../base/errors.ts';
import { gameAt, versionOf, type GameLink } from './game-link.ts';
import type { LessonContent } from '../figure/page-context.ts';
import { GameState } from './game-state.svelte.ts';
import Game from './Game.svelte';
import { freshSeed, rememberShift } from './recent-shifts.ts';

/** With no `seed` it draws one, and with no `version` it uses the latest rules. */
export async function startGame(
  { slug, descriptions }: LessonContent & { slug: string },
  { seed, version, level }: Partial<GameLink>,
): Promise<{ Game: typeof Game; gameState: GameState }> {
  const rules = await lookUp('lesson with a game.ts', slug, games)();
  const cluster = lookUp('scenario among this lesson’s figures', 'cluster', descriptions);
  const link = {
    seed: seed || freshSeed(slug, rules, level),
    version: version ?? versionOf(rules),
    level,
  };
  const gameState = new GameState(gameAt(rules, link.version), link, cluster);
  rememberShift(slug, gameState.shift.id);
  return { Game, gameState };
}
