<script lang="ts">
  import Debrief from './Debrief.svelte';
  import type { Duty } from './duty.svelte.ts';
  import Shift from './Shift.svelte';

  const { duty, onagain }: { duty: Duty; onagain(): void } = $props();
</script>

{#if duty.isOver}<Debrief {duty} {onagain} />{:else}<Shift {duty} />{/if}
