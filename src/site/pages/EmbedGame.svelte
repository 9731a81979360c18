<!-- A lesson's game with no site round it, for an iframe. It is too tall for a slide, so it scrolls. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { setLesson } from '../../figure/page-context.ts';
  import OnCall from '../../on-call/OnCall.svelte';
  import FullScreen from '../../workshop/embed/FullScreen.svelte';
  import { reportHeight } from '../../workshop/embed/messages.ts';
  import type { EmbedGameData } from '../page-data.ts';

  const { root, meta, content }: EmbedGameData & { root: string } = $props();
  setLesson(untrack(() => ({ ...content, reality: [], root, slug: meta.slug })));

  let heightPx = $state(0);
  $effect(() => {
    if (heightPx > 0) reportHeight('game', heightPx);
  });

  /** Its links lead to whole pages, which should not open inside the frame. */
  function openApart({ target }: Event): void {
    (target as Element).closest('a')?.setAttribute('target', '_blank');
  }
</script>

<svelte:document onclickcapture={openApart} />

<main bind:offsetHeight={heightPx}>
  <h1>{meta.title} <FullScreen /></h1>
  <OnCall />
</main>

<style>
  main {
    display: flow-root;
    max-width: var(--wide);
    margin-inline: auto;
    padding: 0.8rem 1rem;
  }
  h1 {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font: 600 var(--text-ui) / 1.5 var(--sans);
    letter-spacing: 0;
  }
</style>
