// What every check of a lesson is given.
import type { LoadModel, Play } from '../figure-runs.ts';
import type { Game } from '../game.ts';
import type { Guide } from '../guide.ts';
import type { LessonFigures } from '../lesson.ts';
import type { Rewind } from './rewind.ts';

/** A lesson's files, as they were written. */
export interface LessonSource {
  slug: string;
  prose: string;
  frontMatter: object;
  figures: LessonFigures;
  notes: { frontMatter: object; text: string };
  guide?: Guide;
  game?: Game;
}

/** How the checks get at the models. */
export interface Simulator {
  loadModel: LoadModel;
  isBuiltIn(scenario: string): boolean;
  play: Play;
  rewind: Rewind;
}

/** A quick check is on each figure's own seed alone, and leaves the built-in scenarios' rewinding out. */
export type Depth = 'quick' | 'full';

/** Undefined stands for each figure's own seed. */
export type Seeds = (string | undefined)[];
