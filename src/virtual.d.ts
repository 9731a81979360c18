// What `src` knows of the course that is being built. course/build/course-modules.ts writes these.

/** By a lesson's slug or a scenario's name. Each is fetched when it is called. */
type Loaders<Value> = Record<string, () => Promise<Value>>;

declare module 'virtual:course/site' {
  export const title: string;
  /** Empty unless the course has its own. */
  export const heading: string;
  export const description: string;
  export const repository: string;
  /** This language's folder under the site's root: `ja/`, or nothing for the first. */
  export const languagePath: string;
  /** Whether the interface's catalogue says so. */
  export const isModelTranslated: boolean;
}

/** It names every lesson of the course, so it is for the prerenderer alone. */
declare module 'virtual:course/edition' {
  const facts: import('./site/page-data.ts').EditionFacts;
  export default facts;
}

declare module 'virtual:course/slugs' {
  const slugs: string[];
  export default slugs;
}

declare module 'virtual:course/prose' {
  const prose: Loaders<import('svelte').Component>;
  export default prose;
}

declare module 'virtual:course/prose-source' {
  /** Of lesson.md. The other two are of its translation, if there is one. */
  export const sourceFrontMatter: Loaders<object | undefined>;
  export const frontMatter: Loaders<object | undefined>;
  export const text: Loaders<string>;
}

declare module 'virtual:course/notes' {
  export * from 'virtual:course/prose-source';
  const notes: Loaders<import('svelte').Component>;
  export default notes;
}

declare module 'virtual:course/figures' {
  const figures: Loaders<import('./authoring/lesson.ts').LessonFigures>;
  export default figures;
}

declare module 'virtual:course/games' {
  const games: Loaders<import('./authoring/game.ts').Game>;
  export default games;
}

declare module 'virtual:course/guides' {
  const guides: Loaders<import('./authoring/guide.ts').Guide | undefined>;
  export default guides;
}

declare module 'virtual:course/scenarios' {
  export const builtIn: Loaders<import('./scenarios/scenario.ts').Scenario>;
  export const ofLessons: typeof builtIn;
}

/** By their paths, as in a checkout. */
declare module 'virtual:course/stages' {
  const stages: Loaders<import('svelte').Component<import('./stages/stage-props.ts').StageProps>>;
  export default stages;
}
