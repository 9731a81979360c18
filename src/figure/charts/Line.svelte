<!-- A trace: solid up to the playhead, and faint where the reader has rewound past it. -->
<script lang="ts">
  import type { Trace } from '../../engine/recorder.ts';
  import { traceShapes } from './trace-shapes.ts';

  interface Props {
    trace: Trace;
    x(timeMs: number): number;
    y(value: number): number;
    timeMs: number;
    pastClip: string;
    isBaseline: boolean;
  }
  const { trace, x, y, timeMs, pastClip, isBaseline }: Props = $props();
  const { peaks, band, lows } = $derived(traceShapes(trace, x, y));
  // Clipping only when needed, because a moving clip repaints the whole line on every frame.
  const hasFuture = $derived((trace.timeMs.at(-1) ?? 0) > timeMs);
</script>

<g class={{ baseline: isBaseline }}>
  {#if hasFuture}<path class="edge future" d={peaks + lows} />{/if}
  <g clip-path={hasFuture ? `url(#${pastClip})` : undefined}>
    <path class="band" d={band} />
    <path class="edge" d={peaks + lows} />
  </g>
</g>

<style>
  .baseline {
    --color: var(--muted);
  }
  .band {
    fill: var(--color);
    fill-opacity: 0.14;
  }
  .edge {
    fill: none;
    stroke: var(--color);
    stroke-width: var(--line-width, 1.75);
    stroke-linejoin: round;
  }
  .baseline .edge {
    stroke-width: calc(var(--line-width, 1.75) * 0.72);
    stroke-dasharray: 2 2;
  }
  .future {
    stroke-opacity: 0.22;
  }
</style>
