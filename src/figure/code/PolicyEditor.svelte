<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { messageOf } from '../../base/errors.ts';
  import { parseValue, type Code } from '../../base/parameters.ts';
  import type { ParameterInfo } from '../../scenarios/scenario.ts';
  import type { Player } from '../player/player.svelte.ts';
  import { readDraft, saveDraft } from './drafts.ts';
  import { createEditor, type Editor } from './editor.ts';
  import TradeOff from './TradeOff.svelte';

  interface Props {
    parameter: ParameterInfo & Code;
    value: string;
    onchange(source: string): void;
    /** Absent for a twin's policy, which has no draft and no plot. */
    player?: Player;
    takesFocus: boolean;
  }
  const { parameter, value, onchange, player, takesFocus }: Props = $props();
  const id = $props.id();
  const draftName = untrack(() => {
    const { lesson, id, run } = player?.figure ?? {};
    return run && `${lesson ?? run.scenario}/${id}/${parameter.name}`;
  });

  let draft = $state.raw(draftName ? readDraft(draftName) : undefined);
  let text = $state(
    untrack(() =>
      draft && (!value || draft.basedOn === value) ? draft.text : value || parameter.starter,
    ),
  );
  let mistake = $state('');
  let parent: HTMLElement;
  let editor = $state.raw<Editor>();

  const failure = $derived(player?.loader.failure ?? '');
  const isRunning = $derived(text.trim() === value);
  const place = $derived(
    isRunning ? RegExp(`\\b${parameter.policy}\\.js(?::(\\d+))?`).exec(failure) : null,
  );
  const line = $derived(Number(place?.[1]));

  function keep(basedOn: string): void {
    draft = { text, basedOn };
    if (draftName) saveDraft(draftName, draft);
  }

  function run(): void {
    try {
      const source = parseValue(parameter.label, parameter, text) as string;
      // Running somebody else's code as it came must not replace the reader's own.
      if (draft?.text === text) keep(source);
      mistake = '';
      if (source === value) player?.rerun(player.run);
      else onchange(source);
    } catch (error) {
      mistake = messageOf(error);
    }
  }

  function onedit(next: string): void {
    text = next;
    keep(value);
  }

  onMount(() => {
    editor = createEditor(parent, {
      text,
      label: parameter.label,
      describedBy: `${id}-help`,
      onedit,
      onrun: run,
    });
    if (takesFocus) {
      editor.focus();
      parent.parentElement!.scrollIntoView({ block: 'nearest' });
    }
    return editor.destroy;
  });

  $effect(() => {
    if (!player || isRunning) return;
    player.hasUnrunCode = true;
    return () => (player.hasUnrunCode = false);
  });

  $effect(() => editor?.showFault(line ? { line, text: failure } : undefined));
</script>

{#snippet withCode(words: string)}
  {#each words.split('`') as piece, index (index)}{#if index % 2}<code>
        {piece}
      </code>{:else}{piece}{/if}{/each}
{/snippet}

<div class="policy">
  <div class="writing">
    <div class="editor" translate="no" bind:this={parent}></div>
    <div class="buttons">
      <button class="action" onclick={run}>Run this code</button>
      {#if draft && draft.text !== text}
        <button class="quiet" onclick={() => editor!.setText(draft!.text)}>Back to my draft</button>
      {/if}
      {#if value}<button class="quiet" onclick={() => onchange('')}>
          Use the built-in rule
        </button>{/if}
      <span>
        {isRunning ? 'This is the code that runs.' : 'Not run yet. Ctrl+Enter runs it too.'}
      </span>
    </div>
    {#if mistake}<p class="mistake" role="alert">{mistake}</p>
    {:else if place && !line}<p class="mistake">{failure}</p>{/if}
    <p id="{id}-help">
      {@render withCode(parameter.help)}
      Every policy also gets <code>random()</code>, <code>nowMs</code>, and <code>memory</code>, an
      object in which each caller, node or pod can keep plain data.
    </p>
  </div>
  {#if player?.figure.goal?.rivals}<TradeOff {player} />{/if}
</div>

<style>
  .policy {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    gap: 0.6rem 1.4rem;
    min-width: 0;
  }
  .writing {
    flex: 3 1 19rem;
    min-width: 0;
  }
  .editor :global(.cm-editor) {
    max-height: 16rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--wash);
    font-size: var(--text-small);
  }
  /* Any smaller, and a phone zooms in on it. */
  @media (pointer: coarse) {
    .editor :global(.cm-editor) {
      font-size: 1rem;
    }
  }
  .editor :global(.cm-editor.cm-focused) {
    outline: var(--focus-ring);
  }
  .editor :global(.cm-editor .cm-content) {
    min-height: 6rem;
    caret-color: var(--ink);
    font-family: var(--mono);
    outline: none;
  }
  .editor :global(.cm-editor .cm-gutters) {
    border: 0;
    background: none;
    color: var(--muted);
    font-family: var(--mono);
  }
  .editor :global(.faulty) {
    text-decoration: underline wavy var(--trouble);
  }
  .editor :global(.fault) {
    /* CodeMirror does not measure a margin, so its line numbers would slip. */
    margin: 0 0.4rem;
    padding: 0.2rem 0 0.2rem 0.5rem;
    border-left: 3px solid var(--trouble);
    color: var(--trouble);
    font-family: var(--sans);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.8rem;
    margin-top: 0.4rem;
  }
  p,
  span {
    margin: 0.4rem 0 0;
    color: var(--muted);
    font-size: var(--text-tiny);
  }
  span {
    margin: 0;
  }
  code {
    font-size: 0.95em;
  }
  .mistake {
    color: var(--trouble);
  }
</style>
