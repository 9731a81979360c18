<!-- The cores, the container's share of them, its probes' results, and what kubectl would say.
  A figure's `view` is the container's name, or `waits` for its back-off in place of kubectl. -->
<script lang="ts">
  import type { ProbesFrame } from '../../cluster/assemblies/probed-pods.frame.ts';
  import CoreBar from '../CoreBar.svelte';
  import type { StageProps } from '../stage-props.ts';
  import DescribePod from './DescribePod.svelte';
  import Lanes from './Lanes.svelte';
  import ContainerCpu from './ContainerCpu.svelte';
  import BackOffChart from './BackOffChart.svelte';

  const {
    frame,
    timeMs,
    speed,
    isPlaying,
    readings,
    label,
    view = 'calico-node',
    otherCores,
  }: StageProps<ProbesFrame> & { otherCores?: number } = $props();

  const name = $derived(view === 'waits' ? 'app' : view);
  const usedCores = $derived(readings.containerMillicores.latest / 1000);
</script>

<div class="stage">
  <div class="columns">
    <div class="node">
      <CoreBar
        cores={frame.cores}
        {otherCores}
        slices={[
          { actor: 'pod', name, cores: usedCores },
          {
            actor: 'node',
            name: 'neighbours',
            cores: readings.neighbourCores.latest,
            parts: frame.neighbourCores,
          },
          { actor: 'kubelet', name: 'kubelet', cores: readings.kubeletCores.latest },
        ]}
      />
      <ContainerCpu {frame} {usedCores} />
      <Lanes {frame} {timeMs} {speed} {isPlaying} {label} />
    </div>
    {#if view === 'waits'}<BackOffChart
        stretches={frame.stretches}
        {timeMs}
      />{:else if !label}<DescribePod {name} {frame} {timeMs} />{/if}
  </div>
</div>

<style>
  .stage {
    container-type: size;
  }
  .columns {
    display: flex;
    gap: 0.4rem 1.5rem;
    height: 100%;
  }
  .node {
    --bar-height: min(1.6rem, 8cqh);
    container-type: inline-size;
    position: relative;
    display: flex;
    flex: 6;
    flex-direction: column;
  }
  @container (width < 40rem) {
    .columns {
      flex-direction: column;
    }
    .node {
      --bar-height: 0.9rem;
    }
  }
</style>
