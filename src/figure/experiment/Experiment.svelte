<!-- Runs an experiment from the moment that it is mounted, and draws it as the results come in. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { countOf, formatCount } from '../../base/units.ts';
  import { labelChange } from '../../run/change.ts';
  import { cellsOf, measuresOf } from '../../run/experiment.ts';
  import type { ExperimentData } from '../../authoring/figure.ts';
  import { keyOfRun, type Run } from '../../run/run.ts';
  import type { Description } from '../../scenarios/scenario.ts';
  import { keep, recall } from '../visit.ts';
  import { Lab } from './lab.svelte.ts';
  import { linesOf, type Dot } from './lines.ts';
  import Plot from './Plot.svelte';
  import Results from './Results.svelte';
  import { styleOf } from './styles.ts';

  interface Props {
    run: Run;
    experiment: ExperimentData;
    description: Description;
    onopen(run: Run): void;
  }
  const { run, experiment, description, onopen }: Props = $props();
  const { sweeps, seeds, measures, references } = $derived(experiment);

  /** A larger sweep would not fit in the browser's storage, and is run again. */
  const MOST_NUMBERS_KEPT = 30_000;

  const keptAs = untrack(() =>
    JSON.stringify([keyOfRun(run), sweeps, seeds, description.modelVersion]),
  );
  // An author's edit of a model changes its results, and not its version.
  const kept = import.meta.env.DEV ? undefined : recall<Pick<Lab, 'outcomes' | 'state'>>(keptAs);
  const lab = untrack(() => new Lab(cellsOf(run, sweeps, description, seeds), kept?.outcomes));
  let toggle = $state<HTMLElement>();
  let numbers: HTMLElement;
  const known = $derived(measuresOf(description));
  const canBeLog = $derived(
    sweeps[0].values.every((value) => typeof value === 'number' && value > 0),
  );
  let isLogLog = $state(untrack(() => experiment.isLogLog && canBeLog));
  let showsTable = $state(false);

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
    if (kept?.state === 'cancelled') lab.state = 'cancelled';
    else void lab.start();
    const fits = (): boolean => lab.done * Object.keys(known).length <= MOST_NUMBERS_KEPT;
    const stopKeeping = keep(keptAs, () => ({
      outcomes: fits() ? lab.outcomes : [],
      state: lab.state,
    }));
    return () => {
      stopKeeping();
      lab.cancel();
    };
  });

  /** The second click of a double click would undo the first. */
  function press({ detail }: MouseEvent): void {
    if (detail > 1) return;
    if (lab.state === 'running') lab.cancel();
    else void lab.start();
  }

  // The button is about to go, and would take the keyboard's place with it.
  $effect.pre(() => {
    if (lab.state === 'done' && toggle && document.activeElement === toggle) numbers.focus();
  });
</script>

<div class="experiment" data-experiment={lab.state}>
  <p class="key">
    {#each names as name, index (name)}
      {const { color, outline } = $derived(styleOf(index))}
      <span>
        <svg viewBox="-7 -7 14 14" aria-hidden="true">
          <path d={outline} fill={color} style:color data-legend={name} />
        </svg>
        {name || `median of ${countOf(seeds, 'seed')}`}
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
        lines={linesOf(lab.cells, lab.outcomes, measure)}
        {names}
        references={references?.points.filter((point) => point.measure === measure) ?? []}
        {isLogLog}
        showsSlope={experiment.showsSlope && typeof sweeps[0].values[0] === 'number'}
        isRunning={lab.state === 'running'}
        onopen={open}
      />
    {/each}
  </div>
  <div class="bar">
    {#if lab.state !== 'done'}
      <button bind:this={toggle} class={{ action: lab.state !== 'running' }} onclick={press}>
        {lab.state === 'running' ? 'Cancel' : 'Run the rest'}
      </button>
      <progress aria-label="Runs done" value={lab.done} max={lab.total}></progress>
    {/if}
    <span class="count">
      {#if lab.state === 'done'}
        {countOf(lab.total, 'run')}. Click one to watch it.
      {:else}
        {formatCount(lab.done)} of {formatCount(lab.total)}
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
{#if lab.state === 'error'}
  <p role="alert">The experiment stopped, and its results so far are safe. {lab.failure}</p>
{/if}
{#if showsTable}<Results {run} {lab} {experiment} {description} />{/if}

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
