<!-- The API server: its CPU as a tank, its seats round it, and its queue round those. -->
<script lang="ts">
  import { Tween } from 'svelte/motion';
  import { prefersReducedMotion } from '../../draw/media-queries.ts';
  import type { HeartbeatsFrame } from '../../cluster/assemblies/heartbeats.frame.ts';
  import type { ClockLayout } from './clock-layout.ts';

  interface Props {
    layout: ClockLayout;
    server: HeartbeatsFrame['server'];
    cpuPercent: number;
    /** Whether `cpuPercent` is the peak of the last few turns. The seats then only flicker. */
    isPeak: boolean;
  }
  const { layout, server, cpuPercent, isPeak }: Props = $props();
  const id = $props.id();

  const MOST_SEATS_DRAWN = 120;
  const half = $derived(layout.server);
  const square = $derived({ x: -half, y: -half, width: 2 * half, height: 2 * half, rx: half / 5 });
  const level = Tween.of(() => cpuPercent / 100, { duration: prefersReducedMotion() ? 0 : 250 });
  const seats = $derived(Math.min(server.seats, MOST_SEATS_DRAWN));
  const taken = $derived(
    isPeak ? 0 : Math.min(seats, Math.ceil((server.seatsInUse / server.seats) * seats)),
  );
  const dashes = (count: number): string => `${'0.55 0.45 '.repeat(count)}0 ${seats}`;
</script>

<g transform="rotate(-90)" stroke-width={Math.max(3, half / 6)}>
  <circle class="seats" r={layout.seats} pathLength={seats} stroke-dasharray="0.55 0.45" />
  <circle class="taken" r={layout.seats} pathLength={seats} stroke-dasharray={dashes(taken)} />
  {#if server.queued > 0 && !isPeak}
    <circle
      class="taken"
      r={layout.queue}
      pathLength={server.queueLength}
      stroke-dasharray="{server.queued} {server.queueLength}"
    />
  {/if}
</g>
<clipPath {id}><rect {...square} /></clipPath>
<rect class="tank" {...square} />
<rect
  class="level"
  clip-path="url(#{id})"
  x={-half}
  y={half - 2 * half * level.current}
  width={2 * half}
  height={2 * half}
/>
<rect class="outline" {...square} />
{#if half > 22}
  <text class="percent" y={half * 0.08} font-size={half * 0.62}>{Math.round(cpuPercent)}%</text>
  <text y={half * 0.56} font-size={Math.max(9, half * 0.29)}>{isPeak ? 'peak' : 'API'} CPU</text>
{:else}
  <text class="percent" dy="0.35em" font-size={half * 0.72}>{Math.round(cpuPercent)}%</text>
{/if}

<style>
  circle {
    fill: none;
  }
  .seats {
    stroke: var(--hairline);
  }
  .taken {
    stroke: var(--server);
  }
  .tank {
    fill: var(--paper);
  }
  .level {
    fill: var(--server-fill);
  }
  .outline {
    fill: none;
    stroke: var(--server);
    stroke-width: 1.5;
  }
  text {
    fill: var(--ink);
    text-anchor: middle;
  }
  .percent {
    font-weight: 600;
  }
</style>
