// The pages that are for teachers.
import edition from 'virtual:course/edition';
import { title as siteTitle } from 'virtual:course/site';
import { t } from '../../base/messages.ts';
import { versionOf } from '../../on-call/game-link.ts';
import type { Description } from '../../scenarios/scenario.ts';
import { outlineOf } from '../../workshop/presenter/screens.ts';
import {
  readListedLessons,
  readFigures,
  readGame,
  readGameOutline,
  readMeta,
  readNext,
  readProse,
  slugs,
} from './lessons.ts';
import type { Page } from './page.ts';
import { picture } from './stills.ts';
import { readTeachingMeta, renderNotes } from './teaching.ts';

export async function workshops(): Promise<Page> {
  return {
    title: t(`Teach with it · ${siteTitle}`),
    description: t(
      'Agendas, presenter views, notes and offline files for a workshop on why clusters fall over.',
    ),
    sources: ['src/site/pages/Workshops.svelte'],
    data: {
      kind: 'workshops',
      course: await Promise.all((await readListedLessons()).map(readTeachingMeta)),
    },
  };
}

export async function grade(): Promise<Page> {
  const all = await Promise.all(slugs.map(readFigures));
  const figures = all.flatMap((each) => Object.values(each.figures)).filter(({ goal }) => goal);
  const known = Object.assign({}, ...all.map(({ descriptions }) => descriptions));
  const descriptions = Object.fromEntries(
    figures.map(({ run }) => [run.scenario, known[run.scenario]]),
  );
  return {
    title: t(`Grade homework · ${siteTitle}`),
    description: t('Replay the links that a class has handed in, in your browser.'),
    sources: ['src/site/pages/Grade.svelte'],
    data: { kind: 'grade', figures, descriptions },
  };
}

export async function embedOfGame(slug: string): Promise<Page> {
  const meta = await readMeta(slug);
  const content = { ...(await readFigures(slug)), ...(await readGameOutline(slug)) };
  return {
    title: `${meta.title} · ${siteTitle}`,
    description: meta.description,
    sources: ['src/site/pages/EmbedGame.svelte'],
    data: { kind: 'embed-game', meta, content },
  };
}

export async function present(slug: string): Promise<Page> {
  const [meta, next] = [await readMeta(slug), await readNext(slug)];
  const [content, outline] = [await readFigures(slug), outlineOf(await readProse(slug))];
  const game = await readGame(slug);
  return {
    title: t(`Presenting: ${meta.title} · ${siteTitle}`),
    description: meta.description,
    sources: ['src/site/pages/Present.svelte'],
    data: { kind: 'present', meta, content, outline, next, gameVersion: game && versionOf(game) },
  };
}

export async function teaching(slug: string): Promise<Page> {
  const meta = await readMeta(slug);
  const [content, outline] = [await readFigures(slug), outlineOf(await readProse(slug))];
  return {
    title: t(`Notes: ${meta.title} · ${siteTitle}`),
    description: t(`Aims, timings, questions and answers for teaching “${meta.title}”.`),
    sources: ['src/site/pages/Teaching.svelte'],
    data: {
      kind: 'teaching',
      meta,
      content,
      outline,
      notesHtml: await renderNotes(slug, outline),
      notesLanguage: edition.lessons[slug].notesLanguage,
    },
  };
}

export async function embed(slug: string, id: string): Promise<Page> {
  const { figures, descriptions } = await readFigures(slug);
  const description = descriptions[figures[id].run.scenario];
  const { figure, stills } = await picture(figures[id], description);
  return {
    stills,
    title: `${figure.title} · ${siteTitle}`,
    description: figure.caption,
    sources: ['src/site/pages/Embed.svelte'],
    data: { kind: 'embed', figure, descriptions: [description] },
  };
}

export function embedOfSandbox(descriptions: Description[]): Page {
  return {
    title: t(`A simulated cluster · ${siteTitle}`),
    description: t('A run from the sandbox.'),
    sources: ['src/site/pages/Embed.svelte'],
    data: { kind: 'embed', descriptions },
  };
}
