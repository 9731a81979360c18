<!-- One figure that fills a `FitToWindow`, for an embed or a presenter's screen. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Run } from '../../run/run.ts';
  import Controls from '../../figure/controls/Controls.svelte';
  import Transport from '../../figure/controls/Transport.svelte';
  import type { ControlName } from '../../figure/share/embed-options.ts';
  import Experiment from '../../figure/experiment/Experiment.svelte';
  import Goal from '../../figure/panels/Goal.svelte';
  import GoalHelp from '../../figure/panels/GoalHelp.svelte';
  import Prediction from '../../figure/panels/Prediction.svelte';
  import { playWhileOnScreen } from '../../figure/player/on-screen.ts';
  import type { Player } from '../../figure/player/player.svelte.ts';
  import { experimentRunLabel } from '../../figure/run-labels.ts';
  import ChartStrip from '../../figure/charts/ChartStrip.svelte';
  import Stages from '../../figure/Stages.svelte';

  interface Props {
    player: Player;
    controls: readonly ControlName[];
    /** For an experiment: whether one of its runs is on show, in place of its plots. */
    isWatching?: boolean;
    isLogLog?: boolean;
    showsTable?: boolean;
    /** Beside the title. */
    aside?: Snippet;
    /** For homework: in place of the goal's hints and solution. */
    handIn?: Snippet;
  }
  let {
    player,
    controls,
    isWatching = $bindable(false),
    isLogLog = $bindable(player.figure.experiment?.isLogLog ?? false),
    showsTable = $bindable(false),
    aside,
    handIn,
  }: Props = $props();
  const { figure, description } = $derived(player);
  const shows = (name: ControlName): boolean => controls.includes(name);

  function watch(run: Run): void {
    player.open({ run, timeMs: figure.opensAtMs });
    player.playIfMotionAllowed();
    isWatching = true;
  }

  const plotted = untrack(() => figure.run);
</script>

{#if figure.experiment}
  <!-- It is kept while a run is watched, so that its results are not lost. -->
  <figure class="figure solo" hidden={isWatching} aria-label={figure.title} data-figure={figure.id}>
    <div data-block>
      {#if shows('title')}<p class="figure-title">{figure.title}{@render aside?.()}</p>{/if}
    </div>
    <div class="plots">
      <Experiment
        run={plotted}
        experiment={figure.experiment}
        {description}
        onopen={watch}
        bind:isLogLog
        bind:showsTable
      />
    </div>
  </figure>
{/if}
{#if !figure.experiment || isWatching}
  <figure
    class="figure solo"
    aria-label={figure.title}
    data-figure={figure.experiment ? `${figure.id}-run` : figure.id}
    data-state={player.state}
    data-time-ms={player.timeMs}
    data-shown-ms={player.loader.shownMs}
    {@attach playWhileOnScreen(player)}
  >
    <div data-block>
      {#if figure.experiment}
        <p class="figure-title">
          {experimentRunLabel(player)}
          <button class="quiet" onclick={() => (isWatching = false)}>Back to all the runs</button>
        </p>
      {:else if shows('title')}
        <p class="figure-title">{figure.title}{@render aside?.()}</p>
      {/if}
      <!-- It may say how else the work will be tried, and a student has no lesson round it. -->
      {#if handIn}<p class="caption">{figure.caption}</p>{/if}
      {#if shows('question')}
        {#if figure.prediction}<Prediction {player} prediction={figure.prediction} />{/if}
        {#if figure.goal}<Goal {player} goal={figure.goal} />{/if}
      {/if}
    </div>
    <Stages {player} fills hasGestures={shows('settings')} />
    <ChartStrip {player} seeks={shows('transport')} />
    <div data-block>
      {#if shows('transport')}
        <Transport {player}>
          {#if shows('settings')}<Controls {player} />{/if}
        </Transport>
      {:else if shows('settings')}
        <Controls {player} />
      {/if}
      <!-- Mounted even when hidden, because it is what tries a challenge on other seeds. -->
      {#if figure.goal}<div hidden={!shows('question')}>
          <GoalHelp {player} goal={figure.goal} isHomework={Boolean(handIn)} />
          {@render handIn?.()}
        </div>{/if}
      <p class="notice" role="status">{player.notice}</p>
    </div>
  </figure>
{/if}

<style>
  .solo:not([hidden]) {
    display: flex;
    flex: 1;
    flex-direction: column;
    margin: 0;
    padding: 0.7rem 1rem;
    border: 0;
  }
  [data-block] {
    display: flow-root;
  }
  .figure-title {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1rem;
    font-size: var(--title-size, var(--text-ui));
  }
  .figure-title button {
    font-size: var(--text-small);
    font-weight: 400;
  }
  .caption {
    margin: 0 0 0.5rem;
    color: var(--muted);
    font-size: var(--text-small);
  }
  .plots {
    --experiment-height: auto;
    display: grid;
    flex: 1;
    grid-template-rows: minmax(calc(26rem * var(--squeeze)), 1fr);
  }
</style>
