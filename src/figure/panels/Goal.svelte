<script lang="ts">
  import { t } from '../../base/messages.ts';
  import { labelDuration } from '../../base/units.ts';
  import type { FigureData } from '../../authoring/figure.ts';
  import Icon from '../Icon.svelte';
  import type { Player } from '../player/player.svelte.ts';
  import TaskPrompt from './TaskPrompt.svelte';

  const { player, goal }: { player: Player; goal: NonNullable<FigureData['goal']> } = $props();

  const WORDS = { open: t('Not yet decided'), met: t('Met'), missed: t('Missed') };
</script>

<TaskPrompt kind={goal.isChallenge ? t('Challenge') : t('Goal')} text={goal.title}>
  <ul data-goal={player.isGoalMet ? 'met' : 'unmet'}>
    {#each goal.conditions as condition, index (condition)}
      {const verdict = $derived(
        (!player.loader.failure && player.loader.view?.judgements[index].verdict) || 'open',
      )}
      <li class={verdict}>
        <Icon name={verdict} />
        <span><span class="visually-hidden">{WORDS[verdict]}:</span> {condition}</span>
      </li>
    {/each}
    {#if goal.isOnMeans}<li class="basis">Judged on {labelDuration(player.everyMs)} means</li>{/if}
  </ul>
</TaskPrompt>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 1.6rem;
    margin: 0.3rem 0 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    margin: 0;
  }
  .met {
    color: var(--lease);
  }
  .missed {
    color: var(--trouble);
  }
  .basis {
    align-self: center;
    color: var(--muted);
    font-size: var(--text-tiny);
  }
</style>
