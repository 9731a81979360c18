// What the prerenderer hands to a page. It is written into the HTML as JSON, for hydration.
import type { ActorKind } from '../draw/actors.ts';
import type { LessonContent } from '../figure/page-context.ts';
import type { FigureData } from '../authoring/figure.ts';
import type { Guide } from '../authoring/guide.ts';
import type { Description } from '../scenarios/scenario.ts';
import type { TeachingMeta } from './pages/teaching/agendas.ts';

/** A lesson.md's front matter. */
export interface LessonMeta {
  slug: string;
  /** That of its prose here, which is not the page's if it has no translation. */
  language: string;
  title: string;
  description: string;
  /** The name of the failure. */
  topic: string;
  /** The report that it re-enacts. */
  incident: string;
  minutes: number;
  order: number;
  /** It is built, but only someone who has its address finds it. */
  hidden: boolean;
  /** The ids of goals that are not figures, which the lesson passes to `recordGoal` itself. */
  goals: string[];
  /** A translation says so on its page. */
  modelTranslated?: boolean;
}

/** What the prerenderer knows of the course beyond its lessons' files. */
export interface EditionFacts {
  homepage: string;
  colors: Record<string, [light: string, dark: string]>;
  order: string[];
  /** The lessons in this language, by slug. */
  lessons: Record<string, { language: string; notesLanguage: string; hasPreview: boolean }>;
  /** From this language's root to every lesson of the course. */
  lessonPaths: Record<string, string>;
  editions: { language: string; path: string; slugs: string[] }[];
}

/** The key of a page's `Alternate`s in its context. An offline file has none. */
export const ALTERNATES = 'alternates';

/** The same page in another language, whose `name` is in that language. */
export interface Alternate {
  language: string;
  name: string;
  href: string;
}

/** The box that a thumbnail's paths are drawn in. The page stretches it to fit. */
export const THUMBNAIL_BOX = { width: 300, height: 100 };

/** One chart of a thumbnail. */
export interface ThumbnailChart {
  label: string;
  actor: ActorKind;
  /** The top of its axis, with the unit. */
  top: string;
  peaks: string;
  band: string;
}

/** A lesson's shape on a dashboard: the charts of its first figure, played to the end. */
export interface Thumbnail {
  charts: ThumbnailChart[];
  /** The length of the run, in words. */
  span: string;
}

export const LOOP_FRAME_MS = 80;

/** A lesson's stage, moving, for its card. */
export interface Loop {
  title: string;
  /** The key of its first picture, among the page's stills. */
  still: string;
  /** Where all its pictures are, from the site's root. An offline file has only the first. */
  file?: string;
}

export interface CourseLesson extends LessonMeta {
  loop?: Loop;
  /** Its figures' goals as well as those of its front matter. */
  allGoals: string[];
}

export interface HomeData {
  kind: 'home';
  lessons: CourseLesson[];
  /** Whether the first language has lessons that this one lacks. */
  hasUntranslated: boolean;
  hero: { figure: FigureData; description: Description };
}

export interface LessonData {
  kind: 'lesson';
  meta: LessonMeta;
  content: LessonContent;
  next?: LessonMeta;
}

export interface GuideEntry extends Guide {
  lesson: LessonMeta;
  thumbnail?: Thumbnail;
}

export interface FieldGuideData {
  kind: 'field-guide';
  entries: GuideEntry[];
}

export interface SandboxData {
  kind: 'sandbox';
  /** The first is the scenario that the sandbox opens on. */
  descriptions: Description[];
}

export interface InspectData {
  kind: 'inspect';
  probes: Description;
  leak: Description;
}

export interface ReferenceData {
  kind: 'reference';
  descriptions: Description[];
}

export interface EmbedData {
  kind: 'embed';
  /** Absent for a sandbox run, which can be of any scenario. */
  figure?: FigureData;
  descriptions: Description[];
}

export interface EmbedGameData {
  kind: 'embed-game';
  meta: LessonMeta;
  content: Omit<LessonContent, 'reality'>;
}

export interface GradeData {
  kind: 'grade';
  /** Those that have a goal. */
  figures: FigureData[];
  descriptions: Record<string, Description>;
}

interface Outlined {
  meta: LessonMeta;
  content: Omit<LessonContent, 'reality'>;
  /** What the prose shows, in its order. */
  outline: string[];
}

export interface PresentData extends Outlined {
  kind: 'present';
  /** Absent for a lesson with no game. */
  gameVersion?: number;
  next?: LessonMeta;
}

export interface TeachingData extends Outlined {
  kind: 'teaching';
  notesHtml: string;
  notesLanguage: string;
}

export interface WorkshopsData {
  kind: 'workshops';
  course: TeachingMeta[];
}

/** The name of the offline file that holds every lesson. No slug has a full stop. */
export const COURSE_FILE = 'stampede.course';

export type AnyData =
  | HomeData
  | LessonData
  | FieldGuideData
  | SandboxData
  | InspectData
  | ReferenceData
  | EmbedData
  | EmbedGameData
  | GradeData
  | PresentData
  | TeachingData
  | WorkshopsData;

export type PageData = AnyData & {
  /** The relative path from this page to the site's root, such as `../../`. */
  root: string;
};
