<script lang="ts">
  import { onMount, untrack, type Component } from 'svelte';
  import { setLesson } from '../../figure/page-context.ts';
  import { recordOpened, recordRead } from '../../figure/progress.ts';
  import type { LessonData } from '../page-data.ts';
  import LessonByline from './LessonByline.svelte';
  import NextLinks from './NextLinks.svelte';
  import Shell from './Shell.svelte';

  const { root, meta, content, next, Prose }: LessonData & { root: string; Prose: Component } =
    $props();
  setLesson(untrack(() => ({ ...content, root, slug: meta.slug })));
  onMount(() => recordOpened(meta.slug));
</script>

<Shell {root}>
  <article lang={meta.language}>
    <header>
      <LessonByline {meta} />
      <h1>{meta.title}</h1>
      {#if meta.modelTranslated}
        <p class="translated">Translated by a language model. No native speaker has checked it.</p>
      {/if}
    </header>
    <Prose />
  </article>
  <NextLinks {root} slug={meta.slug} {next} onreach={() => recordRead(meta.slug)} />
</Shell>

<style>
  article {
    counter-reset: figure;
  }
  /* Prose keeps to its column, and figures break out of it. */
  article > :global(:not(figure)) {
    max-width: var(--column);
    margin-inline: auto;
  }
  header {
    margin-block: clamp(0.3rem, 2vw, 1.5rem) 1.1rem;
  }
  .translated {
    margin: 0.6rem 0 0;
    color: var(--muted);
    font: 400 var(--text-small) / 1.5 var(--sans);
  }
  article > :global(figure:first-of-type) {
    margin-top: 1.5rem;
  }
</style>
