<script lang="ts">
  import { languagePath } from 'virtual:course/site';
  import { urlInFile, urlOnSite } from '../../figure/share/address.ts';
  import { publicRoot } from '../../figure/share/share-address.svelte.ts';
  import { COURSE_FILE } from '../page-data.ts';
  import Shell from '../pages/Shell.svelte';
  import type { OfflineBundle } from './pack-pages.ts';

  const { path, bundle }: { path: string; bundle: OfflineBundle } = $props();
  const site = publicRoot();
  const target = $derived({
    path,
    query: location.search.replace(/^\?(page=[^&]*&?)?/, ''),
    fragment: location.hash,
  });
  const inCourseFile = $derived(
    urlInFile(new URL(`${COURSE_FILE}.html`, location.href).href, target),
  );
  const held = $derived(
    Object.entries(bundle.pages).filter(([each]) => !each.startsWith('embed/')),
  );
</script>

<Shell root="/">
  <div>
    <h1>That is not in this file</h1>
    {#if bundle.opensOn}
      <p>
        This file has one lesson. The rest is in <a href={inCourseFile}>the whole course’s file</a>,
        if you have <code>{COURSE_FILE}.html</code> in the same folder.
      </p>
    {/if}
    {#if site}<p>
        That page is <a href={urlOnSite(site + languagePath, target)}>on the site</a>.
      </p>{/if}
    <p>This file holds:</p>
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
