<script lang="ts">
  import type { StageProps } from 'stampede/view';
  import type { BoothFrame } from './scenario.ts';

  const props: StageProps<BoothFrame> = $props();
  const { frame, frames, timeMs, speed, isPlaying, readings, log, label, view } = $derived(props);
</script>

<div class="stage-column" style:color="var(--ink)">
  <p>{label} {view}, one of {frames.length}, at {timeMs} ms</p>
  <p>{isPlaying ? `Playing at ${speed}` : 'Still'}, with {readings.queue.latest} waiting</p>
  <p>{log.at(-1)?.text ?? 'Nothing has happened.'}</p>
  {#each frame.queued as cars, lane (lane)}
    <p>
      <button onclick={() => props.act(`close@${lane}=5s`)}>Close lane {lane}</button>
      <button onclick={() => props.setFocus(`lane ${lane}`)}>Watch lane {lane}</button>
      {cars} cars
    </p>
  {/each}
  <p>Asked for {props.focus ?? 'nothing'}, and watching {frame.focus ?? 'nothing'}</p>
</div>
