<!-- The reader's policy among the well-known ones, by the two measures of its goal. Each is at its worst load. -->
<script lang="ts">
  import { scaleSymlog } from 'd3';
  import { untrack } from 'svelte';
  import type { Judgement } from '../../authoring/lesson.ts';
  import { trialsOf } from '../../authoring/seeds.ts';
  import { worstValuesOf } from '../../authoring/worst-values.ts';
  import { t } from '../../base/messages.ts';
  import { labelValue, type Value } from '../../base/parameters.ts';
  import { formatLimit, formatReading } from '../../base/reading.ts';
  import type { Run } from '../../run/run.ts';
  import { allWorkers } from '../../worker/pool.ts';
  import { runTrials } from '../../worker/run-trials.ts';
  import type { Player } from '../player/player.svelte.ts';
  import { placeLabels, widthOf } from './place-labels.ts';

  const { player }: { player: Player } = $props();
  const { figure, everyMs } = untrack(() => player);
  const { axes, rivals = [], variants } = figure.goal!;

  const TICKS = [0, 1, 2, 4];
  const [xTicks, yTicks] = axes.map(({ limit, unit }) =>
    TICKS.map((times) => +(times * limit).toPrecision(12)).map((value) => ({
      value,
      text: value ? formatLimit(value, unit) : '0',
    })),
  );
  const left = 14 + Math.max(...yTicks.map(({ text }) => widthOf(text)));
  const BOX = { width: 300, height: 210, left, top: 26, right: 10, bottom: 32 };
  /** An axis ends at this many times its limit, and whatever is worse is an arrow at its end. */
  const REACH = 6;
  const [x, y] = [
    [BOX.left, BOX.width - BOX.right],
    [BOX.height - BOX.bottom, BOX.top],
  ].map((range, index) => {
    const { limit } = axes[index];
    return scaleSymlog([0, REACH * limit], range)
      .constant(limit)
      .clamp(true);
  });

  type Place = [x: number, y: number];
  const places = $state<(Place | undefined)[]>([]);
  let own = $state<Place>();

  function measure(run: Run, signal: AbortSignal, report: (place: Place) => void): Promise<void> {
    const goal = { lesson: figure.lesson!, figure: figure.id, everyMs };
    const trials = trialsOf(run, variants, [run.seed]).map((each) => ({ run: each, goal }));
    const judged: Judgement[][] = [];
    return runTrials(trials, allWorkers(), signal, (_, { judgements }) => {
      judged.push(judgements);
      if (judged.length === trials.length) report(worstValuesOf(judged).slice(0, 2) as Place);
      // The figure itself says why code has failed.
    }).catch(() => {});
  }

  const withSettings = (params: Record<string, Value>): Run => ({
    ...figure.run,
    params: { ...figure.run.params, ...params },
  });

  $effect(() => {
    const stopper = new AbortController();
    for (const [index, { params }] of rivals.entries())
      void measure(withSettings(params), stopper.signal, (place) => (places[index] = place));
    return () => stopper.abort();
  });

  $effect(() => {
    const { run, description } = player;
    const stopper = new AbortController();
    own = undefined;
    if (Object.keys(run.params).some((name) => description.parameters[name].kind === 'code'))
      void measure(run, stopper.signal, (place) => (own = place));
    return () => stopper.abort();
  });

  const readingOf = (place: Place, axis: number): string =>
    formatReading(place[axis] === Infinity ? null : place[axis], axes[axis].unit);

  const dots = $derived(
    [
      { label: t('yours'), place: own },
      ...rivals.map(({ label }, index) => ({ label, place: places[index] })),
    ].flatMap(({ label, place }, index) => {
      if (!place) return [];
      const [across, up] = place.map((value) => Math.min(value, Number.MAX_SAFE_INTEGER));
      const [isRight, isAbove] = place.map((value, axis) => value > REACH * axes[axis].limit);
      const beyond = [isRight, isAbove].flatMap((is, axis) => (is ? readingOf(place, axis) : []));
      return {
        ...{ name: label, place, isOwn: index === 0, x: x(across), y: y(up) },
        label: beyond.length > 0 ? `${label} (${beyond.join(', ')})` : label,
        arrowDegrees: beyond.length > 0 ? (isRight ? (isAbove ? 45 : 90) : 0) : undefined,
      };
    }),
  );
  const labels = $derived(
    placeLabels(dots, {
      x: (BOX.left + BOX.width) / 2,
      y: (BOX.top / 2 + y(0)) / 2,
      width: BOX.width - BOX.left,
      height: y(0) - BOX.top / 2,
    }),
  );

  const missedLoad = $derived.by(() => {
    const params = player.otherSeeds.miss?.run.params;
    return Object.keys((params && variants?.[0]) ?? {})
      .map((name) => {
        const parameter = player.description.parameters[name];
        return `${parameter.label} ${labelValue(parameter, params![name])}`;
      })
      .join(', ');
  });

  const readingsOf = (place: Place): string =>
    axes
      .slice(0, 2)
      .map(({ label }, axis) => `${label}: ${readingOf(place, axis)}`)
      .join(', ');
</script>

<div class="trade-off" data-trade-off>
  <svg viewBox="0 0 {BOX.width} {BOX.height}" aria-hidden="true">
    <rect
      x={x(0)}
      y={y(axes[1].limit)}
      width={x(axes[0].limit) - x(0)}
      height={y(0) - y(axes[1].limit)}
    />
    <path d="M{x(0)},{BOX.top}V{y(0)}H{BOX.width - BOX.right}" />
    {#each xTicks as { value, text } (value)}
      <text x={x(value)} y={y(0) + 13} text-anchor="middle">{text}</text>
    {/each}
    {#each yTicks as { value, text } (value)}
      <text x={x(0) - 4} y={y(value)} dy=".35em" text-anchor="end">{text}</text>
    {/each}
    <text x={BOX.width - BOX.right} y={BOX.height - 3} text-anchor="end">{axes[0].label} →</text>
    <text x="0" y="10">↑ {axes[1].label}</text>
    {#each dots as dot, index (dot.name)}
      <g class={{ own: dot.isOwn }} data-policy>
        {#if dot.arrowDegrees === undefined}
          <circle cx={dot.x} cy={dot.y} r={dot.isOwn ? 5 : 3} />
        {:else}
          <polygon
            points="0,-6 4,4 -4,4"
            transform="translate({dot.x} {dot.y}) rotate({dot.arrowDegrees})"
          />
        {/if}
        <text x={labels[index].x} y={labels[index].y} dy=".35em" text-anchor="middle">
          {dot.label}
        </text>
      </g>
    {/each}
  </svg>
  <p>
    Each at its worst load, on this seed. The shaded corner is within both limits. The scales
    tighten as they rise, and an arrow is off the end of one.
  </p>
  {#if missedLoad && player.otherSeeds.miss!.run.seed !== player.run.seed}
    <p>The load that yours missed, on another seed: {missedLoad}</p>
  {:else if missedLoad}<p>The load that yours missed: {missedLoad}</p>{/if}
  <ul class="visually-hidden">
    {#each dots as { name, place } (name)}<li>{name}. {readingsOf(place)}</li>{/each}
  </ul>
</div>

<style>
  .trade-off {
    flex: 2 1 17rem;
    max-width: 24rem;
  }
  svg {
    display: block;
    overflow: visible;
    fill: var(--muted);
    font-size: 11px;
  }
  rect {
    fill: var(--lease);
    opacity: 0.15;
  }
  path {
    fill: none;
    stroke: var(--edge);
  }
  g {
    fill: var(--ink);
  }
  .own {
    fill: var(--status);
    font-weight: 600;
  }
  p {
    margin: 0.2rem 0 0;
    color: var(--muted);
    font-size: var(--text-tiny);
  }
</style>
