<script lang="ts">
  import { emptyTrace } from '../engine/recorder.ts';
  import Chart from '../figure/charts/Chart.svelte';
  import { shownReading } from '../figure/charts/shown-reading.ts';
  import type { GameState } from './game-state.svelte.ts';
  import { formatMinute } from './format-minute.ts';

  const { gameState }: { gameState: GameState } = $props();
  const { player, description } = $derived(gameState);
  const run = $derived(player.loader.view?.runs[0]);
</script>

<div class="grid">
  {#each player.figure.charts as { metric, max, thresholds } (metric)}
    {const reading = $derived(run && shownReading(run.readings[metric], player))}
    <!-- Only the reader's own changes are marked: the others would give the incident away. -->
    <Chart
      metric={description.metrics[metric]}
      lines={[
        {
          label: '',
          trace: run?.traces[metric] ?? emptyTrace(),
          reading: reading?.value ?? 0,
        },
      ]}
      kind={reading?.kind}
      {max}
      {thresholds}
      timeMs={player.timeMs}
      untilMs={player.run.untilMs}
      changesMs={gameState.applied.map(({ atMs }) => atMs)}
      labelTime={formatMinute}
    />
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    grid-auto-rows: 7rem;
    gap: 0.5rem 1.2rem;
  }
  @media (width < 60rem) {
    .grid {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  @media (width < 44rem) {
    .grid {
      grid-template-columns: minmax(0, 1fr);
      grid-auto-rows: 5.2rem;
      gap: 0.2rem;
    }
  }
</style>
