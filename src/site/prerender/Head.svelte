<!-- A component, so that Svelte does the escaping. -->
<script lang="ts">
  import type { Alternate } from '../page-data.ts';
  import type { Assets, Page } from './page.ts';

  interface Props {
    page: Page;
    assets: Assets;
    root: string;
    /** The site's public address if it is known: most link previews need a whole URL. */
    homepage?: string;
    alternates: Alternate[];
  }
  const { page, assets, root, homepage, alternates }: Props = $props();
</script>

<svelte:head>
  <title>{page.title}</title>
  <meta name="description" content={page.description} />
  <meta property="og:title" content={page.title} />
  <meta property="og:description" content={page.description} />
  {#if page.preview}
    <meta property="og:image" content={(homepage ?? root) + page.preview} />
    <meta name="twitter:card" content="summary_large_image" />
  {/if}
  {#each alternates.length > 1 ? alternates : [] as { language, href } (language)}
    <link rel="alternate" hreflang={language} {href} />
  {/each}
  <link rel="icon" href="{root}icon.svg" />
  {#each assets.fonts as font (font)}
    <link rel="preload" as="font" type="font/woff2" crossorigin="anonymous" href={root + font} />
  {/each}
  {#each assets.styles as style (style)}<link rel="stylesheet" href={root + style} />{/each}
  {#each assets.chunksOf(page.sources) as chunk (chunk)}
    <link rel="modulepreload" href={root + chunk} />
  {/each}
</svelte:head>
