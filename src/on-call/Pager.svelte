<!-- The clock and the number that the reader was paged for. It stays in view. -->
<script lang="ts">
  import { formatClock } from '../base/units.ts';
  import { formatReading } from '../base/reading.ts';
  import { clockAt } from './console/clock.ts';
  import PlayButton from '../figure/controls/PlayButton.svelte';
  import Mark from '../draw/Mark.svelte';
  import type { GameState } from './game-state.svelte.ts';

  const { gameState }: { gameState: GameState } = $props();
  const { player, game, shift } = $derived(gameState);

  const SPEEDS = [1, 2, 10, 30, 100];
  let isAsking = $state(false);
  const percent = $derived(player.loader.view?.runs[0].readings[game.alert.metric].latest ?? 0);
  const isBad = $derived(percent > game.alert.abovePercent);
</script>

<div class="pager">
  <p>
    <b class={{ bad: isBad }}>
      <Mark kind={isBad ? 'trouble' : 'node'} />{formatReading(Math.round(percent), '%')} failing
    </b>
    <time>{clockAt(player.timeMs)}</time>
    <span>{formatClock(shift.run.untilMs - player.timeMs)} left</span>
  </p>
  <PlayButton {player} />
  <select
    aria-label="Speed"
    title="Speed"
    bind:value={() => player.speed, (speed) => player.setSpeed(speed)}
  >
    {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
  </select>
  <button aria-expanded={isAsking} onclick={({ detail }) => (isAsking = detail > 1 || !isAsking)}>
    Skip to the debrief
  </button>
  {#if isAsking}
    <div class="asking" role="alert">
      This ends your shift. The rest plays out with nothing more done.
      <button class="action" onclick={() => (gameState.isHandedOver = true)}>End the shift</button>
    </div>
  {/if}
</div>

<style>
  .pager {
    position: sticky;
    top: 0;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.4rem;
    margin-bottom: 0.7rem;
    padding: 0.5rem 0;
    border-bottom: 1px solid var(--hairline);
    background: var(--paper);
  }
  .pager ~ :global(* :is(input, button, select)) {
    scroll-margin-top: 6rem;
  }
  p {
    display: flex;
    flex: 1 1 18rem;
    align-items: baseline;
    gap: 1rem;
    margin: 0;
    white-space: nowrap;
  }
  b {
    min-width: 7.2em;
    font-size: var(--text-ui);
    font-weight: 600;
  }
  .bad {
    color: var(--trouble);
  }
  time {
    font-size: var(--text-ui);
    font-weight: 500;
  }
  span {
    color: var(--muted);
  }
  .asking {
    flex-basis: 100%;
    text-align: right;
  }
</style>
