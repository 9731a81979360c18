<script lang="ts">
  import { formatClock } from '../../base/units.ts';
  import { labelChange } from '../../run/change.ts';
  import type { Player } from '../player/player.svelte.ts';

  const { player }: { player: Player } = $props();
  const { run, description } = $derived(player);
  const share = (timeMs: number): number =>
    Math.max(0, timeMs - player.earliestMs) / (run.untilMs - player.earliestMs);
</script>

<!-- A screen reader would say every new value of a focused slider. -->
<div class="timeline" style:--played={share(player.timeMs)}>
  <input
    type="range"
    aria-label="Time"
    aria-valuetext={player.state === 'playing' ? 'Playing' : formatClock(player.timeMs)}
    min={player.earliestMs}
    max={run.untilMs}
    step="any"
    value={player.timeMs}
    oninput={(event) => player.seek(event.currentTarget.valueAsNumber)}
  />
  {#each run.changes as change (change)}
    {const label = $derived(`${formatClock(change.atMs)}, ${labelChange(change, description)}`)}
    <span class="change" role="img" aria-label={label} title={label} style:--at={share(change.atMs)}
    ></span>
  {/each}
</div>

<style>
  .timeline {
    grid-area: timeline;
    position: relative;
  }
  input {
    display: block;
    width: 100%;
    --track: linear-gradient(to right, var(--ink) calc(var(--played) * 100%), var(--edge) 0);
  }
  /* The thumb's centre travels the track less its own width. */
  .change {
    position: absolute;
    top: 0;
    left: calc(var(--thumb) / 2 + var(--at) * (100% - var(--thumb)));
    width: 10px;
    height: 7px;
    translate: -50% 0;
    background: var(--ink);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    forced-color-adjust: none;
  }
</style>
