import { createContext } from 'svelte';
import type { FigureData } from '../authoring/figure.ts';
import type { RealityRow } from '../authoring/lesson.ts';
import type { Description } from '../scenarios/scenario.ts';

export type MeasuredRow = Pick<
  RealityRow,
  'quantity' | 'unit' | 'reference' | 'source' | 'basis'
> & {
  /** Absent under the development server, which would stall computing it. The page computes it then. */
  model?: number | null;
};

/** What a lesson's page is given for the components in its prose. */
export interface LessonContent {
  figures: Record<string, FigureData>;
  descriptions: Record<string, Description>;
  reality: MeasuredRow[];
  /** From the root to the lessons that its game names, where the course has them. */
  lessonPaths?: Record<string, string | undefined>;
  hasHardLevel?: boolean;
}

export const [getLesson, setLesson] = createContext<
  LessonContent & { root: string; slug: string }
>();
