// What goes into one lesson's offline file. Whoever is sent it learns nothing of the other lessons.
import type { LessonMeta, PageData } from '../page-data.ts';
import { readFigures, readGoals, readMeta, readProse } from './lessons.ts';
import type { OfflinePage } from './page.ts';

function narrow(data: PageData, slug: string, scenarios: string[]): PageData | undefined {
  if ('meta' in data) {
    if (data.meta.slug !== slug) return undefined;
    return 'next' in data ? { ...data, next: undefined } : data;
  }
  if (data.kind === 'field-guide')
    return { ...data, entries: data.entries.filter(({ lesson }) => lesson.slug === slug) };
  if (data.kind === 'embed' && data.figure) return data.figure.lesson === slug ? data : undefined;
  if (data.kind !== 'embed' && data.kind !== 'sandbox') return undefined;
  const descriptions = scenarios.flatMap((name) =>
    data.descriptions.filter((each) => each.name === name),
  );
  return descriptions.length > 0 ? { ...data, descriptions } : undefined;
}

/** Its own pages, its entry in the field guide, and the sandbox with the scenarios that it shows or links to. `lesson.goals` has its figures' too. */
export async function offlineContentsOf(
  slug: string,
  pages: OfflinePage[],
): Promise<{ pages: OfflinePage[]; scenarios: string[]; lesson: LessonMeta }> {
  const meta = await readMeta(slug);
  const { descriptions } = await readFigures(slug);
  const linked = (await readProse(slug)).matchAll(/sandbox\/#run=([\w-]+)/g);
  const shown = [
    ...new Set([...Object.keys(descriptions), ...Array.from(linked, ([, name]) => name)]),
  ];
  const own = pages.flatMap((page) => {
    const data = narrow(page.data, slug, shown);
    return data ? { ...page, data } : [];
  });
  // A scenario may be drawn by another's stage.
  const stages = own.flatMap(({ data }) =>
    data.kind === 'sandbox' ? data.descriptions.flatMap(({ stage }) => stage ?? []) : [],
  );
  return {
    pages: own,
    scenarios: [...shown, ...stages],
    lesson: { ...meta, goals: await readGoals(meta) },
  };
}
