<script lang="ts">
  import { emptyTrace } from '../../engine/recorder.ts';
  import type { Player } from '../player/player.svelte.ts';
  import { runLabels } from '../run-labels.ts';
  import Chart from './Chart.svelte';
  import { shownReading } from './shown-reading.ts';

  const { player }: { player: Player } = $props();
  const labels = $derived(runLabels(player));
  const runs = $derived(player.loader.view?.runs ?? []);
  const changesMs = $derived(player.runs.at(-1)!.changes.map(({ atMs }) => atMs));
</script>

<div class="charts">
  {#each player.charted as metric, index (metric)}
    {const chart = $derived(player.figure.charts.find((each) => each.metric === metric))}
    {const readings = $derived(runs.map((run) => shownReading(run.readings[metric], player)))}
    <div class={['slot', { 'folds-away': index > 0 }]}>
      <Chart
        metric={player.description.metrics[metric]}
        lines={labels.map((label, twin) => ({
          label,
          trace: runs[twin]?.traces[metric] ?? emptyTrace(),
          reading: readings[twin]?.value,
        }))}
        kind={readings[0]?.kind}
        max={chart?.max}
        capped={chart?.capped}
        observed={chart?.observed}
        thresholds={chart?.thresholds}
        timeMs={player.timeMs}
        untilMs={player.run.untilMs}
        {changesMs}
        onseek={(timeMs) => player.seek(timeMs)}
      />
    </div>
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
