<!-- How the goal stands, with its hints and solution. It sits by the controls, where the reader is looking. -->
<script lang="ts">
  import type { FigureData } from '../../authoring/figure.ts';
  import type { Player } from '../player/player.svelte.ts';

  interface Props {
    player: Player;
    goal: NonNullable<FigureData['goal']>;
    isHomework?: boolean;
  }
  const { player, goal, isHomework }: Props = $props();

  let hintsShown = $state(0);
  const miss = $derived(player.loader.view?.judgements.find(({ verdict }) => verdict === 'missed'));
  const { otherSeeds, figure } = $derived(player);
  const isOnTrial = $derived(goal.isChallenge && player.isMetOnThisSeed);

  $effect(() => {
    if (!isOnTrial) return;
    const { run, everyMs } = player;
    return otherSeeds.judge(
      run,
      { lesson: figure.lesson!, figure: figure.id, everyMs },
      goal.variants,
    );
  });

  function watch(): void {
    player.rerun(otherSeeds.miss!.run);
    player.play();
  }

  function solve(): void {
    player.loadSolution(goal.solution);
    player.play();
  }
</script>

<div class="help">
  <p role="status" class={{ met: player.isGoalMet, missed: miss || otherSeeds.miss }}>
    {#if player.isGoalMet}
      {goal.variants
        ? 'Goal met, at every load and on four seeds.'
        : goal.isChallenge
          ? 'Goal met, on this seed and three others.'
          : 'Goal met.'}
      {player.isSolution ? 'That was our solution.' : ''}
    {:else if otherSeeds.miss}
      {const { instead } = $derived(otherSeeds.miss.judgement)}
      {goal.variants
        ? `It misses at another load or seed: ${instead}.`
        : instead
          ? `That was luck: it misses on another seed: ${instead}.`
          : 'That was luck: it misses on another seed.'}
    {:else if otherSeeds.failure}
      The other seeds could not be run. Play it again. {otherSeeds.failure}
    {:else if isOnTrial}
      {goal.variants
        ? 'Met here. Trying the other loads and seeds…'
        : 'Met on this seed. Trying three others…'}
    {:else if miss}
      {miss.instead ? `Missed: ${miss.instead}. Try again.` : 'Missed. Try again.'}
    {:else}
      The goal is not met yet.
    {/if}
  </p>
  {#if otherSeeds.miss}
    <button class="quiet" onclick={watch}>
      {goal.variants ? 'Watch that run' : 'Watch that seed'}
    </button>
  {/if}
  {#if goal.hints.length > 0 && !isHomework}
    <button
      class="quiet"
      aria-disabled={hintsShown >= goal.hints.length}
      onclick={() => hintsShown++}
    >
      Hint
    </button>
  {/if}
  {#if !isHomework}<button class="quiet" onclick={solve}>Load a solution</button>{/if}
</div>
<ol aria-live="polite">
  {#each goal.hints.slice(0, hintsShown) as hint (hint)}<li>{hint}</li>{/each}
</ol>

<style>
  .help {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1rem;
    margin-top: 0.6rem;
  }
  p {
    flex: 1 1 20rem;
    margin: 0;
    color: var(--muted);
  }
  .met {
    color: var(--lease);
    font-weight: 600;
  }
  .missed {
    color: var(--trouble);
    font-weight: 500;
  }
  ol {
    margin: 0;
    padding-left: 1.2rem;
  }
  li {
    margin: 0.35rem 0 0;
  }
</style>
