<!-- The figure as a picture, and each chart as a drawing and as numbers. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { t } from '../../base/messages.ts';
  import MetricChart from '../charts/MetricChart.svelte';
  import { reportFailure } from '../failure.ts';
  import { columnsToCsv } from '../../base/csv.ts';
  import { download } from '../download.ts';
  import { runLabels } from '../run-labels.ts';
  import Clip from './Clip.svelte';
  import { chartToSvg } from './chart-svg.ts';
  import { fileNameOf, type ToolProps } from './tool-props.ts';

  const { figure, player }: ToolProps = $props();

  let element = $state<HTMLElement>();
  let sheet = $state<HTMLElement>();
  /** The metric that is being drawn for its file. */
  let drawing = $state<string>();
  let failure = $state('');
  const whole = $derived(element?.closest('figure'));
  const name = $derived(fileNameOf(figure));
  const metrics = $derived(player?.charted ?? figure.experiment!.measures);

  const chartAt = (index: number): SVGSVGElement | undefined =>
    whole?.querySelectorAll<SVGSVGElement>('svg[data-chart]')[index];

  async function attempt(save: () => Promise<void> | void): Promise<void> {
    try {
      failure = '';
      await save();
    } catch (error) {
      failure = t(`That could not be saved. ${reportFailure(error)}`);
    }
  }

  async function savePicture(): Promise<void> {
    const { figureToPng } = await import('./figure-png.ts');
    download(`${name}.png`, await figureToPng(whole!));
  }

  // A player's chart is drawn afresh, as on the page it is a low lane with no axis of its own.
  async function saveDrawing(index: number): Promise<void> {
    drawing = player && metrics[index];
    await tick();
    const chart = sheet?.querySelector<SVGSVGElement>('svg[data-chart]') ?? chartAt(index)!;
    const svg = chartToSvg(chart, sheet ?? whole!);
    drawing = undefined;
    download(`${name}-${metrics[index]}.svg`, svg);
  }

  async function saveNumbers(metric: string): Promise<void> {
    const runs = await player!.loader.series();
    if (!runs) throw new Error(player!.loader.failure);
    const labels = runLabels(player!);
    const columns = runs.map((series, run) => [
      labels[run] ? `${metric} (${run + 1}: ${labels[run]})` : metric,
      series[metric],
    ]);
    download(
      `${name}-${metric}.csv`,
      columnsToCsv({ timeMs: runs[0].timeMs, ...Object.fromEntries(columns) }),
    );
  }
</script>

<div class="export" bind:this={element}>
  <p><button onclick={() => attempt(savePicture)}>PNG</button> The whole figure, as it looks now</p>
  {#if player && whole}<p><Clip {player} figure={whole} {attempt} /></p>{/if}
  {#each metrics as metric, index (metric)}
    {const label = $derived(chartAt(index)?.dataset.chart ?? metric)}
    <p>
      <button aria-label="SVG of {label}" onclick={() => attempt(() => saveDrawing(index))}>
        SVG
      </button>
      {#if player}
        <button aria-label="CSV of {label}" onclick={() => attempt(() => saveNumbers(metric))}>
          CSV
        </button>
      {/if}
      {label}
    </p>
  {/each}
  {#if !player}<p>Its CSV is under Numbers.</p>{/if}
</div>
{#if player && drawing}
  <div class="sheet" inert bind:this={sheet}><MetricChart {player} metric={drawing} /></div>
{/if}
<p class="failure" role="alert">{failure}</p>

<style>
  .export {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1.8rem;
  }
  p {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    margin: 0;
  }
  .sheet {
    position: fixed;
    top: 0;
    right: 100%;
    width: 720px;
    height: 320px;
  }
  .failure {
    color: var(--trouble);
  }
</style>
