<!-- What told this failure from the others, and what each remedy did. -->
<script lang="ts">
  import { referenceFix, type Applied } from './shift.ts';
  import type { Snapshot } from '../cluster/monitoring/snapshot.ts';
  import { answer } from './console/answer.ts';
  import { clockAt } from './console/clock.ts';
  import type { GameState } from './game-state.svelte.ts';
  import CommandOutput from './CommandOutput.svelte';

  const { gameState, paged }: { gameState: GameState; paged: Snapshot } = $props();
  const { game, shift, applied } = $derived(gameState);
  const incidents = $derived([
    shift.incident,
    ...shift.causes.slice(1).map((id) => game.incidents[id]),
  ]);

  function showFirstMark(screen: HTMLElement): void {
    const top = screen.querySelector('mark')?.offsetTop ?? 0;
    if (top > screen.clientHeight) screen.scrollTop = top - screen.clientHeight / 4;
  }
</script>

{#snippet steps(remedies: Applied[])}
  {#each remedies as { id, atMs } (id)}
    {const { label, effect } = $derived(game.remedies[id])}
    <p><time>{clockAt(atMs)}</time> <b>{label}.</b> {effect}</p>
  {:else}
    <p>You applied no remedy.</p>
  {/each}
{/snippet}

<div class="findings">
  <section>
    <h3 class="kicker">The evidence, as you were paged at {clockAt(shift.pagedMs)}</h3>
    {#each incidents as { evidence } (evidence)}
      {const command = $derived(evidence.command(paged))}
      <p>{evidence.says}</p>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <div class="terminal" role="group" aria-label="Evidence" tabindex="0" {@attach showFirstMark}>
        <CommandOutput {command} lines={answer(command, paged).lines} marks={evidence.marks} />
      </div>
    {/each}
  </section>
  <section>
    {#each shift.changes.filter(({ isDecoy }) => isDecoy) as { atMs, says, whyHarmless } (says)}
      <h3 class="kicker">Not the cause</h3>
      <p><time>{clockAt(atMs)}</time> <b>{says}.</b> {whyHarmless}</p>
    {/each}
    <h3 class="kicker">What you did</h3>
    {@render steps(applied)}
    <h3 class="kicker">The reference fix</h3>
    {@render steps(referenceFix(shift))}
  </section>
</div>

<style>
  .findings {
    display: grid;
    grid-template-columns: minmax(0, 13fr) minmax(0, 7fr);
    gap: 0 2rem;
  }
  h3 {
    margin: 1.8rem 0 0.4rem;
  }
  p {
    margin: 0 0 0.5rem;
  }
  b {
    font-weight: 600;
  }
  time {
    color: var(--muted);
  }
  .terminal {
    position: relative;
    /* Enough for a pod's request at the top and its events at the bottom. */
    max-height: 42rem;
    margin-bottom: 1rem;
    overflow: auto;
  }
  @media (width < 60rem) {
    .findings {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
