<!-- A chart's bare shape, stretched over the space that it is given. -->
<script lang="ts">
  import { ACTORS } from '../../draw/actors.ts';
  import Band from '../../draw/chart/Band.svelte';
  import { THUMBNAIL_BOX, type ThumbnailChart } from '../page-data.ts';

  const { chart }: { chart: ThumbnailChart } = $props();
</script>

<svg
  viewBox="0 0 {THUMBNAIL_BOX.width} {THUMBNAIL_BOX.height}"
  preserveAspectRatio="none"
  aria-hidden="true"
  style:color="var({ACTORS[chart.actor].color})"
>
  <Band line={chart.peaks} band={chart.band} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: var(--sparkline-height);
    border-bottom: 1px solid var(--hairline);
    overflow: visible;
    --line-width: var(--sparkline-stroke, 1.75);
  }
</style>
