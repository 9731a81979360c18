<!-- A probe's run of failures, filling up towards its threshold. -->
<script lang="ts">
  import type { ProbeState } from '../../cluster/assemblies/probed-pods.frame.ts';

  const { probe, x, y, widthPx }: { probe: ProbeState; x: number; y: number; widthPx: number } =
    $props();

  const NARROWEST_CELL_PX = 5;
  const { failures, failureThreshold } = $derived(probe);
  const cellPx = $derived(widthPx / failureThreshold);
  const box = $derived({ x, y: y - 5, height: 10 });
</script>

<rect class="empty" {...box} width={widthPx} />
<rect class="full" {...box} width={Math.min(failures, failureThreshold) * cellPx} />
{#if cellPx >= NARROWEST_CELL_PX}
  {#each { length: failureThreshold - 1 }, cell}
    <rect class="gap" {...box} x={x + (cell + 1) * cellPx - 1} width="2" />
  {/each}
{/if}

<style>
  .empty {
    fill: var(--hairline);
  }
  .full {
    fill: var(--trouble);
  }
  .gap {
    fill: var(--paper);
  }
</style>
