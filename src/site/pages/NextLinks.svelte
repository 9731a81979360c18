<!-- The links at the end of a lesson. -->
<script lang="ts">
  import type { LessonMeta } from '../page-data.ts';
  import TeacherLinks from './teaching/TeacherLinks.svelte';

  interface Props {
    root: string;
    slug: string;
    next?: LessonMeta;
    /** Called when it scrolls into view. */
    onreach(): void;
  }
  const { root, slug, next, onreach }: Props = $props();

  function watch(element: Element): () => void {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) onreach();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<nav aria-label="Where next" {@attach watch}>
  <a class="next" href="{root}{next ? `lessons/${next.slug}/` : '#lessons'}">
    <span class="kicker">{next ? 'Next lesson' : 'Next'}</span>
    {next?.title ?? 'Back to the course'}
  </a>
  <a href="{root}field-guide/"><span class="kicker">Field guide</span> Symptom to fix</a>
  <a href="{root}sandbox/"><span class="kicker">Sandbox</span> Every control</a>
  <p><span>To teach this lesson:</span> <TeacherLinks {root} {slug} /></p>
</nav>

<style>
  nav {
    display: grid;
    grid-template-columns: 1fr 1fr;
    column-gap: 1rem;
    max-width: var(--column);
    margin: 3.5rem auto 0;
    border-top: 1px solid var(--ink);
  }
  a {
    padding-top: 1rem;
    font-size: 0.9em;
  }
  .next {
    grid-column: 1 / -1;
    padding-bottom: 1.2rem;
    border-bottom: 1px solid var(--hairline);
    font-size: var(--text-heading);
    font-weight: 500;
    line-height: 1.12;
    letter-spacing: -0.015em;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0 1rem;
    margin: 1.2rem 0 0;
    padding-top: 0.8rem;
    border-top: 1px solid var(--hairline);
    color: var(--muted);
    font: 400 var(--text-small) / 1.8 var(--sans);
  }
  .kicker {
    /* Unlike a block, this does not take the link's underline. */
    display: inline-block;
    width: 100%;
    margin-bottom: 0.1rem;
  }
  .next .kicker {
    margin-bottom: 0.5rem;
  }
  @media print {
    nav {
      display: none;
    }
  }
</style>
