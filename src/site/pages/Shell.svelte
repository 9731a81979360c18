<script lang="ts">
  import type { Snippet } from 'svelte';
  import { repository, title } from '../../../site.config.ts';

  const { root, children }: { root: string; children: Snippet } = $props();
</script>

<header>
  <a class="name" href={root}>{title}</a>
  <nav aria-label="Site">
    <a href="{root}#lessons">Lessons</a>
    <a href="{root}field-guide/">Field guide</a>
    <a href="{root}sandbox/">Sandbox</a>
  </nav>
</header>
<main>{@render children()}</main>
<footer>
  Every figure is a seeded simulation that runs in your browser. You can <a href="{root}inspect/">
    bring your own cluster
  </a>{repository ? ',' : ' or'} <a href="{root}workshops/"> teach with it </a>{#if repository}, or <a
      href={repository}
    >
      read its source
    </a>{/if}.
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
    gap: clamp(0.7rem, 3.4vw, 1.4rem);
    font: 400 var(--text-small) / 1.8 var(--sans);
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
