<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div role="group" aria-label={label} tabindex="0">{@render children()}</div>

<style>
  div {
    height: 11rem;
    overflow: auto;
  }
</style>
