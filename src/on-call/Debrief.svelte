<script lang="ts">
  import { onMount } from 'svelte';
  import { messageOf } from '../base/errors.ts';
  import { formatClock, formatDuration } from '../base/units.ts';
  import { clockAt } from './console/clock.ts';
  import Icon from '../figure/Icon.svelte';
  import { getLesson } from '../figure/page-context.ts';
  import ErrorNotice from '../figure/panels/ErrorNotice.svelte';
  import { Player } from '../figure/player/player.svelte.ts';
  import PlayerFigure from '../figure/PlayerFigure.svelte';
  import { recordGoal } from '../figure/progress.ts';
  import { arrive } from './arrive.ts';
  import type { Duty } from './duty.svelte.ts';
  import Findings from './Findings.svelte';
  import Futures from './Futures.svelte';
  import { review, type Review } from './review.ts';

  const { duty, onagain }: { duty: Duty; onagain(): void } = $props();
  const { game, shift, diagnosis } = $derived(duty);
  const { cause, story, sign, lesson } = $derived(shift.incident);
  const isRight = $derived(diagnosis === shift.id);
  const { root, slug } = getLesson();

  const REPLAY_SPEED = 10;
  /** As the lesson's front matter lists it. */
  const GOAL = 'shift';

  let reviewed = $state.raw<Review & { replay: Player }>();
  let failure = $state('');

  function rewindTo(signMs: number): Player {
    const figure = duty.figureOf('first-sign', duty.player.run, {
      title: `Rewound to the first sign, at ${clockAt(signMs)}, which is ${formatClock(signMs)} into the run`,
      opensAt: formatDuration(signMs),
      waits: true,
      speed: REPLAY_SPEED,
      charts: [sign.metric, game.alert.metric],
    });
    const caption = `${sign.says} Play on to watch your own shift from the inside.`;
    return new Player({ ...figure, caption }, duty.description);
  }

  async function prepare(): Promise<void> {
    failure = '';
    try {
      const found = await review(duty);
      if (isRight && found.futures[0].isOver) recordGoal(slug, GOAL);
      reviewed = { ...found, replay: rewindTo(found.signMs) };
    } catch (error) {
      failure = messageOf(error);
    }
  }

  onMount(prepare);
</script>

<figure class="figure" tabindex="-1" aria-label="Debrief" data-figure="debrief" {@attach arrive}>
  <p class="kicker">Debrief, seed {duty.link.seed}</p>
  <h2>{cause}</h2>
  <p class={['verdict', { wrong: !isRight }]}>
    <Icon name={isRight ? 'met' : 'missed'} />
    {#if isRight}You named it.
    {:else if diagnosis}You said: {game.incidents[diagnosis].cause}.
    {:else}You named no cause.{/if}
  </p>
  <p class="story">{story} <a href="{root}lessons/{lesson}/">Read its lesson.</a></p>

  {#if reviewed}
    <Futures {duty} futures={reviewed.futures} />
    <Findings {duty} paged={reviewed.paged} />
    <PlayerFigure player={reviewed.replay} {root} />
  {:else if failure}
    <ErrorNotice
      title="The debrief stopped."
      cause="Its worker failed: {failure}"
      remedy="Try again"
      onremedy={prepare}
    />
  {:else}
    <label class="wait">Playing the other futures <progress></progress></label>
  {/if}
  <button class="action" onclick={onagain}>Take another page</button>
</figure>

<style>
  figure {
    outline: none;
  }
  h2 {
    margin: 0;
    font: 500 var(--text-heading) / 1.12 var(--serif);
  }
  .verdict {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    margin: 0.4rem 0 0.7rem;
    color: var(--lease);
    font-size: var(--text-ui);
    font-weight: 600;
  }
  .wrong {
    color: var(--trouble);
  }
  .story {
    max-width: var(--column);
    margin-bottom: 1.4rem;
    font: 400 var(--text-body) / 1.45 var(--serif);
  }
  .wait {
    display: block;
    min-height: 30rem;
  }
  figure > :global(.figure) {
    margin-bottom: 1.5rem;
  }
</style>
