<!-- A lesson's game with no site round it, for an iframe. It is too tall for a slide, so it scrolls. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { messageOf } from '../../base/errors.ts';
  import { setTheme } from '../../draw/display.svelte.ts';
  import { setLesson } from '../../figure/page-context.ts';
  import { parseOptions } from '../../figure/share/embed-options.ts';
  import OnCall from '../../on-call/OnCall.svelte';
  import FullScreen from '../../workshop/embed/FullScreen.svelte';
  import { report, reportHeight } from '../../workshop/embed/messages.ts';
  import { sharedGame } from '../../workshop/embed/shared-game.ts';
  import { syncWithSpeakerView } from '../../workshop/embed/speaker-view.ts';
  import type { EmbedGameData } from '../page-data.ts';

  const { root, meta, content }: EmbedGameData & { root: string } = $props();
  setLesson(untrack(() => ({ ...content, reality: [], root, slug: meta.slug })));

  onMount(() => {
    try {
      setTheme(parseOptions(location.search, []).theme);
    } catch (error) {
      report('game', { type: 'error', message: messageOf(error) });
    }
  });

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
  <OnCall share={(game) => syncWithSpeakerView(sharedGame(game))} />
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
