<!-- Commands to tap or type, answered from the cluster as it is at that moment. -->
<script lang="ts">
  import { groups } from 'd3';
  import { onMount, tick } from 'svelte';
  import { t } from '../base/messages.ts';
  import type { Snapshot } from '../cluster/monitoring/snapshot.ts';
  import { answer, carryOn } from './console/answer.ts';
  import { complete } from './console/completion.ts';
  import { ON_A_NODE, suggestions } from './console/suggestions.ts';
  import type { GameState } from './game-state.svelte.ts';
  import CommandOutput from './CommandOutput.svelte';

  const { gameState }: { gameState: GameState } = $props();

  const COMMANDS_KEPT = 20;
  const CHOICES_SHOWN = 40;
  const POLL_MS = 1000;
  const EXAMPLE = 'kubectl get nodes';

  let screen: HTMLElement;
  let input: HTMLInputElement;
  let cluster = $state.raw<Snapshot>();
  let node = $state(0);
  let typed = $state('');
  let isWaiting = $state(false);
  let said = $state('');
  /** While the last command keeps running: the cluster as it last saw it. */
  let watched = $state.raw<Snapshot>();
  /** What an ambiguous Tab has listed, and for which line. */
  let listed = $state.raw<{ line: string; choices: string[] }>();
  const choices = $derived(listed?.line === typed ? listed.choices : []);
  const { transcript } = $derived(gameState);
  // Apart from the transcript, as it outlasts `clear`.
  let history: string[] = [];
  let recalled = 0;
  let draft = '';

  async function run(commandFor: (now: Snapshot) => string): Promise<void> {
    watched = undefined;
    isWaiting = true;
    cluster = (await gameState.snapshot()) ?? cluster;
    isWaiting = false;
    if (!cluster) return;
    const command = commandFor(cluster);
    const result = answer(command, cluster);
    gameState.transcript = result.clearsScreen
      ? []
      : [...transcript.slice(1 - COMMANDS_KEPT), { command, ...result }];
    said = result.isError ? result.lines.join(' ') : t(`${command}: ${result.lines.length} lines.`);
    watched = result.keepsRunning && cluster;
    history = [...history.slice(1 - COMMANDS_KEPT), command];
    recalled = 0;
    await tick();
    // Scroll to the start of the output, as the headings of a long table matter most.
    screen.scrollTo({ top: (screen.lastElementChild as HTMLElement).offsetTop, left: 0 });
  }

  async function catchUp(earlier: Snapshot): Promise<void> {
    const now = await gameState.snapshot();
    if (!now || watched !== earlier) return;
    const { command, ...printed } = transcript.at(-1)!;
    const result = carryOn(command, printed, earlier, now);
    cluster = now;
    watched = result.keepsRunning && now;
    // Redrawing the same text would only undo a selection in it.
    if (result.lines.join('\n') === printed.lines.join('\n')) return;
    gameState.transcript = transcript.with(-1, { command, ...result });
    if (printed.keepsRunning === 'redrawing') return;
    await tick();
    screen.scrollTo({ top: screen.scrollHeight });
  }

  $effect(() => {
    const earlier = watched;
    if (!earlier) return;
    const timer = setInterval(() => {
      if (gameState.player.timeMs - earlier.timeMs < 1) return;
      clearInterval(timer);
      void catchUp(earlier);
    }, POLL_MS);
    return () => clearInterval(timer);
  });

  function stop(): void {
    watched = undefined;
    said = t('Stopped.');
  }

  /** Looks the command up by its label, as a pod may have been replaced since the buttons were drawn. */
  function tap(label: string): void {
    void run((now) => suggestions(now, node).find((each) => each.label === label)!.command);
  }

  function submit(): void {
    const command = typed.trim();
    typed = '';
    if (command) void run(() => command);
  }

  function recall(step: number): void {
    if (recalled === 0) draft = typed;
    recalled = Math.max(0, Math.min(history.length, recalled + step));
    typed = recalled === 0 ? draft : history.at(-recalled)!;
  }

  /** With nothing to add and nothing new to list, Tab moves on as it does anywhere else. */
  function completeWord(event: KeyboardEvent, now: Snapshot): void {
    const completed = complete(typed, now);
    const isAmbiguous = completed.choices.length > 1;
    if (completed.line === typed && (!isAmbiguous || choices.length > 0)) return;
    event.preventDefault();
    typed = completed.line;
    listed = isAmbiguous ? completed : undefined;
    if (isAmbiguous) said = completed.choices.slice(0, CHOICES_SHOWN).join(', ');
  }

  function press(event: KeyboardEvent): void {
    if (event.key === 'Enter') submit();
    if (event.key === 'Tab' && !event.shiftKey && typed && cluster) completeWord(event, cluster);
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    recall(step);
  }

  /** With text selected, Ctrl+C copies it. */
  function interrupt({ ctrlKey, key, target }: KeyboardEvent): void {
    const hasSelection = input.selectionStart !== input.selectionEnd || `${getSelection()}` !== '';
    if (!ctrlKey || key !== 'c' || hasSelection) return;
    if (watched) stop();
    else if (target === input) typed = '';
  }

  onMount(async () => {
    history = transcript.map(({ command }) => command);
    cluster = await gameState.snapshot();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (Ctrl+C works wherever the focus is in it) -->
<section aria-label="Console" onkeydown={interrupt}>
  <div class="terminal">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
    <div class="screen" role="group" aria-label="Output" tabindex="0" bind:this={screen}>
      {#each transcript as entry (entry)}
        <div class="entry"><CommandOutput {...entry} /></div>
      {:else}
        <p class="hint">Tap a command below, or type one. “help” lists them all.</p>
      {/each}
    </div>
    <!-- No form, as a sandboxed iframe would not let it be submitted. -->
    <div class="prompt">
      <input
        type="text"
        aria-label="Command"
        placeholder={EXAMPLE}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="go"
        bind:this={input}
        bind:value={typed}
        onkeydown={press}
      />
      {#if watched}
        <button onclick={() => (stop(), screen.focus())}>Stop</button>
      {/if}
      <button onclick={submit}>{isWaiting ? 'Wait' : 'Run'}</button>
    </div>
    {#if choices.length > 0}
      <ul class="choices" aria-label="Completions" translate="no">
        {#each choices.slice(0, CHOICES_SHOWN) as choice, index (index)}<li>{choice}</li>{/each}
        {#if choices.length > CHOICES_SHOWN}<li>…</li>{/if}
      </ul>
    {/if}
  </div>
  <p class="visually-hidden" role="status">{said}</p>
  {#if cluster}
    <div class="taps">
      {#each groups(suggestions(cluster, node), ({ group }) => group) as [group, commands] (group)}
        {#if group === ON_A_NODE}
          <select aria-label="Node" bind:value={node}>
            {#each cluster.nodes as { index } (index)}<option value={index} translate="no">
                node-{index}
              </option>{/each}
          </select>
        {:else}<span>{group}</span>{/if}
        <div role="group" aria-label={group}>
          {#each commands as { label, command } (label)}
            <button title={command} onclick={() => tap(label)}>{label}</button>
          {/each}
        </div>
      {/each}
    </div>
  {/if}
</section>

<style>
  .terminal {
    padding: 0;
    font-size: 0.75rem;
  }
  .screen {
    position: relative;
    height: 21rem;
    padding: 0 0.7rem;
    overflow: auto;
  }
  .entry,
  .hint {
    padding: 0.5rem 0;
  }
  .hint {
    color: var(--muted);
  }
  .prompt {
    display: flex;
    gap: 0.3rem;
    padding: 0.3rem;
    border-top: 1px solid var(--hairline);
  }
  input {
    flex: 1;
    min-width: 0;
  }
  .prompt button {
    width: 3.2rem;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.2rem;
    margin: 0;
    padding: 0 0.7rem 0.4rem;
    list-style: none;
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  .choices li {
    margin: 0;
  }
  .taps {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0.4rem 0.6rem;
    margin-top: 0.6rem;
    font-size: var(--text-tiny);
  }
  .taps div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  .taps span {
    font-weight: 500;
  }
  .taps :is(button, select) {
    min-height: 1.75rem;
    padding: 0 0.45rem;
  }
  .taps button {
    font: 400 0.75rem var(--mono);
  }
  @media (width < 44rem) {
    .screen {
      height: 15rem;
      font-size: 0.6875rem;
    }
    /* A phone zooms in on a field with smaller type. */
    input {
      font-size: 1rem;
    }
  }
</style>
