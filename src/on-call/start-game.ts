import games from 'virtual:course/games';
import { lookUp } from '../base/errors.ts';
import { gameAt, versionOf } from './game-link.ts';
import type { LessonContent } from '../figure/page-context.ts';
import { GameState } from './game-state.svelte.ts';
import Game from './Game.svelte';
import { randomSeed } from './random-seed.ts';

/** With no `version`, it uses the latest rules. */
export async function startGame(
  { slug, descriptions }: LessonContent & { slug: string },
  seed: string,
  version?: number,
): Promise<{ Game: typeof Game; gameState: GameState }> {
  const rules = await lookUp('lesson with a game.ts', slug, games)();
  const cluster = lookUp('scenario among this lesson’s figures', 'cluster', descriptions);
  const link = { seed: seed || randomSeed(), version: version ?? versionOf(rules) };
  const gameState = new GameState(gameAt(rules, link.version), link, cluster);
  return { Game, gameState };
}
