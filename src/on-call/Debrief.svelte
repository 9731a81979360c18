<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../base/messages.ts';
  import { messageOf } from '../base/errors.ts';
  import { formatClock, formatDuration } from '../base/units.ts';
  import { clockAt } from './console/clock.ts';
  import Icon from '../figure/Icon.svelte';
  import { getLesson } from '../figure/page-context.ts';
  import ErrorNotice from '../figure/panels/ErrorNotice.svelte';
  import { Player } from '../figure/player/player.svelte.ts';
  import PlayerFigure from '../figure/PlayerFigure.svelte';
  import { recordGoal } from '../figure/progress.ts';
  import { focusScreen } from './focus-screen.ts';
  import type { GameLink } from './game-link.ts';
  import type { GameState } from './game-state.svelte.ts';
  import Findings from './Findings.svelte';
  import RunComparison from './RunComparison.svelte';
  import { prepareDebrief, type DebriefData } from './debrief-data.ts';

  const { gameState, onagain }: { gameState: GameState; onagain(level: GameLink['level']): void } =
    $props();
  const { game, shift, link, diagnosis, secondDiagnosis } = $derived(gameState);
  const { story, sign } = $derived(shift.incident);
  const [first, second] = $derived(shift.causes.map((id) => game.incidents[id]));
  const isRight = $derived(diagnosis === shift.causes[0] && secondDiagnosis === shift.causes[1]);
  const named = $derived(
    [diagnosis, secondDiagnosis].flatMap((id) => (id ? game.incidents[id].cause : [])),
  );
  const { root, slug, lessonPaths, hasHardLevel } = getLesson();

  const REPLAY_SPEED = 10;
  /** As the lesson's front matter lists it. */
  const GOAL = 'shift';

  let debrief = $state.raw<DebriefData & { replay: Player }>();
  let failure = $state('');

  function rewindTo(signMs: number): Player {
    const figure = gameState.figureOf('first-sign', gameState.player.run, {
      title: `Rewound to the first sign, at ${clockAt(signMs)}, which is ${formatClock(signMs)} into the run`,
      opensAt: formatDuration(signMs),
      waits: true,
      speed: REPLAY_SPEED,
      charts: [sign.metric, game.alert.metric],
    });
    const caption = t(`${sign.says} Play on to watch your own shift from the inside.`);
    return new Player({ ...figure, caption }, gameState.description);
  }

  async function prepare(): Promise<void> {
    failure = '';
    try {
      const found = await prepareDebrief(gameState);
      if (isRight && found.scoredRuns[0].isOver) recordGoal(slug, GOAL);
      debrief = { ...found, replay: rewindTo(found.signMs) };
    } catch (error) {
      failure = messageOf(error);
    }
  }

  onMount(prepare);
</script>

<figure
  class="figure"
  tabindex="-1"
  aria-label="Debrief"
  data-figure="debrief"
  {@attach focusScreen}
>
  <p class="kicker">Debrief, seed {link.seed}</p>
  <h2>{first.cause}</h2>
  {#if second}<p class="second">It set off: {second.cause}</p>{/if}
  <p class={['verdict', { wrong: !isRight }]}>
    <Icon name={isRight ? 'met' : 'missed'} />
    {#if isRight}You named it.
    {:else if named.length > 0}You said: {named.join(' → ')}.
    {:else}You named no cause.{/if}
  </p>
  <p class="story">
    {story}
    {#if lessonPaths?.[first.lesson]}
      <a href={root + lessonPaths[first.lesson]}>Read its lesson.</a>
    {/if}
    {#if second && lessonPaths?.[second.lesson]}
      <a href={root + lessonPaths[second.lesson]}>Read the second failure’s.</a>
    {/if}
  </p>

  {#if debrief}
    <RunComparison {gameState} scoredRuns={debrief.scoredRuns} />
    <Findings {gameState} paged={debrief.paged} />
    <PlayerFigure player={debrief.replay} {root} />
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
  <button class="action" onclick={() => onagain(link.level)}>Take another page</button>
  {#if link.level}
    <button onclick={() => onagain(undefined)}>Take an easier one</button>
  {:else if hasHardLevel}
    <button onclick={() => onagain('hard')}>Take a harder one</button>
  {/if}
</figure>

<style>
  figure {
    outline: none;
  }
  h2 {
    margin: 0;
    font: 500 var(--text-heading) / 1.12 var(--serif);
  }
  .second {
    margin: 0.2rem 0 0;
    font: 500 1.3rem / 1.2 var(--serif);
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
