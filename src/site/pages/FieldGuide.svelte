<script lang="ts">
  import { title } from 'virtual:course/site';
  import type { FieldGuideData } from '../page-data.ts';
  import Cause from './field-guide/Cause.svelte';
  import Symptoms from './field-guide/Symptoms.svelte';
  import Shell from './Shell.svelte';

  const { root, entries }: FieldGuideData & { root: string } = $props();
</script>

<Shell {root}>
  <div class="guide">
    <header>
      <h1><span class="on-paper">{title}:&nbsp;</span>Field guide</h1>
      <p>
        Start from what you see, and run the check before the fix. These are likely causes, not all
        of them, and the charts are simulated.
      </p>
    </header>
    {#if entries.length === 0}
      <p>No lesson here has an entry yet.</p>
    {:else}
      <h2 class="kicker" id="symptoms">What do you see?</h2>
      <div><Symptoms {entries} /></div>
      <h2 class="kicker" id="causes">Check it, then fix it</h2>
      <div class="causes">
        {#each entries as entry (entry)}<Cause {entry} {root} />{/each}
      </div>
    {/if}
  </div>
</Shell>

<style>
  .guide {
    font: 400 0.9375rem / 1.45 var(--sans);
  }
  header {
    margin-top: clamp(0.3rem, 2vw, 1.5rem);
    font: 400 var(--text-body) / 1.4 var(--serif);
  }
  header p {
    max-width: var(--column);
    margin: 0.5em 0 0;
  }
  .on-paper {
    display: none;
  }
  h2 {
    margin: clamp(1.5rem, 4vw, 2.6rem) 0 0;
    padding-bottom: 0.6em;
    border-bottom: 1px solid var(--ink);
  }

  /* One side of A4 or Letter. The page is named, as every page shares one style sheet. */
  @page field-guide {
    margin: 9mm 10mm;
  }
  @media print {
    .guide {
      --text-tiny: 7pt;
      font-size: 7.2pt;
      line-height: 1.18;
      page: field-guide;
    }
    header {
      display: flex;
      align-items: center;
      justify-content: space-between;
      margin: 0;
      font: inherit;
    }
    h1 {
      font: 600 18pt / 1 var(--serif);
    }
    header p {
      max-width: 33em;
      margin: 0;
      color: var(--muted);
      text-align: right;
    }
    .on-paper {
      display: inline;
    }
    h2 {
      margin-top: 0.8em;
      padding-bottom: 0.2em;
    }
    .causes {
      columns: 3;
      column-gap: 1.1em;
    }
  }
</style>
