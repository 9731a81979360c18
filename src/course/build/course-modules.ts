// The `virtual:` modules, by which `src` reaches a course. src/virtual.d.ts declares them.
import { existsSync, readdirSync } from 'node:fs';
import { normalizePath, type Plugin } from 'vite';
import type { EditionFacts } from '../../site/page-data.ts';
import { fileOf, type Lesson } from '../course.ts';
import { editionsOf, lessonPathsOf, pathOf, translatedFileOf, type Edition } from '../edition.ts';
import { readCatalogues } from '../languages/catalogue.ts';
import { inPackage } from '../../cli/paths.ts';

type Files = [key: string, file: string | undefined][];

/** A table of functions, each of which loads one export of its file when it is called. */
function loadersOf(files: Files, exported = 'default', query = ''): string {
  const entries = files.flatMap(([key, file]) => {
    if (!file || !existsSync(file)) return [];
    const module = `import(${JSON.stringify(normalizePath(file) + query)})`;
    return `${JSON.stringify(key)}: () => ${module}.then((module) => module[${JSON.stringify(exported)}])`;
  });
  return `{${entries.join(',\n')}}`;
}

const constantsOf = (values: object): string =>
  Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join('\n');

function factsOf(edition: Edition): EditionFacts {
  const { course, language = 'en', lessons } = edition;
  const languageOf = (lesson: Lesson, name: 'lesson' | 'teaching'): string =>
    translatedFileOf(edition, lesson, name) === fileOf(lesson, `${name}.md`)
      ? lesson.language
      : language;
  return {
    homepage: course.homepage,
    colors: course.colors,
    order: course.order,
    lessonPaths: lessonPathsOf(edition),
    lessons: Object.fromEntries(
      lessons.map((lesson) => [
        lesson.slug,
        {
          language: languageOf(lesson, 'lesson'),
          notesLanguage: languageOf(lesson, 'teaching'),
          hasPreview: Boolean(fileOf(lesson, 'preview.png')),
        },
      ]),
    ),
    editions: editionsOf(course).map((each) => ({
      language: each.language!,
      path: pathOf(each),
      slugs: each.lessons.map(({ slug }) => slug),
    })),
  };
}

function modulesOf(edition: Edition): Record<string, () => string> {
  const { course, lessons, scenarios } = edition;
  const isHeld = (name: string): boolean => scenarios?.includes(name) ?? true;
  const builtIn = readdirSync(inPackage('src/scenarios'));
  const withScenarios = course.lessons.filter(({ slug }) => isHeld(slug));
  const named = (name: string, some = lessons): Files =>
    some.map((lesson) => [lesson.slug, fileOf(lesson, name)]);
  const translated = (name: 'lesson' | 'teaching'): Files =>
    lessons.map((lesson) => [lesson.slug, translatedFileOf(edition, lesson, name)]);
  const table = (files: Files): string => `export default ${loadersOf(files)};`;
  const markdown = (name: 'lesson' | 'teaching'): string => `
    export const sourceFrontMatter = ${loadersOf(named(`${name}.md`), 'metadata')};
    export const frontMatter = ${loadersOf(translated(name), 'metadata')};
    export const text = ${loadersOf(translated(name), 'default', '?raw')};`;

  return {
    site: () =>
      constantsOf({
        title: course.title,
        heading: course.heading,
        description: course.description,
        repository: course.repository,
        languagePath: pathOf(edition),
        isModelTranslated: readCatalogues(edition.language).some((each) => each.isByModel),
      }),
    edition: () => `export default ${JSON.stringify(factsOf(edition))};`,
    slugs: () => `export default ${JSON.stringify(lessons.map(({ slug }) => slug))};`,
    prose: () => table(translated('lesson')),
    'prose-source': () => markdown('lesson'),
    notes: () => `${table(translated('teaching'))} ${markdown('teaching')}`,
    figures: () => table(named('figures.ts')),
    games: () => table(named('game.ts')),
    guides: () => table(named('guide.ts')),
    scenarios: () => `
      export const ofLessons = ${loadersOf(named('scenario.ts', withScenarios))};
      export const builtIn = ${loadersOf(
        builtIn
          .filter(isHeld)
          .map((name) => [name, inPackage('src/scenarios', name, 'model/scenario.ts')]),
      )};`,
    stages: () =>
      table([
        ...[
          ...builtIn.filter(isHeld).map((name) => `src/scenarios/${name}/view/Stage.svelte`),
          'src/stages/pictures/Stage.svelte',
        ].map((path): Files[0] => [path, inPackage(path)]),
        ...named('Stage.svelte', [...new Set([...lessons, ...withScenarios])])
          .filter(([slug]) => lessons.some((each) => each.slug === slug) || !builtIn.includes(slug))
          .map(([slug, file]): Files[0] => [`lessons/${slug}/Stage.svelte`, file]),
      ]),
  };
}

export function courseModules(edition: Edition): Plugin {
  return {
    name: 'course-modules',
    resolveId: { filter: { id: /^virtual:course\// }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^\0virtual:course\// },
      handler: (id) => modulesOf(edition)[id.split('/')[1]](),
    },
  };
}
