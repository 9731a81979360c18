<!-- The reader's run beside doing nothing and the reference fix, on the same axes. -->
<script lang="ts">
  import { max } from 'd3';
  import { formatClock } from '../base/units.ts';
  import Chart from '../figure/charts/Chart.svelte';
  import Icon from '../figure/Icon.svelte';
  import type { GameState } from './game-state.svelte.ts';
  import { formatMinute } from './format-minute.ts';
  import type { ScoredRun } from './debrief-data.ts';

  const { gameState, scoredRuns }: { gameState: GameState; scoredRuns: ScoredRun[] } = $props();
  const { game, shift, description } = $derived(gameState);
  const metric = $derived(description.metrics[game.alert.metric]);
  const top = $derived(max(scoredRuns, ({ trace }) => max(trace.high))! > 50 ? 100 : 50);
</script>

<div class="futures">
  {#each scoredRuns as { title, trace, remediesMs, downtimeMs, isOver } (title)}
    <section aria-label={title}>
      <p class="title">
        {title}
        <span class={{ bad: !isOver }}>
          <Icon name={isOver ? 'met' : 'missed'} />{isOver ? 'over' : 'not over'}
        </span>
      </p>
      <p class="cost"><b>{formatClock(downtimeMs)}</b> of downtime after the page</p>
      <div class="chart">
        <Chart
          metric={{ ...metric, label: 'Failing' }}
          lines={[{ label: '', trace, reading: trace.high.at(-1) ?? 0 }]}
          max={top}
          thresholds={[{ value: game.alert.abovePercent, label: 'alert', fromMs: 0 }]}
          timeMs={shift.run.untilMs}
          untilMs={shift.run.untilMs}
          changesMs={remediesMs}
          labelTime={formatMinute}
        />
      </div>
    </section>
  {/each}
</div>
<p class="note">
  Downtime adds up the share of requests that failed: two minutes at 50% count as 1:00. It is over
  if the alert stayed quiet for the last five and a half minutes.
</p>

<style>
  .futures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13.5rem, 100%), 1fr));
    gap: 1rem 1.5rem;
  }
  p {
    margin: 0;
  }
  .title {
    display: flex;
    justify-content: space-between;
    margin-right: 12px;
    padding-top: 0.4rem;
    border-top: 1px solid var(--hairline);
    font-weight: 600;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    color: var(--lease);
    font-weight: 500;
  }
  .bad {
    color: var(--trouble);
  }
  .cost,
  .note {
    color: var(--muted);
    font-size: var(--text-tiny);
  }
  b {
    color: var(--ink);
    font: 500 var(--text-heading) / 1.3 var(--serif);
  }
  .chart {
    height: 9.5rem;
  }
  .note {
    margin-top: 0.5rem;
  }
</style>
