<!-- The node's condition and, once relists are slow, their time against the health limit. -->
<script lang="ts">
  import { formatReading } from '../../base/reading.ts';
  import type { LeakFrame } from '../../cluster/assemblies/worker-node.frame.ts';
  import Mark from '../../draw/Mark.svelte';
  import type { StageProps } from '../stage-props.ts';

  const {
    frame,
    readings,
    speed,
    isPlaying,
  }: Pick<StageProps<LeakFrame>, 'frame' | 'readings' | 'speed' | 'isPlaying'> = $props();

  /** Any faster, and a flapping node would strobe, so the last bucket is summed up instead. */
  const FASTEST_FOLLOWED_SPEED = 100;
  const SLOW_RELIST_MS = 2000;

  const isFast = $derived(isPlaying && speed > FASTEST_FOLLOWED_SPEED);
  const relistMs = $derived(isFast ? 1000 * readings.relistSeconds.latest : frame.relist.ageMs);
  const share = $derived(relistMs / frame.relist.thresholdMs);
  const condition = $derived.by(() => {
    const percent = readings.notReadyPercent.latest;
    if (!isFast) return frame.condition;
    return percent === 0
      ? 'Ready'
      : `NotReady${percent < 100 ? ` ${formatReading(percent, '%')}` : ''}`;
  });
  const isHealthy = $derived(condition === 'Ready' && !frame.hasMemoryPressure);
</script>

<p>
  <b class={{ bad: !isHealthy }}>
    <Mark kind={isHealthy ? 'node' : 'trouble'} />{condition}{frame.hasMemoryPressure
      ? ', MemoryPressure'
      : ''}
  </b>
  {#if relistMs > SLOW_RELIST_MS}
    <span class="relist">
      relist
      <span class="gauge">
        <span class={{ bad: share >= 1 }} style:width="{Math.min(100, 100 * share)}%"></span>
      </span>
      <span class="age">{Math.floor(relistMs / 1000)} s</span>
    </span>
  {/if}
</p>

<style>
  p,
  .relist {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
    margin: 0;
    color: var(--muted);
    font-size: var(--text-tiny);
    white-space: nowrap;
  }
  b {
    color: var(--ink);
    font-weight: 600;
  }
  .gauge {
    width: min(5rem, 18cqw);
    height: 0.5rem;
    background: var(--hairline);
    color: var(--kubelet);
  }
  .gauge span {
    display: block;
    height: 100%;
    background: currentColor;
  }
  .age {
    min-width: 2.6em;
    text-align: right;
  }
  .bad {
    color: var(--trouble);
  }
  @container (width < 14rem) {
    .relist {
      display: none;
    }
  }
</style>
