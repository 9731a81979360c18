<script lang="ts">
  import { t } from '../../base/messages.ts';
  import type { Prediction } from '../../authoring/lesson.ts';
  import Icon from '../Icon.svelte';
  import type { Player } from '../player/player.svelte.ts';
  import TaskPrompt from './TaskPrompt.svelte';

  const { player, prediction }: { player: Player; prediction: Prediction } = $props();

  let options: HTMLElement;
  const guess = $derived(player.guess?.option);
  // The reasons are about the run as it was written, and may be false of any other.
  const isRevealed = $derived(Boolean(player.guess?.isSettled) && player.isAsWritten);
  /** The option whose reason is on show: the guess at first, then whichever the reader asks about. */
  let explained = $derived(guess);

  $effect(() => {
    const isOver = player.state === 'ended' && player.isAsWritten;
    if (isOver && guess !== undefined && !isRevealed)
      player.guess = { option: guess, isSettled: true };
  });

  // The button is about to be hidden, which would lose the keyboard focus.
  function keepFocus(): void {
    options.querySelectorAll('button')[guess ?? 0].focus();
  }

  function skip(): void {
    keepFocus();
    player.seek(player.run.untilMs);
  }

  function goBack(): void {
    keepFocus();
    player.open();
  }

  function choose(option: number): void {
    if (isRevealed) {
      explained = option;
      return;
    }
    player.guess = { option, isSettled: false };
    player.playIfMotionAllowed();
  }
</script>

<TaskPrompt kind={t('Predict')} text={prediction.question}>
  <div class="options" bind:this={options}>
    {#each prediction.options as { text, correct }, option (text)}
      <button
        aria-pressed={guess === option}
        onclick={() => choose(option)}
        class={{ right: isRevealed && correct }}
      >
        <Icon name={isRevealed ? (correct ? 'met' : 'missed') : 'open'} />
        {text}
        {#if isRevealed}<span class="visually-hidden">({correct ? 'right' : 'wrong'})</span>{/if}
      </button>
    {/each}
  </div>
  <!-- All the reasons share one cell, so that the tallest reserves room for any of them. -->
  <div class="reasons" aria-live="polite">
    <p class={['prompt', { away: isRevealed }]}>
      {#if !player.isAsWritten}
        The question is about the run before it was changed.
        <button class="quiet" onclick={goBack}>Go back to that run</button>
      {:else if guess === undefined}
        Choose an answer to start the run.
      {:else}
        The answer comes when the run ends.
        <button class="quiet" onclick={skip}> Skip to the end </button>
      {/if}
    </p>
    {#each prediction.options as { text, reason, correct }, option (text)}
      <p class={{ away: !isRevealed || option !== explained }}>
        {const verdict = $derived(correct ? t('right') : t('wrong'))}
        <b>
          {option === guess ? `Your guess, “${text}”, is ${verdict}.` : `“${text}” is ${verdict}.`}
        </b>
        {reason}
      </p>
    {/each}
  </div>
</TaskPrompt>

<style>
  p {
    margin: 0;
  }
  b {
    margin-right: 0.3em;
    font-weight: 600;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    margin: 0.55rem 0;
  }
  .right {
    border-color: var(--lease);
    color: var(--lease);
    font-weight: 600;
  }
  [aria-pressed='true'],
  [aria-pressed='true']:hover {
    background: var(--ink);
    color: var(--paper);
  }
  .reasons {
    display: grid;
  }
  .reasons p {
    grid-area: 1 / 1;
  }
  .prompt {
    color: var(--muted);
  }
  .away {
    visibility: hidden;
  }
</style>
