<!-- A lesson's thumbnail: its incident, as a dashboard would show it. -->
<script lang="ts">
  import Mark from '../../draw/Mark.svelte';
  import type { Thumbnail } from '../page-data.ts';
  import Sparkline from './Sparkline.svelte';

  const { thumbnail }: { thumbnail: Thumbnail } = $props();
  const labels = $derived(thumbnail.charts.map(({ label }) => label).join('; '));
</script>

<div class="dashboard" role="img" aria-label="Simulated over {thumbnail.span}: {labels}">
  {#each thumbnail.charts as chart, index (index)}
    <div class="chart">
      <p class="label"><Mark kind={chart.actor} />{chart.label}</p>
      <Sparkline {chart} />
      <p class="scale"><span>0 to {chart.top}</span><span>over {thumbnail.span}</span></p>
    </div>
  {/each}
</div>

<style>
  .dashboard {
    display: flex;
    flex-direction: var(--dashboard-direction, row);
    gap: 1em 1.3em;
    font: 400 var(--text-tiny) / 1.3 var(--sans);
    font-variant-numeric: tabular-nums;
  }
  .chart {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  .label {
    margin: 0 0 auto;
    padding-bottom: 0.4em;
    font-weight: 500;
  }
  .scale {
    display: flex;
    justify-content: space-between;
    margin: 0.2em 0 0;
    color: var(--muted);
    font-size: 0.9em;
  }
</style>
