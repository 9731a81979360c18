<!-- A figure's stage and charts, laid out for the available width. -->
<script lang="ts">
  import Charts from './charts/Charts.svelte';
  import Narration from './panels/Narration.svelte';
  import Status from './panels/Status.svelte';
  import type { Player } from './player/player.svelte.ts';
  import Stages from './Stages.svelte';

  interface Props {
    player: Player;
    /** Whether it fills the remaining height of a column, instead of setting its own. */
    fills?: boolean;
  }
  const { player, fills = false }: Props = $props();
  const { figure, description, twin, charted } = $derived(player);

  const CHARTS_IN_A_ROW = 3;
</script>

<div
  class={[
    'scene',
    {
      fills,
      twinned: twin,
      wide: figure.isWide,
      broad: description.hasBroadStage && !figure.isWide,
    },
  ]}
  style:--charts={charted.length}
  style:--chart-rows={Math.ceil(charted.length / CHARTS_IN_A_ROW)}
>
  <Stages {player} />
  <Charts {player} />
  <Status {player} />
  <Narration {player} />
</div>

<style>
  /* Each layout gives the height of the stage's row, and of the charts' if they are below it. */
  .scene {
    --height: var(--scene-height, 25rem);
    --stage-row: max(var(--height), var(--charts) * 7rem);
    --chart-row: ;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    grid-template-rows: var(--stage-row) var(--chart-row);
    gap: 0.4rem 2rem;
  }
  .twinned {
    grid-template-columns: minmax(0, 8fr) minmax(0, 5fr);
  }
  .broad {
    --stage-row: max(var(--height), 23rem, var(--charts) * 7rem);
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
  }
  @container page (width < 60rem) {
    .scene {
      --height: 21rem;
      column-gap: 1rem;
    }
  }
  /* Two stages need the whole width of a tablet, so their charts go side by side below. */
  @container page (44rem <= width < 60rem) {
    .twinned:not(.fills) {
      --chart-flow: row;
      --stage-row: var(--height);
      --chart-row: 10rem;
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @container page (width >= 44rem) {
    .scene.scene.wide {
      --chart-flow: row wrap;
      --chart-basis: 30%;
      --twin-name-width: auto;
      --stage-gap: 2rem;
      --stage-row: calc(var(--height) / 2 + 5.5rem);
      --chart-row: calc(var(--chart-rows) * 8.5rem);
      grid-template-columns: minmax(0, 1fr);
      row-gap: 0.8rem;
    }
  }
  @container page (width < 44rem) {
    .scene {
      --stage-row: 16rem;
      --chart-row: auto;
      grid-template-columns: minmax(0, 1fr);
    }
    .twinned {
      --stage-row: 14.5rem;
    }
    .wide {
      --stage-row: 19rem;
    }
    .broad {
      --stage-row: 21rem;
    }
    .broad.twinned {
      --stage-direction: column;
      --stage-row: 38rem;
    }
    .wide.twinned {
      --stage-direction: column;
      --stage-row: 25rem;
    }
    .fills :global(.folds-away) {
      display: none;
    }
  }
  /* It can be squeezed to `--squeeze` of its own height, and grows without limit. */
  .fills {
    flex: 1;
    grid-template-rows: minmax(calc(var(--stage-row) * var(--squeeze)), 1fr);
  }
  @container page (width >= 44rem) {
    .fills.wide {
      grid-template-rows:
        minmax(calc(var(--stage-row) * var(--squeeze)), 2fr)
        minmax(calc(var(--chart-row) * var(--squeeze)), 1fr);
    }
  }
</style>
