<!-- The first lesson's first stage, playing round and round. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import PlayButton from '../../../figure/controls/PlayButton.svelte';
  import Status from '../../../figure/panels/Status.svelte';
  import { playWhileOnScreen } from '../../../figure/player/on-screen.ts';
  import { Player } from '../../../figure/player/player.svelte.ts';
  import Stages from '../../../figure/Stages.svelte';
  import type { HomeData } from '../../page-data.ts';

  const { figure, description }: NonNullable<HomeData['hero']> = $props();
  const player = untrack(() => new Player(figure, description));

  onMount(() => player.begin());
  $effect(() => {
    if (player.state === 'ended') untrack(() => player.playIfMotionAllowed());
  });
</script>

<figure
  data-shown-ms={player.loader.shownMs}
  data-figure={figure.id}
  data-state={player.state}
  data-time-ms={player.timeMs}
  {@attach playWhileOnScreen(player)}
>
  <div class="scene">
    <Stages {player} />
    <Status {player} />
  </div>
  <figcaption><PlayButton {player} isQuiet />{figure.title}</figcaption>
</figure>

<style>
  figure {
    margin: 0;
    font: 400 var(--text-small) / 1.4 var(--sans);
    font-variant-numeric: tabular-nums;
  }
  .scene {
    position: relative;
    aspect-ratio: 1;
  }
  figcaption {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    margin-top: 0.5rem;
  }
</style>
