import { mdsvex } from 'mdsvex';
import rehypeAutolinkHeadings from 'rehype-autolink-headings';
import rehypeSlug from 'rehype-slug';
import type { PreprocessorGroup } from 'svelte/compiler';
import { lessonPathsOf, type Edition } from '../edition.ts';

interface Node {
  tagName?: string;
  properties?: { href?: string };
  children?: Node[];
}

/** A link to a lesson that the course lacks becomes its words. One that is not translated is read in the first language. */
function linkLessons(paths: Record<string, string>): (node: Node) => void {
  return function visit(node) {
    const [, slug, rest] =
      /^\.\.\/(?:\.\.\/lessons\/)?([\w-]+)\/(.*)/.exec(node.properties?.href ?? '') ?? [];
    if (slug && !Object.hasOwn(paths, slug))
      Object.assign(node, { tagName: 'span', properties: {} });
    else if (paths[slug]?.startsWith('../')) node.properties!.href = `../../${paths[slug]}${rest}`;
    node.children?.forEach(visit);
  };
}

export function markdownPreprocessors(edition: Edition): PreprocessorGroup[] {
  const rehypePlugins = [
    () => linkLessons(lessonPathsOf(edition)),
    rehypeSlug,
    [rehypeAutolinkHeadings, { behavior: 'wrap' }],
  ] as NonNullable<Parameters<typeof mdsvex>[0]>['rehypePlugins'];
  return [
    // Curled quotes would break the props of a component in mid-sentence.
    mdsvex({ extensions: ['.md'], smartypants: false, rehypePlugins }) as PreprocessorGroup,
    {
      // mdsvex writes front matter with the attribute that Svelte 5 has deprecated.
      name: 'rename-module-script',
      markup: ({ content }) => ({
        code: content.replace('<script context="module">', '<script module>'),
      }),
    },
  ];
}
