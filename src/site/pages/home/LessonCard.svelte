<script lang="ts">
  import { plural } from '../../../base/messages.ts';
  import Icon from '../../../figure/Icon.svelte';
  import StageLoop from './StageLoop.svelte';
  import LessonByline from '../LessonByline.svelte';
  import type { LessonStatus } from './lesson-status.ts';

  const { status, root, isPlaying }: { status: LessonStatus; root: string; isPlaying: boolean } =
    $props();
  const { lesson, opened, read, goalsMet, goalsHelped } = $derived(status);
  const goals = $derived(lesson.allGoals.length);
  const tally = $derived(
    plural('{met} of {count} goal met', '{met} of {count} goals met', {
      met: goalsMet,
      count: goals,
    }),
  );
</script>

<li class={{ read }}>
  <div class="about">
    <LessonByline meta={lesson} />
    <h3><a href="{root}lessons/{lesson.slug}/">{lesson.title}</a></h3>
    <p class="description">{lesson.description}</p>
  </div>
  {#if lesson.loop}<div class="picture">
      <StageLoop loop={lesson.loop} {root} {isPlaying} />
    </div>{/if}
  <p class="standing">
    <span class={{ begun: opened, done: read }}>
      <Icon name={read ? 'met' : opened ? 'play' : 'open'} />
      {read ? 'Read' : opened ? 'Started' : 'Not started'}
    </span>
    {#if goals > 0}
      <span class={{ begun: goalsMet > 0, done: goalsMet - goalsHelped === goals }}>
        {#each lesson.allGoals as goal, index (goal)}
          <i class={{ met: index < goalsMet - goalsHelped }}></i>
        {/each}
        {goalsHelped > 0 ? `${tally}, ${goalsHelped} with help` : tally}
      </span>
    {/if}
  </p>
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template:
      'number about picture' 1fr
      'number standing picture' auto
      / auto minmax(0, 1fr) clamp(19rem, 34vw, 22.4rem);
    gap: 0.9rem 0;
    margin: 0;
    padding: 1.7rem 0;
    border-bottom: 1px solid var(--hairline);
    counter-increment: lesson;
  }
  li::before {
    content: counter(lesson);
    grid-area: number;
    width: clamp(2.8rem, 6vw, 4.5rem);
    color: var(--muted);
    font-size: 3.4rem;
    font-weight: 300;
    line-height: 1;
  }
  .read::before {
    color: var(--lease);
  }
  .about {
    grid-area: about;
    padding-right: clamp(1.5rem, 4vw, 3.5rem);
  }
  h3 {
    margin: 0 0 0.5rem;
    font-size: var(--text-heading);
    font-weight: 500;
  }
  a::after {
    z-index: 1;
    content: '';
    position: absolute;
    inset: 0;
  }
  .description {
    margin: 0;
    color: var(--muted);
    font-size: 0.9em;
  }
  .picture {
    grid-area: picture;
    align-self: center;
  }
  /* The first column is fixed, so that nothing moves when the progress is filled in. */
  .standing {
    display: grid;
    grid-area: standing;
    grid-template-columns: 7.5rem auto;
    align-items: start;
    margin: 0;
    color: var(--muted);
    font: 400 var(--text-small) / 1.4 var(--sans);
    font-variant-numeric: tabular-nums;
  }
  span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.35rem;
  }
  .begun {
    color: var(--ink);
  }
  .done {
    color: var(--lease);
  }
  i {
    width: 0.55rem;
    height: 0.55rem;
    margin: 0.3rem 0.1rem;
    border: 1.5px solid;
    rotate: 45deg;
  }
  .met {
    background: currentColor;
  }
  @media (width < 44rem) {
    li {
      grid-template: 'about' 'picture' 'standing' / minmax(0, 1fr);
    }
    li::before {
      position: absolute;
      top: 1.9rem;
      grid-area: auto;
      font-size: 2.7rem;
    }
    .about {
      padding: 0;
    }
    .about :global(.kicker) {
      display: flex;
      align-items: center;
      min-height: 2.2rem;
      margin-left: 2.1rem;
    }
  }
</style>
