<!-- A prediction for the room: first to vote on, and after the run with its answer. -->
<script lang="ts">
  import { sum } from 'd3';
  import Icon from '../../figure/Icon.svelte';
  import type { FigureData } from '../../authoring/figure.ts';

  interface Props {
    figure: FigureData;
    /** The hands counted for each option. */
    votes: number[];
    isAnswered: boolean;
  }
  let { figure, votes = $bindable(), isAnswered }: Props = $props();
  const { question, options } = $derived(figure.prediction!);
  const letterOf = (option: number): string => String.fromCharCode(65 + option);

  function count(option: number, more: number): void {
    votes = options.map((_, each) =>
      Math.max(0, (votes[each] ?? 0) + (each === option ? more : 0)),
    );
  }
</script>

<div class={['vote', { isAnswered }]} data-block>
  <p class="kicker">{isAnswered ? 'The answer' : 'Predict'} · {figure.title}</p>
  {#if !isAnswered}<p class="setting">{figure.caption}</p>{/if}
  <h2>{question}</h2>
  <ol>
    {#each options as { text, reason, correct }, option (text)}
      {const hands = $derived(votes[option] ?? 0)}
      <li class={{ right: isAnswered && correct }} style:--share={hands / Math.max(1, sum(votes))}>
        <b>{letterOf(option)}</b>
        <div>
          <p class="text">
            {text}
            {#if isAnswered && correct}<span><Icon name="met" />right</span>{/if}
          </p>
          {#if isAnswered}<p class="reason">{reason}</p>{/if}
        </div>
        <div class="hands">
          {#if !isAnswered}
            <button
              aria-label="One vote fewer for {letterOf(option)}"
              onclick={() => count(option, -1)}
            >
              −
            </button>
          {/if}
          {#if !isAnswered || sum(votes) > 0}<output aria-label="Votes for {letterOf(option)}">
              {hands}
            </output>{/if}
          {#if !isAnswered}
            <button
              aria-label="One more vote for {letterOf(option)}"
              onclick={() => count(option, 1)}
            >
              +
            </button>
          {/if}
        </div>
      </li>
    {/each}
  </ol>
</div>

<style>
  .vote {
    margin-block: auto;
    padding: 1rem 3rem;
  }
  h2 {
    margin: 0 0 1.3rem;
    font-size: 2.2rem;
  }
  .isAnswered h2 {
    margin-bottom: 0.9rem;
    font-size: 1.6rem;
  }
  ol {
    margin: 0;
    padding: 0;
    border-top: 1px solid var(--ink);
    font-family: var(--sans);
  }
  li {
    display: grid;
    grid-template-columns: 2.4rem minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.6rem;
    margin: 0;
    padding: 0.65rem 0.6rem;
    border-bottom: 1px solid var(--hairline);
    background: linear-gradient(to right, var(--wash) calc(100% * var(--share)), transparent 0);
    font-size: 1.4rem;
    line-height: 1.25;
  }
  .isAnswered li {
    font-size: 1.2rem;
  }
  b {
    color: var(--muted);
    font-weight: 600;
  }
  p {
    margin: 0;
  }
  .setting {
    margin-bottom: 0.6rem;
    color: var(--muted);
    font-size: 1.15rem;
    line-height: 1.3;
  }
  .right :is(b, .text) {
    color: var(--lease);
    font-weight: 600;
  }
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.3rem;
    margin-left: 0.6rem;
    font-size: var(--text-ui);
  }
  .reason {
    margin-top: 0.15rem;
    color: var(--muted);
    font-size: var(--text-ui);
  }
  .hands {
    display: flex;
    align-items: baseline;
    gap: 0.4rem;
  }
  button {
    width: 2rem;
    border-color: var(--hairline);
    color: var(--muted);
    font-size: var(--text-ui);
  }
  output {
    min-width: 2ch;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
