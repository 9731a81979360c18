import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, quote } from '../src/base/errors.ts';

const TEMPLATE = 'scripts/lesson-template';
const SLUG = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
const MAX_SLUG_LENGTH = 40;

/** Writes a working lesson into a folder of its own under `lessonsFolder`, and returns its path. */
export async function writeLesson(slug: string, lessonsFolder: string): Promise<string> {
  if (!SLUG.test(slug) || slug.length > MAX_SLUG_LENGTH) {
    throw new InputError(
      `${quote(slug)} cannot be a lesson's name. Use up to ${MAX_SLUG_LENGTH} lower-case letters, ` +
        'digits and hyphens, starting with a letter: slow-rollout.',
    );
  }
  const folder = join(lessonsFolder, slug);
  await mkdir(lessonsFolder, { recursive: true });
  await mkdir(folder).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EEXIST'
      ? new InputError(`${folder} already exists. Choose another name.`)
      : error;
  });

  const title = slug[0].toUpperCase() + slug.slice(1).replaceAll('-', ' ');
  for (const file of await readdir(TEMPLATE)) {
    const text = await readFile(join(TEMPLATE, file), 'utf8');
    // Quoted, or YAML would read a title such as "True" as something other than text.
    await writeFile(join(folder, file), text.replace('title: TITLE', `title: '${title}'`));
  }
  return folder;
}

export default async function newLesson(args: string[]): Promise<void> {
  if (args.length !== 1) throw new InputError('Name one lesson: npm run new-lesson -- <slug>');
  const [slug] = args;
  const folder = await writeLesson(slug, 'lessons');
  console.log(`Wrote ${folder}/lesson.md, figures.ts and teaching.md.
See it with "npm start", at lessons/${slug}/. Check it with "npm run check-lesson -- ${slug}".`);
}
