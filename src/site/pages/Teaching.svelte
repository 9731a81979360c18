<!-- A lesson's notes for whoever runs it as a workshop, fit to print. -->
<script lang="ts">
  import { t } from '../../base/messages.ts';
  import type { TeachingData } from '../page-data.ts';
  import { GAME } from '../../workshop/presenter/screens.ts';
  import Shell from './Shell.svelte';
  import Download from './teaching/Download.svelte';
  import KeyMoments from './teaching/KeyMoments.svelte';

  const {
    root,
    meta,
    content,
    outline,
    notesHtml,
    notesLanguage,
  }: TeachingData & { root: string } = $props();
  const lessonHref = $derived(`${root}lessons/${meta.slug}/`);
  const figures = $derived(outline.filter((id) => id !== GAME).map((id) => content.figures[id]));
</script>

<Shell {root}>
  <article>
    <p class="kicker">{[t('Facilitator’s notes'), meta.topic].filter(Boolean).join(' · ')}</p>
    <h1>{meta.title}</h1>
    <nav aria-label="This lesson">
      <a href={lessonHref}>The lesson</a>
      <a href="{lessonHref}present/">Presenter view</a>
      <Download href="{root}offline/{meta.slug}.html">Download it</Download>
      <Download href="{root}scorm/{meta.slug}.zip">SCORM</Download>
      <a href="{root}grade/">Grade homework</a>
      <a href="{root}workshops/">Agendas</a>
    </nav>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- it is the lesson's own teaching.md, compiled by the build -->
    <div lang={notesLanguage}>{@html notesHtml}</div>
    {#if outline.includes(GAME)}<p>
        <a href="{root}embed/{meta.slug}/game/">The game by itself</a>, for an iframe.
      </p>{/if}
    {#if figures.length > 0}
      <h2 id="key-moments">Key moments</h2>
      <KeyMoments {figures} descriptions={content.descriptions} {lessonHref} {root} />
    {/if}
  </article>
</Shell>

<style>
  article {
    --text-heading: 1.5rem;
    max-width: 46rem;
    margin: 1rem auto 0;
    font-size: 1.125rem;
  }
  h1 {
    font-size: 2.2rem;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1.2rem;
    margin-top: 0.9rem;
    font: 400 var(--text-small) / 1.8 var(--sans);
  }
  article :global(h2) {
    margin: 1.5em 0 0.4em;
    break-after: avoid;
  }
  article :global(table) {
    margin: 0.5em 0 1em;
  }
  article :global(td code) {
    font-size: 0.92em;
    white-space: nowrap;
  }
  article :global(tr) {
    break-inside: avoid;
  }
  @media print {
    article {
      --text-heading: 13pt;
      --text-small: 8.5pt;
      max-width: none;
      margin: 0;
      font-size: 10.5pt;
      line-height: 1.35;
    }
    h1 {
      font-size: 19pt;
    }
    nav {
      display: none;
    }
    article :global(:is(td, th)) {
      padding-block: 0.25em;
    }
  }
</style>
