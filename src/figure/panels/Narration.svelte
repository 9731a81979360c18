<!-- A run's key events, for a screen reader. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import type { Player } from '../player/player.svelte.ts';

  const { player }: { player: Player } = $props();

  function speakOnFocus(region: HTMLElement): () => void {
    const figure = region.closest('figure') ?? region.parentElement!;
    let speaking: Promise<unknown> | undefined;
    return on(figure, 'focusin', () => {
      speaking ??= import('../player/narrate.ts')
        .then(({ narrate }) => narrate(player, region, figure))
        // If it cannot load, nothing is spoken. The same events are under "What happened".
        .catch(() => {})
        .finally(() => (speaking = undefined));
    });
  }
</script>

<p class="visually-hidden" aria-live="polite" data-narration {@attach speakOnFocus}></p>
