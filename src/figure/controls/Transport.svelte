<script lang="ts">
  import { tick } from 'svelte';
  import { formatClock, formatCount } from '../../base/units.ts';
  import Icon from '../Icon.svelte';
  import type { Player } from '../player/player.svelte.ts';
  import PlayButton from './PlayButton.svelte';
  import Timeline from './Timeline.svelte';

  const SPEEDS = [0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000];
  const SHORTEST_PLAY_MS = 1000;

  const HISTORY_BUTTONS = [
    { side: 'past', name: 'Undo', icon: 'undo' },
    { side: 'future', name: 'Redo', icon: 'redo' },
  ] as const;

  const { player }: { player: Player } = $props();
  const speeds = $derived.by(() => {
    const useful = SPEEDS.filter((speed) => player.run.untilMs / speed >= SHORTEST_PLAY_MS);
    return [...new Set([...useful, player.figure.speed, player.speed])].sort((a, b) => a - b);
  });
  const decimals = $derived(player.figure.speed < 1 ? 2 : 0);

  async function undoOrRedo(side: 'past' | 'future', button: HTMLButtonElement): Promise<void> {
    player.undoOrRedo(side);
    await tick();
    // A disabled button loses the keyboard focus, so the focus moves to the other one.
    const other = side === 'past' ? button.nextElementSibling : button.previousElementSibling;
    if (button.disabled) (other as HTMLElement).focus();
  }
</script>

<div class="transport" data-tools>
  <div class="buttons">
    <PlayButton {player} />
    <button aria-label="Step" title="Step" onclick={() => player.step()}>
      <Icon name="step" />
    </button>
    <button aria-label="Reset" title="Reset" onclick={() => player.reset()}>
      <Icon name="reset" />
    </button>
    {#each HISTORY_BUTTONS as { side, name, icon } (side)}
      <button
        aria-label={name}
        title="{name} an edit"
        disabled={player.edits[side].length === 0}
        onclick={(event) => undoOrRedo(side, event.currentTarget)}
      >
        <Icon name={icon} />
      </button>
    {/each}
  </div>
  <Timeline {player} />
  <span class="clock" style:min-width="{formatClock(player.run.untilMs, decimals).length}ch">
    {formatClock(player.timeMs, decimals)}
  </span>
  <select
    aria-label="Speed"
    title="Speed"
    bind:value={() => player.speed, (speed) => player.setSpeed(speed)}
  >
    {#each speeds as speed (speed)}
      <option value={speed}>{speed < 1 ? speed : formatCount(speed)}×</option>
    {/each}
  </select>
</div>

<style>
  .transport {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    grid-template-areas: 'buttons timeline clock speed';
    align-items: center;
    gap: 0 0.9rem;
    margin-top: 0.6rem;
  }
  .buttons {
    grid-area: buttons;
    display: flex;
    gap: 0.35rem;
  }
  button:disabled {
    opacity: 0.35;
  }
  .clock {
    grid-area: clock;
    font-weight: 500;
    text-align: right;
    white-space: nowrap;
  }
  select {
    grid-area: speed;
    justify-self: end;
  }
  @container page (width < 44rem) {
    .transport {
      grid-template-columns: minmax(0, 1fr) auto auto;
      grid-template-areas: 'timeline timeline clock' 'buttons speed speed';
      gap: 0 0.5rem;
      margin-top: 0;
    }
    .buttons {
      flex-wrap: wrap;
      gap: 0.2rem;
    }
    .buttons > button {
      padding-inline: 0.3rem;
    }
  }
</style>
