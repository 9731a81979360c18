<!-- The left end of the bar under a magnifying glass: what the container gets, and what it needs. -->
<script lang="ts">
  import { formatCores } from '../../base/units.ts';
  import { formatReading } from '../../base/reading.ts';
  import type { ProbesFrame } from '../../cluster/assemblies/probed-pods.frame.ts';

  const { frame, usedCores }: { frame: ProbesFrame; usedCores: number } = $props();

  const LEAST_SPAN_CORES = 0.1;
  const { requestCores, limitCores, neededCores, backlogMs, startupWorkMs } = $derived(
    frame.container,
  );
  const phase = $derived(frame.stretches.at(-1)?.phase);
  const spanCores = $derived(Math.min(frame.cores, Math.max(LEAST_SPAN_CORES, 3 * neededCores)));
  const percentOf = (cores: number): number => Math.min(100, (100 * cores) / spanCores);

  const doing = $derived.by(() => {
    if (phase === 'starting')
      return `start-up ${Math.floor(100 - (100 * backlogMs) / startupWorkMs)}% done`;
    if (phase === 'hung') return 'deadlocked';
    if (phase !== 'serving') return phase === 'stopping' ? 'being killed' : 'not running';
    return backlogMs < 1
      ? 'keeping up'
      : `${formatReading(Math.round(backlogMs), 'ms')} of work waiting`;
  });
</script>

<svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
  <path d="M0 0H{(100 * spanCores) / frame.cores}L100 1H0z" />
</svg>
<div class="glass">
  <div class="gets" style:width="{percentOf(usedCores)}%"></div>
  {#if neededCores > 0}
    <span class="needs" style:left="{percentOf(neededCores)}%">
      its loop needs {formatCores(neededCores)}
    </span>
  {/if}
</div>
<p>
  <span>
    request <b>{formatCores(requestCores)}</b>{#if limitCores > 0}, limit
      <b>{formatCores(limitCores)}</b>{/if}
  </span>
  <span>{doing}</span>
</p>

<style>
  svg {
    flex: none;
    width: 100%;
    height: calc(var(--bar-height) * 0.7);
    fill: var(--pod);
    opacity: 0.14;
  }
  .glass {
    position: relative;
    flex: none;
    height: 1.1rem;
    outline: 1px solid var(--edge);
    font-size: var(--text-tiny);
    line-height: 1.1rem;
  }
  .gets {
    height: 100%;
    background: color-mix(in srgb, var(--pod) 45%, var(--paper));
  }
  .needs {
    position: absolute;
    top: 0;
    padding-left: 0.3rem;
    border-left: 2px solid var(--ink);
    white-space: nowrap;
  }
  p {
    display: flex;
    justify-content: space-between;
    margin: 0.1rem 0 0;
    color: var(--muted);
    font-size: var(--text-tiny);
    white-space: nowrap;
  }
  b {
    color: var(--ink);
    font-weight: 600;
  }
  @media (prefers-reduced-motion: no-preference) {
    .gets {
      transition: width 0.2s;
    }
  }
</style>
