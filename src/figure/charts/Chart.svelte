<!-- One metric over the whole run. With two lines, the first is the run and the second its twin. -->
<script lang="ts">
  import { max as highest, line } from 'd3';
  import type { Metric } from '../../base/declaration.ts';
  import type { Trace } from '../../engine/recorder.ts';
  import type { ChartData } from '../../authoring/figure.ts';
  import { formatReading } from '../../base/reading.ts';
  import { ACTORS } from '../../draw/actors.ts';
  import Mark from '../../draw/Mark.svelte';
  import Axes from '../../draw/chart/Axes.svelte';
  import { timeAxis, valueAxis } from '../../draw/chart/axis.ts';
  import TraceLine from '../../draw/chart/TraceLine.svelte';

  interface Props {
    metric: Metric;
    /** A line that has no reading yet still takes its room in the heading. */
    lines: { label: string; trace: Trace; reading?: number }[];
    /** What the readings are: "now", "10s mean". */
    kind?: string;
    max?: number;
    capped?: boolean;
    thresholds?: ChartData['thresholds'];
    observed?: ChartData['observed'];
    timeMs: number;
    untilMs: number;
    changesMs: number[];
    /** In place of the time since the start. */
    labelTime?(timeMs: number): string;
    onseek?(timeMs: number): void;
  }
  const {
    metric,
    lines,
    kind,
    max,
    capped,
    thresholds = [],
    observed,
    timeMs,
    untilMs,
    changesMs,
    labelTime,
    onseek,
  }: Props = $props();
  const id = $props.id();

  const MARGIN = { top: 7, right: 12, bottom: 18, left: 40 };

  let width = $state(480);
  let height = $state(140);
  const actor = $derived(metric.actor ?? 'node');
  const tallest = $derived(
    highest([
      ...lines.map(({ trace }) => highest(trace.high) ?? 0),
      highest(observed?.stretches.flat() ?? [], ([, value]) => value) ?? 0,
    ])!,
  );
  // The axis moves only when a run outgrows it, and then by a whole step.
  const top = $derived(max && (capped || tallest <= max) ? max : roundUp(tallest));
  const across = $derived(timeAxis(untilMs, [MARGIN.left, width - MARGIN.right], labelTime));
  const up = $derived(valueAxis(metric.unit, top, [height - MARGIN.bottom, MARGIN.top]));
  const [x, y] = $derived([across.place, up.place]);
  // Half of a thing that is counted would mean nothing.
  const upTicks = $derived(
    up.ticks.filter(({ label }) => metric.unit !== '' || top < 1 || !/^\d+\.\d+$/.test(label)),
  );
  const isBaseline = (index: number): boolean => lines.length > 1 && index === 0;

  function roundUp(value: number): number {
    if (metric.unit === '%' && value <= 100) return 100;
    if (value <= 0) return 1;
    const decade = 10 ** Math.floor(Math.log10(value));
    return decade * [1, 2, 5, 10].find((step) => step * decade >= value)!;
  }
</script>

<div class="chart" style:--color="var({ACTORS[actor].color})">
  <p class={['heading', { twinned: lines.length > 1 }]}>
    <span class="name"><Mark kind={actor} />{metric.label} <small>{kind}</small></span>
    {#if observed}<span data-legend={observed.label}>
        <span class="key"></span><span class="label">{observed.label}</span>
      </span>{/if}
    {#each lines as { label, reading }, index (index)}
      {const text = $derived(reading === undefined ? '' : formatReading(reading, metric.unit))}
      <span
        class={['reading', { baseline: isBaseline(index) }]}
        data-legend={label || metric.label}
        data-reading={text && `${text} (${kind})`}
        data-dotted={isBaseline(index) || undefined}
      >
        {#if label}<span class="key"></span><span class="label">
            {label.replace(/^.*: /, '')}
          </span>{/if}
        <b>{text}</b>
      </span>
    {/each}
  </p>
  <div class="plot" bind:clientWidth={width} bind:clientHeight={height}>
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the timeline is the keyboard's way) -->
    <svg
      role="img"
      data-chart={metric.label}
      data-unit={metric.unit}
      class={{ seeks: onseek }}
      aria-label="{metric.label} over time"
      onclick={(event) => onseek?.(x.invert(event.offsetX))}
    >
      <clipPath id="{id}-past"><rect width={Math.max(0, x(timeMs))} {height} /></clipPath>
      <Axes
        across={across.ticks}
        up={upTicks}
        left={MARGIN.left}
        right={x(untilMs)}
        bottom={y(0)}
        {width}
      />
      {#each changesMs as atMs, index (index)}
        <path class="change" transform="translate({x(atMs)} 0)" d="M0 {y(0)}V6M-4 1h8l-4 6z" />
      {/each}
      <!-- The dotted line goes on top, so that it shows where the two agree. -->
      {#each [...lines.keys()].reverse() as index (index)}
        <TraceLine
          trace={lines[index].trace}
          {x}
          {y}
          {timeMs}
          pastClip="{id}-past"
          isBaseline={isBaseline(index)}
        />
      {/each}
      {#each observed?.stretches ?? [] as points (points)}
        <!-- D3 closes the path of a lone point, which then shows as a dot. -->
        <path
          class="observed"
          d={line(
            ([atMs]) => x(atMs),
            ([, value]) => y(value),
          )(points)}
        />
      {/each}
      {#each thresholds as { value, label, fromMs } (label)}
        {const left = $derived(x(Math.min(fromMs, untilMs)))}
        <g transform="translate(0 {y(value)})">
          <line class="threshold" x1={left} x2={x(untilMs)} />
          <text class="threshold-label" x={left + 4} y="-5">{label}</text>
        </g>
      {/each}
      <line class="cursor" x1={x(timeMs)} x2={x(timeMs)} y1={MARGIN.top} y2={y(0)} />
    </svg>
  </div>
</div>

<style>
  .chart {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0 0.8rem;
    margin: 0 12px 0.1rem 0;
    white-space: nowrap;
  }
  .name {
    flex: 1 1 0;
    min-width: min(100%, 6rem);
    overflow: hidden;
    font-weight: 500;
    text-overflow: ellipsis;
  }
  /* Otherwise a reading that grew would wrap, and move the axes in mid-run. */
  .twinned .name {
    flex-basis: var(--twin-name-width, 100%);
  }
  small {
    color: var(--muted);
    font-size: var(--text-tiny);
    font-weight: 400;
  }
  .reading {
    color: var(--color);
  }
  .baseline {
    color: var(--muted);
  }
  .key {
    display: inline-block;
    width: 0.9em;
    margin-right: 0.3em;
    border-top: 2px solid;
    vertical-align: 0.3em;
  }
  .baseline .key {
    border-top-style: dotted;
  }
  .label {
    font-size: var(--text-tiny);
  }
  b {
    font-weight: 600;
  }
  .label + b {
    display: inline-block;
    min-width: 3.6ch;
    text-align: right;
  }
  .plot {
    position: relative;
    flex: 1;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .seeks {
    cursor: crosshair;
  }
  svg :global(*) {
    pointer-events: none;
  }
  .observed {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .cursor {
    stroke: var(--ink);
  }
  .change {
    fill: var(--ink);
    stroke: var(--edge);
  }
  .threshold {
    stroke: var(--ink);
    stroke-dasharray: 5 3;
  }
  .threshold-label {
    font-size: 0.6875rem;
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 3px;
    paint-order: stroke;
  }
</style>
