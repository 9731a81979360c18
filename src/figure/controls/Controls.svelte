<script lang="ts">
  import { labelChange } from '../../run/change.ts';
  import type { Player } from '../player/player.svelte.ts';
  import ParameterControl from './ParameterControl.svelte';

  const { player }: { player: Player } = $props();
  const { figure, description } = $derived(player);

  // A link can set more than the figure offers, and nothing that shapes a run should be hidden.
  const controls = $derived.by(() => {
    const extra = Object.keys(description.parameters).filter(
      (name) =>
        player.run.params[name] !== figure.run.params[name] &&
        !figure.controls.some((control) => control.name === name),
    );
    return [...figure.controls, ...extra.map((name) => ({ name }))];
  });
</script>

{#if controls.length + figure.actions.length > 0}
  <div class="controls">
    {#each controls as control (control.name)}
      <div class={['slot', description.parameters[control.name].kind]}>
        <ParameterControl {player} {control} />
      </div>
    {/each}
    {#each figure.actions as action (action)}
      <button
        class="action"
        title={description.actions[action.name]?.help}
        onclick={() => player.act(action)}
      >
        {labelChange({ ...action, atMs: 0 }, description)}
      </button>
    {/each}
  </div>
{/if}

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.35rem 1.6rem;
  }
  .code {
    flex: 1 1 100%;
    min-width: 0;
  }
  .slot:not(.choice, .switch, .code) {
    flex: 1 1 19rem;
    max-width: 26rem;
    min-width: 0;
  }
</style>
