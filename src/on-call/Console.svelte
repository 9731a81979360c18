<!-- Commands to tap or type, answered from the cluster as it is at that moment. -->
<script lang="ts">
  import { groups } from 'd3';
  import { onMount, tick } from 'svelte';
  import { t } from '../base/messages.ts';
  import type { Snapshot } from '../cluster/monitoring/snapshot.ts';
  import { answer } from './console/answer.ts';
  import { complete, ON_A_NODE, suggestions } from './console/suggestions.ts';
  import type { GameState } from './game-state.svelte.ts';
  import CommandOutput from './CommandOutput.svelte';

  const { gameState }: { gameState: GameState } = $props();

  const COMMANDS_KEPT = 20;
  const EXAMPLE = 'kubectl get nodes';

  let screen: HTMLElement;
  let cluster = $state.raw<Snapshot>();
  let node = $state(0);
  let typed = $state('');
  let isWaiting = $state(false);
  let said = $state('');
  const { transcript } = $derived(gameState);
  let recalled = 0;

  async function run(commandFor: (now: Snapshot) => string): Promise<void> {
    isWaiting = true;
    cluster = (await gameState.snapshot()) ?? cluster;
    isWaiting = false;
    if (!cluster) return;
    const command = commandFor(cluster).trim();
    if (!command) return;
    const result = answer(command, cluster);
    gameState.transcript = [...transcript.slice(1 - COMMANDS_KEPT), { command, ...result }];
    said = result.isError ? result.lines.join(' ') : t(`${command}: ${result.lines.length} lines.`);
    recalled = 0;
    await tick();
    // Scroll to the start of the output, as the headings of a long table matter most.
    screen.scrollTo({ top: (screen.lastElementChild as HTMLElement).offsetTop, left: 0 });
  }

  /** Looks the command up by its label, as a pod may have been replaced since the buttons were drawn. */
  function tap(label: string): void {
    void run((now) => suggestions(now, node).find((each) => each.label === label)!.command);
  }

  function submit(): void {
    const command = typed;
    typed = '';
    void run(() => command);
  }

  function press(event: KeyboardEvent): void {
    if (event.key === 'Enter') submit();
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step) {
      event.preventDefault();
      recalled = Math.max(0, Math.min(transcript.length, recalled + step));
      typed = recalled === 0 ? '' : transcript.at(-recalled)!.command;
    }
    // With nothing to complete, Tab moves on as it does anywhere else.
    const options =
      event.key === 'Tab' && !event.shiftKey && typed && cluster ? complete(typed, cluster) : [];
    if (options.length !== 1 || options[0] === typed) return;
    event.preventDefault();
    typed = options[0];
  }

  onMount(async () => (cluster = await gameState.snapshot()));
</script>

<section aria-label="Console">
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
        bind:value={typed}
        onkeydown={press}
      />
      <button onclick={submit}>{isWaiting ? 'Wait' : 'Run'}</button>
    </div>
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
