<!-- Runs an experiment from the moment that it is mounted, and draws it as the results come in. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { plural } from '../../base/messages.ts';
  import { formatCount } from '../../base/units.ts';
  import { labelChange } from '../../run/change.ts';
  import { cellsOf, measuresOf } from '../../run/experiment.ts';
  import type { ExperimentData } from '../../authoring/figure.ts';
  import { keyOfRun, type Run } from '../../run/run.ts';
  import type { Description } from '../../scenarios/scenario.ts';
  import { persist, readSaved } from '../history-state.ts';
  import { ExperimentRunner } from './experiment-runner.svelte.ts';
  import { linesOf, type Dot } from './lines.ts';
  import Plot from './Plot.svelte';
  import Results from './Results.svelte';
  import { styleOf, SYMBOL_RADIUS_PX } from './styles.ts';

  interface Props {
    run: Run;
    experiment: ExperimentData;
    description: Description;
    onopen(run: Run): void;
    isLogLog?: boolean;
    showsTable?: boolean;
  }
  let {
    run,
    experiment,
    description,
    onopen,
    isLogLog = $bindable(experiment.isLogLog),
    showsTable = $bindable(false),
  }: Props = $props();
  const { sweeps, seeds, measures, references } = $derived(experiment);

  /** A larger sweep would not fit in the browser's storage, and is run again. */
  const MOST_NUMBERS_SAVED = 30_000;

  const savedAs = untrack(() =>
    JSON.stringify([keyOfRun(run), sweeps, seeds, description.modelVersion]),
  );
  // An author's edit of a model changes its results, and not its version.
  const saved = import.meta.env.DEV
    ? undefined
    : readSaved<Pick<ExperimentRunner, 'outcomes' | 'state'>>(savedAs);
  const runner = untrack(
    () =>
      new ExperimentRunner(
        cellsOf(run, sweeps, description, seeds),
        saved?.outcomes.length
          ? saved.outcomes
          : experiment.firstOutcomes?.map((outcome) => [outcome]),
      ),
  );
  let toggle = $state<HTMLElement>();
  let numbers: HTMLElement;
  const known = $derived(measuresOf(description));
  const canBeLog = $derived(
    sweeps[0].values.every((value) => typeof value === 'number' && value > 0),
  );

  const names = $derived(
    sweeps[1]?.values.map((value) => {
      const label = labelChange({ name: sweeps[1].name, value, atMs: 0 }, description);
      return typeof value === 'string' ? value : label;
    }) ?? [''],
  );

  /** A run that ends early gets a timeline to fit. */
  function open({ run: each, outcome }: Dot): void {
    const endMs = outcome[description.endsAt ?? ''] ?? Infinity;
    const lastChangeMs = each.changes.at(-1)?.atMs ?? 0;
    onopen({
      ...each,
      untilMs: Math.min(each.untilMs, Math.max(lastChangeMs, Math.ceil(endMs / 90) * 100)),
    });
  }

  onMount(() => {
    if (saved?.state === 'cancelled') runner.state = 'cancelled';
    else void runner.start();
    const fits = (): boolean => runner.done * Object.keys(known).length <= MOST_NUMBERS_SAVED;
    const stopPersisting = persist(savedAs, () => ({
      outcomes: fits() ? runner.outcomes : [],
      state: runner.state,
    }));
    return () => {
      stopPersisting();
      runner.cancel();
    };
  });

  /** The second click of a double click would undo the first. */
  function press({ detail }: MouseEvent): void {
    if (detail > 1) return;
    if (runner.state === 'running') runner.cancel();
    else void runner.start();
  }

  // The button is about to be removed, which would lose the keyboard focus.
  $effect.pre(() => {
    if (runner.state === 'done' && toggle && document.activeElement === toggle) numbers.focus();
  });
</script>

<div class="experiment" data-experiment={runner.state}>
  <p class="key">
    {#each names as name, index (name)}
      {const { color, outline } = $derived(styleOf(index))}
      <span>
        <svg viewBox="-7 -7 14 14" aria-hidden="true">
          <path
            d={outline}
            transform="scale({SYMBOL_RADIUS_PX})"
            fill={color}
            style:color
            data-legend={name}
          />
        </svg>
        {name || plural('median of {count} seed', 'median of {count} seeds', { count: seeds })}
      </span>
    {/each}
    {#if references}
      <span>
        <svg viewBox="-7 -7 14 14" aria-hidden="true">
          <circle r="6" data-legend="Rings: {references.label}" />
        </svg>
        {references.label}
      </span>
    {/if}
  </p>
  <div class="plots">
    {#each measures as measure (measure)}
      <Plot
        measure={known[measure]}
        parameter={description.parameters[sweeps[0].name]}
        values={sweeps[0].values}
        lines={linesOf(runner.cells, runner.outcomes, measure)}
        {names}
        references={references?.points.filter((point) => point.measure === measure) ?? []}
        isLogLog={isLogLog && canBeLog}
        showsSlope={experiment.showsSlope && typeof sweeps[0].values[0] === 'number'}
        isRunning={runner.state === 'running'}
        onopen={open}
      />
    {/each}
  </div>
  <div class="bar">
    {#if runner.state !== 'done'}
      <button bind:this={toggle} class={{ action: runner.state !== 'running' }} onclick={press}>
        {runner.state === 'running' ? 'Cancel' : 'Run the rest'}
      </button>
      <progress aria-label="Runs done" value={runner.done} max={runner.total}></progress>
    {/if}
    <span class="count">
      {#if runner.state === 'done'}
        {plural('{count} run. Click one to watch it.', '{count} runs. Click one to watch it.', {
          count: runner.total,
        })}
      {:else}
        {formatCount(runner.done)} of {formatCount(runner.total)}
      {/if}
    </span>
    <span class="tools">
      {#if canBeLog}<label><input type="checkbox" bind:checked={isLogLog} /> Log-log</label>{/if}
      <button
        bind:this={numbers}
        class="quiet"
        aria-expanded={showsTable}
        onclick={() => (showsTable = !showsTable)}
      >
        Numbers
      </button>
    </span>
  </div>
</div>
{#if runner.state === 'error'}
  <p role="alert">The experiment stopped, and its results so far are safe. {runner.failure}</p>
{/if}
{#if showsTable}<Results {run} {runner} {experiment} {description} />{/if}

<style>
  .experiment {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    height: var(--experiment-height);
  }
  .key,
  .key span,
  .bar,
  .tools,
  label {
    display: flex;
    align-items: center;
    gap: 0 0.35rem;
  }
  .key {
    flex-wrap: wrap;
    column-gap: 1rem;
    margin: 0;
    font-size: var(--text-tiny);
  }
  svg {
    width: 14px;
    height: 14px;
  }
  circle {
    fill: none;
    stroke: var(--ink);
  }
  .plots {
    display: flex;
    flex: 1;
    gap: 0.5rem 1.5rem;
  }
  .bar {
    flex-wrap: wrap;
    align-content: start;
    column-gap: 0.7rem;
  }
  progress {
    width: 6rem;
  }
  .count,
  .tools {
    min-height: var(--control-height);
    align-content: center;
    color: var(--muted);
  }
  .tools {
    column-gap: 1rem;
    margin-left: auto;
  }
  @container page (width < 44rem) {
    .plots {
      flex-direction: column;
    }
    .tools {
      flex-basis: 100%;
    }
  }
</style>
