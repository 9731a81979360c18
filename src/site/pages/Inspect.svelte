<script lang="ts">
  import { MAX_DUMP_BYTES, MAX_MANIFEST_BYTES } from '../../inspect/limits.ts';
  import type { InspectData } from '../page-data.ts';
  import Cgroups from './inspect/Cgroups.svelte';
  import { Choices } from './inspect/choices.svelte.ts';
  import FileInput from './inspect/FileInput.svelte';
  import Manifest from './inspect/Manifest.svelte';
  import { Reading } from './inspect/reading.svelte.ts';
  import Sources from './inspect/Sources.svelte';
  import Shell from './Shell.svelte';

  const { root, probes, leak }: InspectData & { root: string } = $props();

  const reading = new Reading();
  const choices = new Choices();
</script>

<Shell {root}>
  <header>
    <h1>Does this affect me?</h1>
    <p>
      Bring a manifest to see what a full node would do to its probes, or a node’s cAdvisor metrics
      to count its leaked cgroups. The file is read in this tab, and is sent nowhere.
    </p>
  </header>

  <div class="start side-by-side">
    <FileInput {reading} />
    <Sources>
      Up to {MAX_MANIFEST_BYTES / 1e6} MB of manifest, or {MAX_DUMP_BYTES / 1e6} MB of metrics.
    </Sources>
  </div>

  {#each reading.report ? [reading.report] : [] as report (report)}
    <section aria-labelledby="result">
      {#if report.kind === 'manifest'}
        <Manifest {report} {choices} description={probes} {root} />
      {:else}
        <Cgroups {report} description={leak} {root} />
      {/if}
    </section>
  {/each}
</Shell>

<style>
  header {
    max-width: 44rem;
    margin-top: clamp(0.3rem, 2vw, 1.5rem);
  }
  header p {
    margin-top: 1rem;
  }
  .start {
    margin-top: 1.8rem;
    font: 400 var(--text-small) / 1.45 var(--sans);
  }
  section {
    overflow-wrap: anywhere;
  }
  section :global(figure) {
    overflow-wrap: normal;
  }
  section > :global(p) {
    max-width: 44rem;
  }
  section :global(h2:focus) {
    outline: none;
  }
</style>
