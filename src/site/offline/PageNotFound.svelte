<script lang="ts">
  import { urlOnSite } from '../../figure/share/address.ts';
  import { publicRoot } from '../../figure/share/share-address.svelte.ts';
  import Shell from '../pages/Shell.svelte';
  import type { OfflineBundle } from './pack-pages.ts';

  const { path, bundle }: { path: string; bundle: OfflineBundle } = $props();
  const site = publicRoot();
  const held = $derived(
    Object.entries(bundle.pages).filter(([each]) => !each.startsWith('embed/')),
  );
</script>

<Shell root="/">
  <div>
    <h1>That is not in this file</h1>
    <p>
      You are reading an offline copy of Stampede.
      {#if site}That page is <a href={urlOnSite(site, { path, fragment: location.hash })}>
          on the site
        </a>.{/if}
      This file holds:
    </p>
    <ul>
      {#each held as [each, { title }] (each)}<li><a href="/{each}">{title}</a></li>{/each}
    </ul>
  </div>
</Shell>

<style>
  div {
    max-width: var(--column);
    margin: 1rem auto;
  }
  h1 {
    margin-bottom: 1rem;
  }
</style>
