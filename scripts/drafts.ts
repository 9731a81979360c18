// A draft is often private, so a build leaves out its code as well as its pages.
import { compile } from 'mdsvex';
import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { InlineConfig, Plugin } from 'vite';

/** Drafts included. */
export function listLessons(): string[] {
  const folders = existsSync('lessons') ? readdirSync('lessons') : [];
  return folders.filter((slug) => existsSync(`lessons/${slug}/lesson.md`));
}

export async function findDrafts(): Promise<string[]> {
  const drafts: string[] = [];
  for (const slug of listLessons()) {
    const file = `lessons/${slug}/lesson.md`;
    const [frontMatter = ''] = /^\uFEFF?---.*?\n---/s.exec(await readFile(file, 'utf8')) ?? [];
    const front = (await compile(`${frontMatter}\n`))?.data?.fm as { draft?: unknown } | undefined;
    // Whatever is not plainly false, so that a slip of the pen publishes nothing.
    if (front?.draft !== undefined && front.draft !== false) drafts.push(slug);
  }
  return drafts;
}

/** `src` reaches lessons only by glob, so it is enough to narrow every one of those. */
export function leaveOut(slugs: string[]): InlineConfig {
  const exceptions = slugs.map((slug) => JSON.stringify(`!/lessons/${slug}/**`));
  const plugin = (): Plugin => ({
    name: 'leave-out-lessons',
    enforce: 'pre',
    transform: {
      filter: { code: "'/lessons/*/" },
      handler: (code) =>
        code.replace(/'\/lessons\/\*\/[\w.]+'/g, (glob) => `[${[glob, ...exceptions].join()}]`),
    },
  });
  return { plugins: [plugin()], worker: { plugins: () => [plugin()] } };
}
