<!-- Shown only where the page round it allows that, as the snippet does. -->
<script lang="ts">
  import { onMount } from 'svelte';

  let isAllowed = $state(false);
  let element = $state<Element | null>(null);
  onMount(() => (isAllowed = document.fullscreenEnabled));

  const toggle = (): Promise<void> =>
    element ? document.exitFullscreen() : document.documentElement.requestFullscreen();
</script>

<svelte:document bind:fullscreenElement={element} />

{#if isAllowed}
  <button class="quiet" onclick={toggle}>{element ? 'Leave full screen' : 'Full screen'}</button>
{/if}

<style>
  button {
    min-height: 1.5rem;
    margin-left: auto;
    padding-block: 0;
    font-size: var(--text-tiny);
    font-weight: 400;
    white-space: nowrap;
  }
</style>
