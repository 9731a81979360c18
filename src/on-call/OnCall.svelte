<!-- The game in the lesson's game.ts. Nothing of it is loaded until the reader takes the page. -->
<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { reportFailure } from '../figure/failure.ts';
  import { decodeGameLink, encodeGameLink, type GameLink } from './game-link.ts';
  import { holdsGame } from '../run/link.ts';
  import type { GameState, OpenGame, SavedGame } from './game-state.svelte.ts';
  import { getLesson } from '../figure/page-context.ts';
  import {
    pushHistoryEntry,
    onHistoryEntry,
    persist,
    readSaved,
    setFragment,
  } from '../figure/history-state.ts';

  /** For an embed, which keeps its copies alike. It returns a cleanup function. */
  const { share }: { share?(game: OpenGame): () => void } = $props();
  const lesson = getLesson();

  let card = $state<HTMLElement>();
  let seed = $state('');
  let isHard = $state(false);
  let linked: GameLink | undefined;
  let mistake = $state('');
  let game = $state.raw<{
    Game: Component<{ gameState: GameState; onagain(level: GameLink['level']): void }>;
    gameState: GameState;
  }>();

  const resume = (saved: SavedGame): Promise<void> => startGame(saved.link, saved);

  function openFromAddress(): void {
    const saved = readSaved<SavedGame>('shift');
    if (saved) return void resume(saved);
    // A link to one of the lesson's figures leaves a shift alone.
    if (!holdsGame(location.hash)) return;
    [seed, linked, game, mistake] = ['', undefined, undefined, ''];
    try {
      linked = decodeGameLink(location.hash);
      [seed, isHard] = [linked.seed, Boolean(linked.level)];
    } catch (error) {
      mistake = reportFailure(error);
    }
    requestAnimationFrame(() => card?.scrollIntoView({ block: 'center' }));
  }

  function takePage(): void {
    const [chosen, level] = [seed.trim(), isHard ? ('hard' as const) : undefined];
    // A different seed or level starts a new game, which uses the latest rules.
    const isLinked = chosen && chosen === linked?.seed.trim() && level === linked.level;
    void startGame({ seed: chosen, level, version: isLinked ? linked!.version : undefined });
  }

  async function startGame(link: Partial<GameLink>, saved?: SavedGame): Promise<void> {
    try {
      const started = await (await import('./start-game.ts')).startGame(lesson, link);
      if (saved) started.gameState.restore(saved);
      // So that Back returns to the last debrief.
      else if (game) pushHistoryEntry();
      if (!saved) setFragment(encodeGameLink(started.gameState.link));
      [game, mistake] = [started, ''];
    } catch (error) {
      mistake = reportFailure(error);
    }
  }

  onMount(() => share?.({ current: () => game?.gameState, resume }));
  onMount(() => onHistoryEntry(openFromAddress));
  onMount(() => persist('shift', () => game?.gameState.toSaved() ?? readSaved('shift')));
</script>

{#each game ? [game] : [] as { Game, gameState } (gameState)}
  <Game {gameState} onagain={(level) => startGame({ level })} />
{:else}
  <div class="pager" bind:this={card}>
    <p class="kicker">You have been paged</p>
    <p class="alert" translate="no">RequestsFailing</p>
    <p>A few minutes ago, one of your services failed over a tenth of its requests.</p>
    <button class="action" onclick={takePage}>Take the page</button>
    <label>
      Seed <input
        type="text"
        placeholder="any"
        autocapitalize="off"
        bind:value={seed}
        onkeydown={({ key }) => key === 'Enter' && takePage()}
      />
    </label>
    {#if lesson.hasHardLevel}
      <label class="level">
        <input type="checkbox" bind:checked={isHard} /> Harder: one failure has set off another
      </label>
    {/if}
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
  .level {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 1.8rem;
  }
  input[type='text'] {
    width: 7rem;
    margin-left: 0.3rem;
    color: var(--ink);
  }
  [role='alert'] {
    margin: 0;
    color: var(--trouble);
  }
</style>
