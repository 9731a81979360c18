<script lang="ts">
  import { onMount } from 'svelte';
  import { description, heading } from 'virtual:course/site';
  import {
    loadProgress,
    noProgress,
    type Problem,
    type Progress,
  } from '../../figure/progress/storage.ts';
  import { t } from '../../base/messages.ts';
  import { prefersReducedMotion } from '../../draw/media-queries.ts';
  import type { HomeData } from '../page-data.ts';
  import Hero from './home/Hero.svelte';
  import LessonCard from './home/LessonCard.svelte';
  import ProgressSettings from './home/ProgressSettings.svelte';
  import { nextStep, lessonStatusOf } from './home/lesson-status.ts';
  import Shell from './Shell.svelte';

  const { root, lessons, hero, hasUntranslated }: HomeData & { root: string } = $props();

  let stored = $state.raw<Progress | Problem>();
  let areLoopsPlaying = $state(true);
  const course = $derived(
    lessons.map((lesson) =>
      lessonStatusOf(lesson, typeof stored === 'object' ? stored : noProgress()),
    ),
  );
  const step = $derived(nextStep(course));

  function reload(): void {
    stored = loadProgress();
  }

  onMount(reload);
  onMount(() => void (areLoopsPlaying = !prefersReducedMotion()));
</script>

<!-- Another tab may add to it, and the Back button may restore this page as it was left. -->
<svelte:window onstorage={reload} onpageshow={reload} />

<Shell {root}>
  <div class="opening">
    <h1>{heading || 'Why clusters fall over'}</h1>
    <p>
      {description ||
        'Real incidents, re-enacted in your browser: cause the outage, rewind it and try the fix.'}
    </p>
  </div>
  <Hero {...hero} />

  <div class="heading" id="lessons">
    <h2>The course</h2>
    <a class="start" href={root + step.path}>{step.label}</a>
    <p>
      {t('{read} of {all} lessons read', {
        read: course.filter(({ read }) => read).length,
        all: course.length,
      })}
      <button class="quiet" onclick={() => (areLoopsPlaying = !areLoopsPlaying)}>
        {areLoopsPlaying ? t('Stop the pictures') : t('Move the pictures')}
      </button>
    </p>
  </div>
  <ol>
    {#each course as status (status.lesson.slug)}<LessonCard
        {status}
        {root}
        isPlaying={areLoopsPlaying}
      />{/each}
  </ol>
  {#if hasUntranslated}<p><a href="{root}../#lessons">More lessons, not yet translated</a></p>{/if}
  <ProgressSettings {stored} onchange={reload} />

  <div class="tools">
    <section>
      <p class="kicker">In an incident now?</p>
      <h2><a href="{root}field-guide/">The field guide</a></h2>
      <p>
        From the symptom that you see to its likely cause, a check and the fix. It prints on one
        sheet.
      </p>
    </section>
    <section>
      <p class="kicker">A question of your own?</p>
      <h2><a href="{root}sandbox/">The sandbox</a></h2>
      <p>Any of these clusters with every control at once, and a link to share what you find.</p>
    </section>
    <section>
      <p class="kicker">A room to teach?</p>
      <h2><a href="{root}workshops/">Workshops</a></h2>
      <p>Agendas, a view for the projector, notes, and the course as one file.</p>
    </section>
  </div>
</Shell>

<style>
  .opening {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: space-between;
    gap: 0.7rem 2rem;
    margin: clamp(0.3rem, 2vw, 1.5rem) 0 clamp(0.5rem, 2.5vw, 2rem);
  }
  h1 {
    font-size: clamp(2.2rem, 1.2rem + 4vw, 4.3rem);
    line-height: 0.98;
  }
  .opening p {
    max-width: 24rem;
    margin: 0;
    font-size: 0.9em;
    line-height: 1.35;
  }
  /* One line whatever it says, so that a returning reader's page does not shift. */
  .start {
    display: block;
    width: fit-content;
    max-width: 100%;
    padding: 0.45rem 1rem;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    font: 500 var(--text-ui) / 1.3 var(--sans);
    text-decoration: none;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h2 {
    margin: 0 0 0.5rem;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.3rem 1.5rem;
    margin-bottom: 0.7rem;
    scroll-margin-top: 1.5rem;
  }
  .heading button {
    margin-left: 1rem;
  }
  @media (width < 60rem) {
    .heading :is(h2, p) {
      width: 100%;
    }
  }
  .heading p {
    margin: 0 0 0 auto;
    color: var(--muted);
    font: 400 var(--text-small) / 1.4 var(--sans);
    font-variant-numeric: tabular-nums;
  }
  ol {
    margin-bottom: 0.8rem;
    padding: 0;
    border-top: 1px solid var(--ink);
    list-style: none;
    counter-reset: lesson;
  }
  .tools {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 2rem 3rem;
    margin-top: clamp(1.5rem, 5vw, 3.5rem);
  }
  section {
    position: relative;
    padding-top: 1rem;
    border-top: 1px solid var(--ink);
  }
  section a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  section p:last-child {
    margin: 0;
    color: var(--muted);
    font-size: 0.9em;
  }
</style>
