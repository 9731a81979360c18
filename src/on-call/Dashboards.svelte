<script lang="ts">
  import type { Metric } from '../base/declaration.ts';
  import { emptyTrace, type Trace } from '../engine/recorder.ts';
  import Chart from '../figure/charts/Chart.svelte';
  import { shownReading } from '../figure/charts/shown-reading.ts';
  import type { GameState } from './game-state.svelte.ts';
  import { formatMinute } from './format-minute.ts';
  import { isAlerting } from './shift.ts';

  const { gameState }: { gameState: GameState } = $props();
  const { player, description, game, shift } = $derived(gameState);
  const run = $derived(player.loader.view?.runs[0]);

  /** A panel has a colour only while its failures are bad enough for the alert. */
  function colored(metric: Metric, trace: Trace): Metric {
    const isFailures = metric.actor === 'trouble' && metric.unit === '%';
    return isFailures && isAlerting(game, trace, player.timeMs)
      ? metric
      : { ...metric, actor: 'node' };
  }
</script>

<div class="grid">
  {#each player.figure.charts as { metric, max, thresholds } (metric)}
    {const reading = $derived(run && shownReading(run.readings[metric], player))}
    {const trace = $derived(run?.traces[metric] ?? emptyTrace())}
    <!-- Only the reader's own changes are marked: the others would give the incident away. -->
    <Chart
      metric={colored(description.metrics[metric], trace)}
      lines={[{ label: '', trace, reading: reading?.value ?? 0 }]}
      kind={reading?.kind}
      {max}
      {thresholds}
      timeMs={player.timeMs}
      untilMs={player.run.untilMs}
      changesMs={gameState.applied.map(({ atMs }) => atMs)}
      labelTime={formatMinute}
    />
  {/each}
  {#if shift.changes.length > 0}
    <section aria-label="Recent changes">
      <p class="name">Recent changes</p>
      {#each shift.changes as { atMs, says } (says)}
        <p><time>{formatMinute(atMs)}</time> {says}</p>
      {/each}
    </section>
  {/if}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    grid-auto-rows: 7rem;
    gap: 0.5rem 1.2rem;
  }
  /* The panels are too narrow for the kind of reading as well as its name. */
  .grid :global(small) {
    display: none;
  }
  p {
    display: flex;
    gap: 0.5rem;
    margin: 0 0 0.15rem;
  }
  .name {
    font-weight: 500;
  }
  time {
    color: var(--muted);
  }
  @media (width < 72rem) {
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
