import { readArguments } from '../../cli/arguments.ts';
import { buildPackage, buildSite } from '../build/build-course.ts';
import { readCourse, withoutDrafts } from '../course.ts';
import { isCheckout } from '../../cli/paths.ts';

export default async function build(args: string[]): Promise<void> {
  readArguments(args, {});
  const whole = await readCourse();
  const drafts = whole.lessons.filter(({ isDraft }) => isDraft).map(({ slug }) => slug);
  if (drafts.length > 0) console.error(`Leaving out the drafts: ${drafts.join(', ')}.`);
  const course = withoutDrafts(whole);
  await buildSite(course, 'dist/site');
  if (isCheckout()) await buildPackage(course, 'dist');
  console.error(
    `Built the site in dist/site/${isCheckout() ? ' and the command in dist/cli/' : ''}.`,
  );
}
