<!-- Plain text, with what stands in backticks set as code. -->
<script lang="ts">
  import Code from './Code.svelte';

  const { text }: { text: string } = $props();
</script>

{#each text.split('`') as piece, index (index)}
  {#if index % 2}<Code text={piece} />{:else}{piece}{/if}
{/each}
