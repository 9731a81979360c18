<!-- The index: each symptom, and what tells its likely causes apart. -->
<script lang="ts">
  import type { GuideEntry } from '../../page-data.ts';
  import Sparkline from '../Sparkline.svelte';
  import { bySymptom } from './symptoms.ts';
  import TextWithCode from '../TextWithCode.svelte';

  const { entries }: { entries: GuideEntry[] } = $props();
</script>

{#each bySymptom(entries) as { symptom, causes } (symptom)}
  <section>
    <h3>{symptom}</h3>
    <ul>
      {#each causes as { entry, sign } (entry)}
        <li>
          <a href="#{entry.lesson.slug}">
            <span class="sign"><TextWithCode text={sign} /></span>
            <span class="shape">
              {#if entry.thumbnail}<Sparkline chart={entry.thumbnail.charts[0]} />{/if}
            </span>
            <span class="cause">{entry.cause}</span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 7fr);
    gap: 0 1.5em;
    padding: 0.45em 0;
    border-bottom: 1px solid var(--hairline);
  }
  section:last-child {
    border: 0;
  }
  h3 {
    margin: 0.42em 0;
    font: 500 1.45em / 1.12 var(--serif);
  }
  ul,
  li {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    --sparkline-height: 1.5em;
    --sparkline-stroke: 1.25;
    display: grid;
    grid-template: 'sign shape cause' / minmax(0, 1fr) 3.6em 13em;
    align-items: center;
    gap: 0 0.9em;
    padding: 0.5em 0;
    text-decoration: none;
  }
  .sign {
    grid-area: sign;
  }
  .shape {
    grid-area: shape;
  }
  .cause {
    grid-area: cause;
    font-weight: 600;
    text-decoration: underline 1px var(--edge);
    text-underline-offset: 0.18em;
  }
  @media screen and (width < 60rem) {
    section {
      display: block;
    }
    h3 {
      margin-bottom: 0.1em;
    }
  }
  @media screen and (width < 44rem) {
    a {
      --sparkline-height: 2.2em;
      grid-template: 'sign shape' 'cause shape' / minmax(0, 1fr) 3.6em;
    }
  }
  @media print {
    section {
      grid-template-columns: 19em 1fr;
      padding: 0.25em 0;
    }
    h3 {
      margin: 0.15em 0 0;
      font-size: 1.3em;
      font-weight: 600;
    }
    a {
      --sparkline-height: 1em;
      --sparkline-stroke: 0.75;
      padding: 0.05em 0;
    }
    .cause {
      text-decoration: none;
    }
  }
</style>
