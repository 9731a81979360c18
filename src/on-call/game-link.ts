// A game in a URL's fragment. docs/links.md describes the format, which must stay compatible.
import { InputError, quote } from '../base/errors.ts';
import type { Game } from '../authoring/game.ts';
import { fieldsOf } from '../run/link.ts';

/** Links were first written with no version. */
const FIRST_VERSION = 1;

/** These determine the incident. */
export interface GameLink {
  seed: string;
  version: number;
  /** Absent at the usual level. At this one, a failure has set off another. */
  level?: 'hard';
}

export function encodeGameLink({ seed, version, level }: GameLink): string {
  return `#seed=${encodeURIComponent(seed)}&v=${version}${level ? `&level=${level}` : ''}`;
}

/** Other fields are left alone, as an LMS or a link tracker may add its own. */
export function decodeGameLink(url: string): GameLink {
  const fields = fieldsOf(url);
  const version = fields.get('v') ?? String(FIRST_VERSION);
  if (!/^[1-9]\d{0,8}$/.test(version)) {
    throw new InputError(
      `The game's version must be a whole number from 1, not ${quote(version)}.`,
    );
  }
  // The first version had no levels, and so ignored such a field.
  const isHard = fields.get('level') === 'hard' && Number(version) > FIRST_VERSION;
  return {
    seed: fields.get('seed') ?? '',
    version: Number(version),
    level: isHard ? 'hard' : undefined,
  };
}

export function versionOf(game: Game): number {
  return FIRST_VERSION + (game.earlier?.length ?? 0);
}

/** The game's rules as they were at that version. */
export function gameAt(game: Game, version: number): Game {
  const rules = [...(game.earlier ?? []), game].at(version - FIRST_VERSION);
  if (rules) return rules;
  throw new InputError(
    `This link is for version ${version} of the game, from a newer Stampede. This one has version ${versionOf(game)}.`,
  );
}
