import { buildPages } from '../src/course/build/build-course.ts';
import { editionsOf } from '../src/course/edition.ts';
import { PSEUDO_LOCALE } from '../src/course/languages/pseudo-locale.ts';
import { PSEUDO_LOCALE_SITE } from './dist.js';
import { readTestedCourse } from './tested-course.ts';

/** Our course with every translatable string accented and lengthened, for pseudo-locale.spec.ts. */
export default async function buildPseudoLocale(): Promise<void> {
  const [edition] = editionsOf({ ...(await readTestedCourse()), languages: [PSEUDO_LOCALE] });
  await buildPages(edition, PSEUDO_LOCALE_SITE);
}
