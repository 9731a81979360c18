<!-- One measure against the swept parameter: every run as a dot, and each line's medians and spread. -->
<script lang="ts">
  import { area, least, line as path, tickStep } from 'd3';
  import { formatDecimal, t } from '../../base/messages.ts';
  import { labelValue, type Value } from '../../base/parameters.ts';
  import type { Metric } from '../../base/declaration.ts';
  import type { ExperimentData } from '../../authoring/figure.ts';
  import { formatReading } from '../../base/reading.ts';
  import type { ParameterInfo } from '../../scenarios/scenario.ts';
  import Axes from '../../draw/chart/Axes.svelte';
  import Band from '../../draw/chart/Band.svelte';
  import ItemPicker from '../../draw/ItemPicker.svelte';
  import { startingSize } from '../../draw/still.ts';
  import { measureAxis, sweepAxis } from '../../draw/chart/sweep-axes.ts';
  import { slopeOf, type Dot, type Line, type Point } from './lines.ts';
  import { styleOf, SYMBOL_RADIUS_PX } from './styles.ts';

  interface Props {
    measure: Metric;
    parameter: ParameterInfo;
    values: Value[];
    lines: Line[];
    names: string[];
    references: NonNullable<ExperimentData['references']>['points'];
    isLogLog: boolean;
    showsSlope: boolean;
    isRunning: boolean;
    onopen(dot: Dot): void;
  }
  const {
    measure,
    parameter,
    values,
    lines,
    names,
    references,
    isLogLog,
    showsSlope,
    isRunning,
    onopen,
  }: Props = $props();

  const MARGIN = { top: 10, right: 22, bottom: 36, left: 48 };
  const INSET_PX = 10;
  const NEVER_ROW_PX = 30;
  const REACH_PX = 22;
  const MOST_DOTS_DRAWN = 1500;

  let { width, height } = $state(startingSize(0));
  let chosen = $state<number>();

  const dots = $derived(
    lines.flatMap(({ points }, line) =>
      points.flatMap((point) => point.dots.map((dot) => ({ ...dot, point, line }))),
    ),
  );
  const hasNever = $derived(dots.some(({ y }) => y === Infinity));
  const bottom = $derived(height - MARGIN.bottom);
  const right = $derived(width - MARGIN.right);
  const x = $derived(sweepAxis(parameter, values, [MARGIN.left + INSET_PX, right], isLogLog));
  const axis = $derived(
    measureAxis(
      // The heading names cores, so the ticks are plain numbers.
      measure.unit === 'cores' ? '' : measure.unit,
      [...dots, ...references].map(({ y }) => y ?? Infinity),
      [bottom, MARGIN.top + (hasNever ? NEVER_ROW_PX : 0)],
      isLogLog,
    ),
  );
  const y = (value: number | null): number =>
    value === null || value === Infinity ? MARGIN.top : axis.place(value);
  const isOrdered = $derived(typeof values[0] === 'number');
  const xOf = (point: Point): number => x.place(point.x);
  const medians = path<Point>(xOf, ({ median }) => y(median)).defined(
    ({ median }) => median < Infinity,
  );
  const spread = area<Point>(
    xOf,
    ({ low }) => y(low),
    ({ high }) => y(high),
  ).defined(({ high }) => high < Infinity);
  const reading = (value: number): string =>
    value === Infinity ? 'never' : formatReading(value, measure.unit);

  function slopeText(slope: number): string {
    if (isLogLog) return formatDecimal(Number(slope.toPrecision(2)));
    const step = Math.max(0.001, tickStep(0, Math.max(...(values as number[])), 5));
    const rise = formatReading(Math.abs(slope) * step, measure.unit);
    return t('{rise} per {step}', {
      rise: (slope < 0 ? '−' : '+') + rise,
      step: labelValue(parameter, step),
    });
  }

  function describe(index: number): string {
    if (!dots[index]) return t('No run has ended yet.');
    const { run, y: value, point, line } = dots[index];
    const where = [`${parameter.label} ${labelValue(parameter, point.x)}`, names[line]].filter(
      Boolean,
    );
    return t(
      `${where.join(', ')}: ${reading(value)} on seed ${run.seed}; median ${reading(point.median)}`,
    );
  }

  function dotAt(pointerX: number, pointerY: number): number | undefined {
    const distance = (index: number): number =>
      Math.hypot(xOf(dots[index].point) - pointerX, y(dots[index].y) - pointerY);
    const nearest = least(dots.keys(), distance);
    return nearest !== undefined && distance(nearest) < REACH_PX ? nearest : undefined;
  }
</script>

<div class="plot">
  <p>
    <b>{measure.unit === 'cores' ? `${measure.label}, in cores` : measure.label}</b>
    {#each showsSlope ? lines : [] as line, index (index)}
      {const slope = $derived(slopeOf(line, isLogLog))}
      {#if slope !== undefined}
        <span style:color={styleOf(index).color}>
          slope {slopeText(slope)}
        </span>
      {/if}
    {/each}
  </p>
  <ItemPicker
    label="Runs by {measure.label}. Enter opens one"
    count={Math.max(1, dots.length)}
    isPlaying={isRunning}
    nameOf={(index) => t(`run ${index + 1}`)}
    {describe}
    itemAt={dotAt}
    onpick={(index) => dots[index] && onopen(dots[index])}
    bind:width
    bind:height
    bind:chosen
  >
    {#if width > 0}
      <svg
        viewBox="0 0 {width} {height}"
        preserveAspectRatio="none"
        aria-hidden="true"
        data-chart={measure.label}
        data-unit={measure.unit}
        class={{ pointing: chosen !== undefined }}
      >
        <Axes
          across={x.ticks}
          up={[...axis.ticks, ...(hasNever ? [{ at: MARGIN.top, label: 'never' }] : [])]}
          left={MARGIN.left}
          {right}
          {bottom}
          {width}
          title={parameter.label}
        />

        {#each lines as { points }, index (index)}
          {const { color, outline } = $derived(styleOf(index))}
          <g style:color>
            {#if isOrdered}
              <Band line={medians(points)} band={spread(points)} />
            {/if}
            {#each points as point (point.x)}
              {const shown = $derived(dots.length > MOST_DOTS_DRAWN ? [] : point.dots)}
              <path class="dots" d={shown.map((dot) => `M${xOf(point)} ${y(dot.y)}h0`).join('')} />
              <path class="range" d="M{xOf(point)} {y(point.low)}V{y(point.high)}" />
              <path
                class="median"
                d={outline}
                transform="translate({xOf(point)} {y(point.median)}) scale({SYMBOL_RADIUS_PX})"
              />
            {/each}
          </g>
        {/each}
        {#each references as reference (reference)}
          <circle class="reference" cx={x.place(reference.x)} cy={y(reference.y)} r="8" />
        {/each}
        {#if chosen !== undefined && dots[chosen]}
          <circle class="chosen" cx={xOf(dots[chosen].point)} cy={y(dots[chosen].y)} r="4" />
        {/if}
      </svg>
    {/if}
  </ItemPicker>
</div>

<style>
  .plot {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  /* Over the heading, where it hides no tick. */
  .plot > :global(.tip) {
    inset: 0 0 auto;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8rem;
    margin: 0;
  }
  b {
    margin-right: auto;
    font-weight: 500;
  }
  span {
    font-weight: 600;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .pointing {
    cursor: pointer;
  }
  .range {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }
  .dots {
    stroke: currentColor;
    stroke-linecap: round;
    stroke-width: 4.5;
    opacity: 0.4;
  }
  .median {
    fill: currentColor;
    stroke: var(--paper);
    stroke-width: 0.45;
    paint-order: stroke;
  }
  .reference {
    fill: none;
    stroke: var(--ink);
  }
  .chosen {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 2;
  }
</style>
