<!-- Naming the cause, and the remedies. Neither is marked right or wrong until the debrief. -->
<script lang="ts">
  import { t } from '../base/messages.ts';
  import { formatClock } from '../base/units.ts';
  import { clockAt } from './console/clock.ts';
  import type { GameState } from './game-state.svelte.ts';

  const { gameState }: { gameState: GameState } = $props();
  const id = $props.id();
</script>

{#snippet choice(label: string, field: 'diagnosis' | 'secondDiagnosis')}
  <div>
    <label class="kicker" for="{id}-{field}">{label}</label>
    <select
      id="{id}-{field}"
      bind:value={() => gameState[field], (named) => (gameState[field] = named)}
    >
      <option value={undefined}>Not known yet</option>
      {#each Object.entries(gameState.game.incidents) as [name, { cause }] (name)}
        <option value={name}>{cause}</option>
      {/each}
    </select>
  </div>
{/snippet}

<div class="decisions">
  {@render choice(t('The cause'), 'diagnosis')}
  {#if gameState.link.level}{@render choice(t('What it set off'), 'secondDiagnosis')}{/if}
  <div role="group" aria-labelledby="{id}-remedies">
    <p class="kicker" id="{id}-remedies">
      {gameState.waitMs > 0
        ? `Next remedy in ${formatClock(gameState.waitMs + 999)}`
        : 'Remedies, one at a time, with no undo'}
    </p>
    <div class="remedies">
      {#each Object.entries(gameState.game.remedies) as [name, { label }] (name)}
        {const done = $derived(gameState.applied.find((each) => each.id === name))}
        <button
          class={{ done }}
          aria-disabled={Boolean(done) || gameState.waitMs > 0}
          onclick={() => gameState.apply(name)}
        >
          {label}{#if done}<time>{clockAt(done.atMs)}</time>{:else}<span aria-hidden="true">
              Apply
            </span>{/if}
        </button>
      {/each}
    </div>
  </div>
</div>

<style>
  .decisions {
    display: grid;
    align-content: start;
    gap: 0.9rem;
  }
  .kicker {
    display: block;
    margin-bottom: 0.3rem;
  }
  select {
    width: 100%;
  }
  .remedies {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    column-gap: 1.5rem;
    border-top: 1px solid var(--hairline);
  }
  button {
    justify-content: start;
    min-height: 1.8rem;
    padding: 0.1rem 0.3rem;
    border: 0;
    border-bottom: 1px solid var(--hairline);
    border-radius: 0;
    font-size: var(--text-tiny);
  }
  span {
    margin-left: auto;
    color: var(--status);
    font-weight: 500;
  }
  [aria-disabled='true']:not(.done) {
    color: var(--muted);
  }
  [aria-disabled='true'] span {
    visibility: hidden;
  }
  .done {
    background: var(--wash);
    font-weight: 600;
  }
  time {
    margin-left: auto;
    color: var(--muted);
    font-weight: 400;
  }
  @media (pointer: coarse) {
    button {
      min-height: 2.4rem;
      font-size: var(--text-small);
    }
  }
</style>
