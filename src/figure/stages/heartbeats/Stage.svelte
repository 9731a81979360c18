<!-- Views: the clock face, and for a few nodes their `silences`. -->
<script lang="ts">
  import type { HeartbeatsFrame } from '../../../scenarios/heartbeats/frame.ts';
  import type { StageProps } from '../stage.ts';
  import Clock from './Clock.svelte';
  import { FEW_NODES } from './dial.ts';
  import Silences from './Silences.svelte';

  const props: StageProps<HeartbeatsFrame> = $props();
  const { frame, timeMs, view } = $derived(props);
</script>

{#if view === 'silences' && frame.condition.length <= FEW_NODES}
  <Silences {frame} {timeMs} />
{:else}
  <Clock {...props} />
{/if}
