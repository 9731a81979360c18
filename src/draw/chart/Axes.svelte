<!-- The grid, ticks and labels of any chart, inside its <svg>. -->
<script lang="ts">
  import type { Tick } from './axis.ts';

  interface Props {
    across: Tick[];
    up: Tick[];
    /** The edges of the plot, and the width of the whole chart, in pixels. */
    left: number;
    right: number;
    bottom: number;
    width: number;
    /** What runs across, where that is not time. */
    title?: string;
  }
  const { across, up, left, right, bottom, width, title }: Props = $props();

  const PX_PER_LETTER = 7;
  /** So that a line of one pixel is not blurred over two. */
  const crisp = (y: number): number => Math.round(y) + 0.5;
</script>

{#each up as { at, label }, index (index)}
  <line class="grid" x1={left} x2={right} y1={crisp(at)} y2={crisp(at)} />
  <text x={left - 6} y={crisp(at)} dy="0.32em" text-anchor="end">{label}</text>
{/each}
<line x1={left} x2={right} y1={crisp(bottom)} y2={crisp(bottom)} />
{#each across as { at, label }, index (index)}
  <line x1={at} x2={at} y1={bottom} y2={bottom + 4} />
  <!-- A long last label would be cut off. -->
  <text
    x={Math.min(at, width - 1 - (label.length * PX_PER_LETTER) / 2)}
    y={bottom + 15}
    text-anchor="middle"
  >
    {label}
  </text>
{/each}
{#if title}<text x={right} y={bottom + 33} text-anchor="end">{title}</text>{/if}

<style>
  line {
    stroke: var(--edge);
  }
  .grid {
    stroke: var(--hairline);
  }
  text {
    fill: var(--muted);
    font-size: 0.6875rem;
  }
</style>
