import type { Component } from 'svelte';
import proseOf from 'virtual:course/prose';
import type { PageData } from './page-data.ts';

interface LoadedPage {
  Page: Component<object>;
  props: object;
}

function page<Props extends object>(Page: Component<Props>, props: Props): LoadedPage {
  return { Page: Page as Component<object>, props };
}

/** A page's component and props. The prerenderer and the browser must agree on them exactly. */
export async function loadPage(data: PageData): Promise<LoadedPage> {
  switch (data.kind) {
    case 'home':
      return page((await import('./pages/Home.svelte')).default, data);
    case 'field-guide':
      return page((await import('./pages/FieldGuide.svelte')).default, data);
    case 'sandbox':
      return page((await import('./pages/Sandbox.svelte')).default, data);
    case 'inspect':
      return page((await import('./pages/Inspect.svelte')).default, data);
    case 'reference':
      return page((await import('./pages/Reference.svelte')).default, data);
    case 'embed':
      return page((await import('./pages/Embed.svelte')).default, data);
    case 'embed-game':
      return page((await import('./pages/EmbedGame.svelte')).default, data);
    case 'grade':
      return page((await import('./pages/Grade.svelte')).default, data);
    case 'present':
      return page((await import('./pages/Present.svelte')).default, data);
    case 'teaching':
      return page((await import('./pages/Teaching.svelte')).default, data);
    case 'workshops':
      return page((await import('./pages/Workshops.svelte')).default, data);
    case 'lesson': {
      const [lesson, Prose] = await Promise.all([
        import('./pages/Lesson.svelte'),
        proseOf[data.meta.slug](),
      ]);
      return page(lesson.default, { ...data, Prose });
    }
  }
}
