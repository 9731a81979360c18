<script lang="ts">
  import Debrief from './Debrief.svelte';
  import type { GameLink } from './game-link.ts';
  import type { GameState } from './game-state.svelte.ts';
  import Shift from './Shift.svelte';

  const { gameState, onagain }: { gameState: GameState; onagain(level: GameLink['level']): void } =
    $props();
</script>

{#if gameState.isOver}<Debrief {gameState} {onagain} />{:else}<Shift {gameState} />{/if}
