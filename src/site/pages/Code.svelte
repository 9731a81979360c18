<!-- Code that wraps at its spaces. A line that ended inside `--previous` would be typed wrongly. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<code>
  {#each text.split(/(\s+)/) as piece, index (index)}
    {#if index % 2}{piece}{:else}<span>{piece}</span>{/if}
  {/each}
</code>

<style>
  code {
    font-size: var(--code-size, 0.92em);
    font-variant-ligatures: none;
  }
  span {
    white-space: nowrap;
  }
  /* A command's word may be longer than a line, and then has to break. */
  :global(pre) span {
    display: inline-block;
    white-space: inherit;
  }
</style>
