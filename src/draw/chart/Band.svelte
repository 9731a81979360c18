<!-- A line and the pale band that belongs to it, in the current colour. Both are SVG paths. -->
<script lang="ts">
  interface Props {
    line: string | null;
    band?: string | null;
    isDotted?: boolean;
  }
  const { line, band, isDotted }: Props = $props();
</script>

{#if band}<path class="band" d={band} />{/if}
<path class={['line', { dotted: isDotted }]} d={line} />

<style>
  .band {
    fill: currentColor;
    fill-opacity: 0.14;
  }
  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: var(--line-width, 1.75);
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .dotted {
    stroke-width: calc(var(--line-width, 1.75) * 0.72);
    stroke-dasharray: 2 2;
  }
</style>
