<!-- Views: the clock face, and for a few nodes their `silences`. -->
<script lang="ts">
  import type { HeartbeatsFrame } from '../../../cluster/assemblies/heartbeats.frame.ts';
  import type { StageProps } from '../../../stages/stage-props.ts';
  import Clock from '../../../stages/heartbeats/Clock.svelte';
  import { FEW_NODES } from '../../../stages/heartbeats/clock-layout.ts';
  import HeartbeatAges from './HeartbeatAges.svelte';

  const props: StageProps<HeartbeatsFrame> = $props();
  const { frame, timeMs, view } = $derived(props);
</script>

{#if view === 'silences' && frame.condition.length <= FEW_NODES}
  <HeartbeatAges {frame} {timeMs} />
{:else}
  <Clock {...props} />
{/if}
