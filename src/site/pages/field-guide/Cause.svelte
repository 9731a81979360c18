<!-- One cause: its shape, how to confirm it, and what to do. -->
<script lang="ts">
  import Icon from '../../../figure/Icon.svelte';
  import type { GuideEntry } from '../../page-data.ts';
  import LessonThumbnail from '../LessonThumbnail.svelte';
  import Command from './Command.svelte';
  import TextWithCode from '../TextWithCode.svelte';

  const { entry, root }: { entry: GuideEntry; root: string } = $props();
  const { lesson, thumbnail } = $derived(entry);
</script>

<article id={lesson.slug}>
  <header>
    <h3>{entry.cause}</h3>
    <p><TextWithCode text={entry.affects} /></p>
  </header>
  {#if thumbnail}<div class="picture"><LessonThumbnail {thumbnail} /></div>{/if}
  <dl>
    <dt>Check</dt>
    <dd><Command command={entry.command} /><TextWithCode text={entry.confirmedBy} /></dd>
    <dt class="fix"><Icon name="met" />Fix</dt>
    <dd><TextWithCode text={entry.fix} /></dd>
    <dt class="false-fix"><Icon name="missed" />Not a fix</dt>
    <dd><TextWithCode text={entry.falseFix} /></dd>
    <dt>Not this?</dt>
    <dd><TextWithCode text={entry.otherwise} /></dd>
    <dt class="lesson">Lesson</dt>
    <dd class="lesson"><a href="{root}lessons/{lesson.slug}/">{lesson.title}</a></dd>
  </dl>
</article>

<style>
  article {
    --sparkline-height: 4.6rem;
    display: grid;
    grid-template: 'header steps' auto 'picture steps' 1fr / minmax(0, 2fr) minmax(0, 3fr);
    gap: 1.2em 3em;
    padding: 1.9em 0;
    border-bottom: 1px solid var(--hairline);
    break-inside: avoid;
  }
  article:last-child {
    padding-bottom: 0;
    border: 0;
  }
  header {
    grid-area: header;
  }
  h3 {
    margin: 0 0 0.3em;
    font: 500 var(--text-heading) / 1.12 var(--serif);
  }
  :target h3 {
    color: var(--status);
  }
  p {
    margin: 0;
    color: var(--muted);
  }
  .picture {
    grid-area: picture;
  }
  dl {
    display: grid;
    grid-area: steps;
    grid-template-columns: 6.4em minmax(0, 1fr);
    align-content: start;
    align-items: baseline;
    gap: 0.7em 0;
    margin: 0;
  }
  dt {
    display: flex;
    align-items: baseline;
    gap: 0.3em;
    font-weight: 600;
  }
  dt :global(svg) {
    width: 0.8em;
    height: 0.8em;
    stroke-width: 2.2;
  }
  dd {
    margin: 0;
  }
  .fix {
    color: var(--lease);
  }
  .false-fix {
    color: var(--trouble);
  }
  @media screen and (width < 60rem) {
    article {
      grid-template: 'header picture' 'steps steps' / 1fr 1fr;
      column-gap: 2em;
    }
  }
  @media screen and (width < 44rem) {
    article {
      --sparkline-height: 3.4rem;
      grid-template: 'header' 'picture' 'steps' / minmax(0, 1fr);
    }
    dl {
      display: block;
    }
    dd {
      margin-top: 0.15em;
    }
    dd + dt {
      margin-top: 0.8em;
    }
  }
  @media print {
    article,
    article:last-child {
      grid-template: 'header' auto 'steps' 1fr / minmax(0, 1fr);
      gap: 0.45em;
      padding: 0.7em 0 0.4em;
      border: 0;
    }
    h3 {
      margin: 0;
      font-size: 1.4em;
      font-weight: 600;
    }
    dl {
      display: block;
    }
    /* Each label runs into its text, as the columns are narrow. */
    dt {
      float: left;
      margin-right: 0.5em;
    }
    dt:first-child {
      display: none;
    }
    dd {
      margin-bottom: 0.3em;
    }
    .picture,
    .lesson {
      display: none;
    }
  }
</style>
