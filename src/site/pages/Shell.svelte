<script lang="ts">
  import { getContext, type Snippet } from 'svelte';
  import { isModelTranslated, repository, title } from 'virtual:course/site';
  import { ALTERNATES, type Alternate } from '../page-data.ts';

  const { root, children }: { root: string; children: Snippet } = $props();
  const alternates = getContext<Alternate[] | undefined>(ALTERNATES) ?? [];
</script>

<header>
  <a class="name" href={root}>{title}</a>
  <nav aria-label="Site">
    <a href="{root}#lessons">Lessons</a>
    <a href="{root}field-guide/">Field guide</a>
    <a href="{root}sandbox/">Sandbox</a>
    {#each alternates as { language, name, href } (language)}
      <!-- With the fragment, which holds the run. -->
      <a
        {href}
        lang={language}
        hreflang={language}
        onclick={(event) => (event.currentTarget.hash = location.hash)}
      >
        {name}
      </a>
    {/each}
  </nav>
</header>
<main>{@render children()}</main>
<footer>
  Every figure is a seeded simulation that runs in your browser. You can
  <a href="{root}inspect/">bring your own cluster</a> or
  <a href="{root}workshops/">teach with it</a>.
  {#if repository}<a href={repository}>Read its source.</a>{/if}
  {#if isModelTranslated}These pages’ controls and labels were translated by a language model.{/if}
</footer>

<style>
  header,
  main,
  footer {
    width: min(var(--wide), 100% - 2 * var(--gutter));
    margin-inline: auto;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding: 0.9rem 0;
  }
  header a {
    text-decoration: none;
  }
  .name {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font: 600 var(--text-ui) / 1.5 var(--sans);
  }
  /* As a stylesheet's image, it is inside an offline file too. */
  .name::before {
    content: '';
    width: 22px;
    height: 22px;
    background: url('../../../public/icon.svg?inline');
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    column-gap: clamp(0.7rem, 3.4vw, 1.4rem);
    font: 400 var(--text-small) / 1.8 var(--sans);
  }
  /* The site's name leads there too, and the languages need the room. */
  @media (width < 26rem) {
    nav:has([hreflang]) a:first-child {
      display: none;
    }
  }
  footer {
    margin-top: 5rem;
    padding: 1.2rem 0 3rem;
    border-top: 1px solid var(--hairline);
    color: var(--muted);
    font: 400 var(--text-tiny) / 1.5 var(--sans);
  }
  @media print {
    header,
    footer {
      display: none;
    }
    main {
      width: auto;
    }
  }
</style>
