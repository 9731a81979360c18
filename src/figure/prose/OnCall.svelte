<!-- The game in the lesson's game.ts. Nothing of it is loaded until the reader takes the page. -->
<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { messageOf } from '../../engine/errors.ts';
  import { decodeGameLink, type GameLink } from '../../run/game-link.ts';
  import { holdsGame } from '../../run/link.ts';
  import type { Duty } from '../on-call/duty.svelte.ts';
  import { getLesson } from '../page-context.ts';

  const lesson = getLesson();

  let card = $state<HTMLElement>();
  let seed = $state('');
  let linked: GameLink | undefined;
  let mistake = $state('');
  let game = $state.raw<{ Game: Component<{ duty: Duty; onagain(): void }>; duty: Duty }>();

  function followLink(): void {
    if (!holdsGame(location.hash)) return;
    [seed, linked, game, mistake] = ['', undefined, undefined, ''];
    try {
      linked = decodeGameLink(location.hash);
      seed = linked.seed;
    } catch (error) {
      mistake = messageOf(error);
    }
    requestAnimationFrame(() => card?.scrollIntoView({ block: 'center' }));
  }

  async function begin(chosen: string): Promise<void> {
    // Another seed is another game, and is dealt by the latest rules.
    const version = chosen && chosen === linked?.seed.trim() ? linked.version : undefined;
    try {
      game = await (await import('../on-call/begin.ts')).begin(lesson, chosen, version);
      mistake = '';
    } catch (error) {
      mistake = messageOf(error);
    }
  }

  onMount(followLink);
</script>

<svelte:window onhashchange={followLink} />

{#each game ? [game] : [] as { Game, duty } (duty)}
  <Game {duty} onagain={() => begin('')} />
{:else}
  <div class="pager" bind:this={card}>
    <p class="kicker">You have been paged</p>
    <p class="alert">RequestsFailing</p>
    <p>A few minutes ago, one of your services failed over a tenth of its requests.</p>
    <button class="action" onclick={() => begin(seed.trim())}>Take the page</button>
    <label>
      Seed <input
        type="text"
        placeholder="any"
        autocapitalize="off"
        bind:value={seed}
        onkeydown={({ key }) => key === 'Enter' && begin(seed.trim())}
      />
    </label>
    <p role="alert">{mistake}</p>
    <noscript>This game is a live simulation, and needs JavaScript.</noscript>
  </div>
{/each}

<style>
  .pager {
    margin-block: 2rem;
    padding: 1.2rem 1.4rem;
    border-left: 4px solid var(--trouble);
    background: var(--wash);
    font: 400 var(--text-ui) / 1.4 var(--sans);
  }
  .alert {
    margin: 0 0 0.4rem;
    color: var(--trouble);
    font: 400 1.3rem / 1.2 var(--mono);
  }
  button {
    margin: 0 1rem 0.4rem 0;
    padding: 0.5rem 1.1rem;
  }
  label {
    display: inline-block;
    color: var(--muted);
    font-size: var(--text-small);
  }
  input {
    width: 7rem;
    margin-left: 0.3rem;
    color: var(--ink);
  }
  [role='alert'] {
    margin: 0;
    color: var(--trouble);
  }
</style>
