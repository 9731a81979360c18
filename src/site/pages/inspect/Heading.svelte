<!-- A result's heading, which takes the focus, and the warnings about the file. -->
<script lang="ts">
  import { plural } from '../../../base/messages.ts';

  const { title, notes }: { title: string; notes: string[] } = $props();

  const MOST_UNFOLDED = 3;

  function arrive(heading: HTMLElement): void {
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }
</script>

<h2 id="result" tabindex="-1" {@attach arrive}>{title}</h2>
{#if notes.length > 0}
  <details class="notice" open={notes.length <= MOST_UNFOLDED}>
    <summary>
      {plural('{count} note on the file', '{count} notes on the file', { count: notes.length })}
    </summary>
    <ul>
      {#each notes as note, index (index)}<li>{note}</li>{/each}
    </ul>
  </details>
{/if}

<style>
  h2 {
    margin-top: 1.5rem;
    padding-top: 1.2rem;
    border-top: 1px solid var(--ink);
  }
  details {
    margin-bottom: 1.2rem;
    font: 400 var(--text-small) / 1.45 var(--sans);
  }
  ul {
    margin: 0.3rem 0 0;
  }
</style>
