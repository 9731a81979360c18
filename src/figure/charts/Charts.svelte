<script lang="ts">
  import type { Player } from '../player/player.svelte.ts';
  import MetricChart from './MetricChart.svelte';

  const { player }: { player: Player } = $props();
</script>

<div class="charts">
  {#each player.charted as metric, index (metric)}
    <div class={['slot', { 'folds-away': index > 0 }]}><MetricChart {player} {metric} /></div>
  {/each}
</div>

<style>
  .charts {
    display: flex;
    flex-flow: var(--chart-flow, column);
    justify-content: center;
    gap: 0.6rem;
  }
  .slot {
    flex: 1 1 var(--chart-basis, 0);
    min-width: 0;
    min-height: 0;
    max-height: 18rem;
  }
  @container page (width < 44rem) {
    .slot {
      flex: none;
      height: 8rem;
    }
  }
</style>
