import guideOf from 'virtual:course/guides';
import { InputError } from '../../base/errors.ts';
import { missingFields, type Guide } from '../../authoring/guide.ts';

/** Undefined for a lesson that has no guide.ts. */
export async function readGuide(slug: string): Promise<Guide | undefined> {
  if (!Object.hasOwn(guideOf, slug)) return undefined;
  const guide = await guideOf[slug]();
  const missing = missingFields(guide);
  if (missing.length > 0) {
    throw new InputError(`lessons/${slug}/guide.ts still needs: ${missing.join(', ')}.`);
  }
  return guide;
}
