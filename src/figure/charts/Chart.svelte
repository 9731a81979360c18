<!-- One metric over the whole run. With two lines, the first is the run and the second its twin. -->
<script lang="ts">
  import { max as highest, line } from 'd3';
  import type { Metric } from '../../base/declaration.ts';
  import type { Trace } from '../../engine/recorder.ts';
  import type { ChartData } from '../../authoring/figure.ts';
  import { t } from '../../base/messages.ts';
  import { formatReading } from '../../base/reading.ts';
  import { ACTORS } from '../../draw/actors.ts';
  import Mark from '../../draw/Mark.svelte';
  import Axes from '../../draw/chart/Axes.svelte';
  import { timeAxis, valueAxis } from '../../draw/chart/axis.ts';
  import TraceLine from '../../draw/chart/TraceLine.svelte';

  interface Props {
    metric: Metric;
    /** A line that has no reading yet still takes its room in the heading. */
    lines: { label: string; trace: Trace; preview?: Trace; reading?: number; isWorse?: boolean }[];
    /** What the readings are: "now", "10s mean". */
    kind?: string;
    max?: number;
    capped?: boolean;
    thresholds?: ChartData['thresholds'];
    observed?: ChartData['observed'];
    /** Draws the observed line only as far as the playhead, where the rest would answer a question. */
    hidesAhead?: boolean;
    timeMs: number;
    untilMs: number;
    changesMs: number[];
    /** In place of the time since the start. */
    labelTime?(timeMs: number): string;
    /** For a lane of a strip, whose time axis is the strip's. */
    laneHeight?: number;
    /** The time of day at the start, for an axis that shows times of day. */
    clockMs?: number;
  }
  const {
    metric,
    lines,
    kind,
    max,
    capped,
    thresholds = [],
    observed,
    hidesAhead,
    timeMs,
    untilMs,
    changesMs,
    labelTime,
    laneHeight,
    clockMs,
  }: Props = $props();
  const id = $props.id();

  const TOP_PX = 7;
  const AXIS_PX = 18;

  let width = $state(600);
  let measuredHeight = $state(140);
  const height = $derived(laneHeight ?? measuredHeight);
  const actor = $derived(metric.actor ?? 'node');
  const tallest = $derived(
    highest([
      ...lines.map(({ trace, preview }) => highest([...trace.high, ...(preview?.high ?? [])]) ?? 0),
      highest(observed?.stretches.flat() ?? [], ([, value]) => value) ?? 0,
    ])!,
  );
  // The axis moves only when a run outgrows it, and then by a whole step.
  const top = $derived(max && (capped || tallest <= max) ? max : roundUp(tallest));
  const across = $derived(timeAxis(untilMs, [0, width], labelTime, clockMs));
  const up = $derived(valueAxis(metric.unit, top, [height - (laneHeight ? 0 : AXIS_PX), TOP_PX]));
  const [x, y] = $derived([across.place, up.place]);
  /** A line that is cut off leaves the chart, as along its top it would seem to have levelled. */
  const yOfLine = $derived(capped ? (value: number) => (value > top ? -2 : y(value)) : y);
  // Half of a thing that is counted would mean nothing.
  const upTicks = $derived(
    up.ticks.filter(({ label }) => metric.unit !== '' || top < 1 || !/^\d+\.\d+$/.test(label)),
  );
  const isBaseline = (index: number): boolean => lines.length > 1 && index === 0;
  const share = (atMs: number): string => `${(100 * Math.min(1, atMs / untilMs)).toFixed(2)}%`;

  /** Of twins, only the one that is doing worse has the alarm colour. */
  function colorOf(index: number): string {
    if (lines[index].isWorse) return 'var(--trouble)';
    if (isBaseline(index)) return 'var(--muted)';
    return lines.length > 1 && ACTORS[actor].color === '--trouble'
      ? 'var(--ink)'
      : `var(${ACTORS[actor].color})`;
  }

  function roundUp(value: number): number {
    if (metric.unit === '%' && value <= 100) return 100;
    if (value <= 0) return 1;
    const decade = 10 ** Math.floor(Math.log10(value));
    return decade * [1, 2, 5, 10].find((step) => step * decade >= value)!;
  }
</script>

<div class={['chart', { lane: laneHeight }]}>
  <p class={['heading', { twinned: lines.length > 1 }]}>
    <span class="name"><Mark kind={actor} />{metric.label} <small>{kind}</small></span>
    {#each lines as { label, reading }, index (index)}
      {const text = $derived(reading === undefined ? '' : formatReading(reading, metric.unit))}
      <span
        class={['reading', { baseline: isBaseline(index) }]}
        style:color={colorOf(index)}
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
    {#if observed}<span data-legend={observed.label}>
        <span class="key"></span><span class="label">{observed.label}</span>
      </span>{/if}
  </p>
  <div
    class="plot"
    style:height={laneHeight && `${laneHeight}px`}
    bind:clientWidth={width}
    bind:clientHeight={measuredHeight}
  >
    <svg
      role="img"
      data-chart={metric.label}
      data-unit={metric.unit}
      aria-label={t('{metric} over time', { metric: metric.label })}
    >
      <Axes
        across={laneHeight ? [] : across.ticks}
        up={upTicks}
        left={0}
        right={width}
        bottom={y(0)}
        {width}
        spare={12}
      />
      {#each changesMs as atMs, index (index)}
        <line class="change" x1={share(atMs)} x2={share(atMs)} y2={y(0)} />
      {/each}
      <!-- It stretches, so that the build's picture fits any screen. -->
      <svg
        viewBox="0 0 {width} {height}"
        preserveAspectRatio="none"
        style:overflow={capped ? 'hidden' : undefined}
      >
        <clipPath id="{id}-past"><rect width={Math.max(0, x(timeMs))} {height} /></clipPath>
        <!-- The dotted line goes on top, so that it shows where the two agree. -->
        {#each [...lines.keys()].reverse() as index (index)}
          <TraceLine
            trace={lines[index].trace}
            preview={lines[index].preview}
            color={colorOf(index)}
            {x}
            y={yOfLine}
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
            )(points.filter(([atMs]) => !hidesAhead || atMs <= timeMs))}
          />
        {/each}
      </svg>
      {#each thresholds as { value, label, fromMs } (label)}
        <g transform="translate(0 {y(value)})">
          <line class="threshold" x1={share(fromMs)} x2="100%" />
          <text class="threshold-label" x="100%" y={y(value) > 14 ? -4 : 12}>{label}</text>
        </g>
      {/each}
      <line class="cursor" x1={share(timeMs)} x2={share(timeMs)} y2={y(0)} />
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
    flex-basis: 100%;
  }
  small {
    color: var(--muted);
    font-size: var(--text-tiny);
    font-weight: 400;
    white-space: nowrap;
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
    flex: 1 1 auto;
    margin: 0 var(--plot-right) 0 var(--plot-left);
  }
  svg {
    overflow: visible;
  }
  .plot > svg {
    position: absolute;
    width: 100%;
    height: 100%;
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
    text-anchor: end;
  }
  .lane .heading {
    font-size: var(--text-tiny);
  }
  @container page (width >= 44rem) {
    .lane {
      display: grid;
      grid-template-columns: var(--lane-heading-width) minmax(0, 1fr);
    }
    .lane .heading {
      flex-flow: column nowrap;
      justify-content: center;
      height: 0;
      min-height: 100%;
      margin: 0;
      line-height: 1.25;
    }
    .lane .heading > * {
      flex: none;
      overflow: hidden;
      text-overflow: ellipsis;
    }
    .lane .heading:not(.twinned) b {
      font-size: 1.15rem;
    }
    .lane .heading:not(.twinned) .name {
      white-space: normal;
    }
  }
</style>
