// Draws seeds that spare a reader the incidents that they have just had.
import { range } from 'd3';
import type { Game } from '../authoring/game.ts';
import { recordRecent } from '../figure/progress.ts';
import { loadProgress, progressOf } from '../figure/progress/storage.ts';
import type { GameLink } from './game-link.ts';
import { randomSeed } from './random-seed.ts';
import { idOfShift } from './shift.ts';

const MOST_REMEMBERED = 20;
const SEEDS_TRIED = 100;

/** For a reader whose progress is not stored. */
let onThisPage: string[] = [];

function recentOf(slug: string): string[] {
  const progress = loadProgress();
  const stored = typeof progress !== 'string' && progress.remembers && progressOf(progress, slug);
  return stored && Array.isArray(stored.recent) ? stored.recent : onThisPage;
}

export function rememberShift(slug: string, id: string): void {
  onThisPage = [id, ...recentOf(slug).filter((other) => other !== id)].slice(0, MOST_REMEMBERED);
  recordRecent(slug, onThisPage);
}

/** It avoids only half of the incidents, or the reader could tell the next one by elimination. */
export function freshSeed(slug: string, game: Game, level: GameLink['level']): string {
  const ids = Object.keys((level ? game.chains : game.incidents) ?? {});
  const avoided = recentOf(slug)
    .filter((id) => ids.includes(id))
    .slice(0, Math.floor(ids.length / 2));
  const seeds = range(SEEDS_TRIED).map(randomSeed);
  return seeds.find((seed) => !avoided.includes(idOfShift(game, seed, level))) ?? seeds[0];
}
