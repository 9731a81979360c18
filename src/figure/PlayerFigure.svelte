<!-- An interactive figure: a run's stage and charts, with the controls that change the run. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Controls from './controls/Controls.svelte';
  import Transport from './controls/Transport.svelte';
  import Footer from './panels/Footer.svelte';
  import Goal from './panels/Goal.svelte';
  import GoalHelp from './panels/GoalHelp.svelte';
  import Prediction from './panels/Prediction.svelte';
  import { playWhileOnScreen } from './player/on-screen.ts';
  import type { Player } from './player/player.svelte.ts';
  import { experimentRunLabel } from './run-labels.ts';
  import StageAndCharts from './StageAndCharts.svelte';

  interface Props {
    player: Player;
    /** The relative path from this page to the site's root. */
    root: string;
    /** In place of the figure's own controls. */
    controls?: Snippet;
  }
  const { player, root, controls }: Props = $props();
  const { figure } = $derived(player);
  const id = $props.id();
  // The experiment's plot already uses the figure's id.
  const name = $derived(figure.experiment ? `${figure.id}-run` : figure.id);

  const MOST_CHARTS_PINNED = 3;

  let isUnfolded = $state(false);
  const hasFold = $derived(player.charted.length > 1 || (figure.controls.length > 1 && !controls));

  onMount(() => player.begin());
</script>

<figure
  id="figure-{name}"
  class={['figure', { folded: !isUnfolded }]}
  aria-labelledby="{id}-title"
  data-figure={name}
  data-state={player.state}
  data-time-ms={player.timeMs}
  data-shown-ms={player.loader.shownMs}
  {@attach playWhileOnScreen(player)}
>
  <p class={['figure-title', { numbered: figure.lesson && !figure.experiment }]} id="{id}-title">
    {figure.experiment ? experimentRunLabel(player) : figure.title}
  </p>

  {#if figure.prediction}<Prediction {player} prediction={figure.prediction} />{/if}
  {#if figure.goal}<Goal {player} goal={figure.goal} />{/if}

  <div class={{ pinned: controls && player.charted.length <= MOST_CHARTS_PINNED }}>
    <StageAndCharts {player} />
    <Transport {player} />
  </div>

  {#if !controls}<Controls {player} />{/if}
  {#if figure.goal}<GoalHelp {player} goal={figure.goal} />{/if}
  {#if hasFold}
    <button
      class="unfold quiet"
      aria-expanded={isUnfolded}
      onclick={() => (isUnfolded = !isUnfolded)}
    >
      {isUnfolded ? 'Show less' : 'Show every chart and control'}
    </button>
  {/if}
  <Footer {figure} {player} {root} />
  {#if controls}<div class="all" data-tools>{@render controls()}</div>{/if}

  {#if !figure.experiment}<figcaption>{figure.caption}</figcaption>{/if}
</figure>

<style>
  .all {
    display: flow-root;
  }
  .unfold {
    display: none;
  }

  /* Over a long list of controls the scene stays in view, where there is room for both. */
  @media (width >= 44rem) and (height >= 48rem) {
    .pinned {
      --scene-height: 21rem;
      position: sticky;
      top: 0;
      z-index: 1;
      padding: 0.4rem 0 0.5rem;
      border-bottom: 1px solid var(--hairline);
      background: var(--paper);
    }
    .pinned ~ :global(* :is(input, button, select, summary)) {
      scroll-margin-top: 29rem;
    }
  }
  @container page (width < 44rem) {
    .unfold {
      display: block;
      margin-top: 0.3rem;
    }
    .folded :global(.folds-away) {
      display: none;
    }
  }
</style>
