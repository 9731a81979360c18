<!-- A stage's legend. Its height is fixed, so that the stage does not move when the legend changes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<p>{@render children()}</p>

<style>
  p {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    align-content: start;
    gap: 0 0.8rem;
    height: 1lh;
    margin: 0.2rem 0 0;
    overflow: hidden;
    color: var(--muted);
    font-size: var(--text-tiny);
    white-space: nowrap;
  }
  p :global(b) {
    color: var(--ink);
    font-weight: 600;
  }
  @container (width < 15rem) {
    p {
      height: 2lh;
    }
  }
</style>
