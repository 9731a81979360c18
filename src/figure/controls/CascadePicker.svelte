<!-- A scenario's hypothetical stories, each with what it rests on. -->
<script lang="ts">
  import { presetOf, runOfPreset } from '../../run/preset.ts';
  import type { Run } from '../../run/run.ts';
  import type { Preset } from '../../scenarios/scenario.ts';
  import type { Player } from '../player/player.svelte.ts';

  const { player, onopen }: { player: Player; onopen(run: Run): void } = $props();
  const { description } = $derived(player);
  const id = $props.id();

  const presets = $derived(Object.values(description.presets ?? {}));
  const exact = $derived(presetOf(player.run, description));
  const shown = $derived(exact ?? presetOf(player.resetPoint.run, description));

  function open(preset: Preset, hasCause: boolean): void {
    onopen({ ...runOfPreset(preset, description, hasCause), seed: player.run.seed });
  }
</script>

<section aria-labelledby={id}>
  <h2 {id} class="kicker">Hypothetical cascades</h2>
  <div class="choices">
    {#each presets as preset (preset.title)}
      <button aria-pressed={preset === shown?.preset} onclick={() => open(preset, true)}>
        {preset.title}
      </button>
    {/each}
  </div>
  {#if shown}
    {const { preset, hasCause } = $derived(shown)}
    <div class="story">
      <div>
        <p><b>Hypothetical: no report describes this.</b> {preset.story}</p>
        <label>
          <input type="checkbox" checked={!hasCause} onchange={() => open(preset, !hasCause)} />
          Leave out the first cause
        </label>
        {#if !exact}<p class="changed">You have changed this run, so it may go otherwise.</p>{/if}
      </div>
      <dl>
        <dt>Placement</dt>
        <dd>{preset.placement}</dd>
        <dt>Load</dt>
        <dd>{preset.load}</dd>
      </dl>
    </div>
  {/if}
</section>

<style>
  section {
    margin: 2.6rem 0 -1.5rem;
    font: 400 var(--text-small) / 1.4 var(--sans);
  }
  h2 {
    margin-bottom: 0.4rem;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    gap: 0.4rem;
  }
  button {
    justify-content: start;
    font-size: var(--text-tiny);
    font-weight: 500;
  }
  button[aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--paper);
  }
  .story {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.5rem 2rem;
    margin-top: 0.7rem;
  }
  p,
  dl,
  dd {
    margin: 0;
  }
  b,
  dt {
    font-weight: 600;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: var(--control-height);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    gap: 0.2rem 0.8rem;
  }
  dd,
  .changed {
    color: var(--muted);
  }
</style>
