import edition from 'virtual:course/edition';
import { description as siteDescription, heading, title as siteTitle } from 'virtual:course/site';
import { t } from '../../base/messages.ts';
import { LEAK_SCENARIO } from '../../inspect/cgroups/node-run.ts';
import { PROBES_SCENARIO } from '../../inspect/survival/setup.ts';
import type { Description } from '../../scenarios/scenario.ts';
import { loadModel, scenarioNames } from '../../worker/registry.ts';
import type { FieldGuideData } from '../page-data.ts';
import { needsOfFirstFigure } from './first-figure.ts';
import { readGuide } from './guides.ts';
import {
  figuresOf,
  readListedLessons,
  readFigures,
  readGame,
  readGoals,
  readGameOutline,
  readMeta,
  readNext,
  readReality,
  slugs,
} from './lessons.ts';
import { resolveFigure, sandboxFigure } from '../../authoring/figure.ts';
import type { Stills } from '../../figure/stills.ts';
import { HERO } from '../pages/home/hero-figure.ts';
import { drawLoop } from './loops.ts';
import { picture } from './stills.ts';
import { drawThumbnail } from './thumbnails.ts';
import type { Page } from './page.ts';
import {
  embed,
  embedOfGame,
  embedOfSandbox,
  grade,
  present,
  teaching,
  workshops,
} from './workshop-routes.ts';

const SANDBOX_OPENS_ON = 'cluster';

async function home(): Promise<Page> {
  const course = await readListedLessons();
  const stills: Stills = {};
  const files: Page['files'] = {};
  const lessons = await Promise.all(
    course.map(async (meta) => {
      const { loop, frames = [] } = (await drawLoop(meta.slug)) ?? {};
      if (loop) stills[loop.still] = frames[0];
      if (loop?.file) files[loop.file] = JSON.stringify(frames);
      return { ...meta, loop, allGoals: await readGoals(meta) };
    }),
  );
  const { description } = await loadModel(HERO.scenario);
  const hero = await picture(resolveFigure('home', HERO, description), description);
  return {
    title: heading ? `${siteTitle}: ${heading}` : t(`${siteTitle}: why clusters fall over`),
    description:
      siteDescription ||
      t(
        'Real cluster incidents, re-enacted in your browser. Cause the outage, rewind it and try the fix.',
      ),
    sources: ['src/site/pages/Home.svelte'],
    stills: { ...stills, ...hero.stills },
    files,
    data: {
      kind: 'home',
      lessons,
      hero: { figure: hero.figure, description },
      hasUntranslated: edition.editions[0].slugs.length > slugs.length,
    },
  };
}

async function fieldGuide(): Promise<Page> {
  const entries: FieldGuideData['entries'] = [];
  for (const lesson of await readListedLessons()) {
    const guide = await readGuide(lesson.slug);
    if (guide) entries.push({ ...guide, lesson, thumbnail: await drawThumbnail(lesson.slug) });
  }
  return {
    title: t(`Field guide · ${siteTitle}`),
    description: t(
      'For the middle of a cluster incident: from the symptom to its likely cause, one check to copy and the fix.',
    ),
    sources: ['src/site/pages/FieldGuide.svelte'],
    data: { kind: 'field-guide', entries },
  };
}

async function readScenarios(): Promise<Description[]> {
  const names = new Set([SANDBOX_OPENS_ON, ...scenarioNames]);
  return (await Promise.all([...names].map((name) => loadModel(name)))).map(
    ({ description }) => description,
  );
}

async function sandbox(): Promise<Page> {
  const descriptions = await readScenarios();
  const { stills } = await picture(sandboxFigure(descriptions[0]), descriptions[0]);
  return {
    stills,
    title: t(`Sandbox · ${siteTitle}`),
    description: t('Any of the simulated clusters, with every control.'),
    sources: ['src/site/pages/Sandbox.svelte'],
    data: { kind: 'sandbox', descriptions },
  };
}

async function inspect(): Promise<Page> {
  const [probes, leak] = await Promise.all(
    [PROBES_SCENARIO, LEAK_SCENARIO].map((name) => loadModel(name)),
  );
  return {
    title: t(`Inspect your own cluster · ${siteTitle}`),
    description: t(
      'See what a full node would do to your manifest’s probes, or count a node’s leaked cgroups. The file never leaves your browser.',
    ),
    sources: ['src/site/pages/Inspect.svelte'],
    data: { kind: 'inspect', probes: probes.description, leak: leak.description },
  };
}

async function reference(): Promise<Page> {
  return {
    title: t(`Reference · ${siteTitle}`),
    description: t('Every scenario, with its parameters, actions and metrics.'),
    sources: ['src/site/pages/Reference.svelte'],
    data: { kind: 'reference', descriptions: await readScenarios() },
  };
}

async function lesson(slug: string): Promise<Page> {
  const [meta, next] = [await readMeta(slug), await readNext(slug)];
  const [{ figures, descriptions }, reality] = await Promise.all([
    readFigures(slug),
    readReality(slug),
  ]);
  const pictured = await Promise.all(
    Object.values(figures).map((figure) => picture(figure, descriptions[figure.run.scenario])),
  );
  const content = {
    figures: Object.fromEntries(pictured.map(({ figure }) => [figure.id, figure])),
    descriptions,
    reality,
    ...(await readGameOutline(slug)),
  };
  const { stageSources, headStart } = needsOfFirstFigure(slug, content);
  return {
    title: `${meta.title} · ${siteTitle}`,
    description: meta.description,
    preview: edition.lessons[slug].hasPreview ? `lessons/${slug}/preview.png` : undefined,
    sources: ['src/site/pages/Lesson.svelte', `lessons/${slug}/lesson.md`, ...stageSources],
    headStart,
    stills: Object.assign({}, ...pictured.map(({ stills }) => stills)),
    data: { kind: 'lesson', meta, content, next },
  };
}

/** Every page, by its folder under the site's root. */
export async function findRoutes(): Promise<Record<string, () => Promise<Page>>> {
  const routes: Record<string, () => Promise<Page>> = {
    '': home,
    'field-guide/': fieldGuide,
    'sandbox/': sandbox,
    'inspect/': inspect,
    'reference/': reference,
    'workshops/': workshops,
    'grade/': grade,
    'embed/sandbox/': async () => embedOfSandbox(await readScenarios()),
  };
  for (const slug of slugs) {
    routes[`lessons/${slug}/`] = () => lesson(slug);
    routes[`lessons/${slug}/present/`] = () => present(slug);
    routes[`lessons/${slug}/teaching/`] = () => teaching(slug);
    if (await readGame(slug)) routes[`embed/${slug}/game/`] = () => embedOfGame(slug);
    for (const id of Object.keys((await figuresOf(slug)).figures)) {
      routes[`embed/${slug}/${id}/`] = () => embed(slug, id);
    }
  }
  return routes;
}
