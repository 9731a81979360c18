<!-- A trace: solid up to the playhead, and faint where the reader has rewound past it. -->
<script lang="ts">
  import Band from './Band.svelte';
  import { traceShapes, type Trace } from './trace-shapes.ts';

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

<g style:color={isBaseline ? 'var(--muted)' : 'var(--color)'}>
  {#if hasFuture}<g stroke-opacity="0.22">
      <Band line={peaks + lows} isDotted={isBaseline} />
    </g>{/if}
  <g clip-path={hasFuture ? `url(#${pastClip})` : undefined}>
    <Band line={peaks + lows} {band} isDotted={isBaseline} />
  </g>
</g>
