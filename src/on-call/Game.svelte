<script lang="ts">
  import Debrief from './Debrief.svelte';
  import type { GameState } from './game-state.svelte.ts';
  import Shift from './Shift.svelte';

  const { gameState, onagain }: { gameState: GameState; onagain(): void } = $props();
</script>

{#if gameState.isOver}<Debrief {gameState} {onagain} />{:else}<Shift {gameState} />{/if}
