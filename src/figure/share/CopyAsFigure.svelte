<!-- Copies the run as it now stands, for a lesson's figures.ts. -->
<script lang="ts">
  import type { Player } from '../player/player.svelte.ts';
  import { figureSpecOf, formatFigure } from './as-figure.ts';
  import CopyField from './CopyField.svelte';

  const { player }: { player: Player } = $props();
  let copied = $state.raw<{ text: string }>();

  function copy(): void {
    const { moment, description, speed, charted } = player;
    copied = { text: formatFigure(figureSpecOf(moment, description, speed, charted)) };
  }
</script>

<div><button onclick={copy}>Copy as a figure</button></div>
{#each copied ? [copied] : [] as each (each)}
  <div><CopyField label="Figure definition" text={each.text} rows={8} /></div>
{/each}
