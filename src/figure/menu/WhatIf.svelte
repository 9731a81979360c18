<!-- Starts a twin: the same seed and the same run, but for one change. -->
<script lang="ts">
  import { groups } from 'd3';
  import type { Value } from '../../base/parameters.ts';
  import { formatClock } from '../../base/units.ts';
  import { valueAt } from '../../run/run.ts';
  import Control from '../controls/Control.svelte';
  import type { Player } from '../player/player.svelte.ts';

  const { player }: { player: Player } = $props();
  const { parameters, actions } = $derived(player.description);
  const { twin } = $derived(player);
  const id = $props.id();

  let name = $derived(twin?.name ?? player.figure.controls[0]?.name ?? Object.keys(parameters)[0]);
  let isFromNow = $derived(twin?.atMs !== undefined);
  /** Once the twin has parted from the run, editing its value does not move that moment. */
  const startMs = $derived(twin?.name === name ? twin.atMs : undefined);
  const parameter = $derived(parameters[name]);
  const value = $derived(
    twin?.name === name ? twin.value : parameter && valueAt(player.run, parameter, player.timeMs),
  );

  function compare(next: Value): void {
    const atMs = startMs ?? player.timeMs;
    player.setTwin(
      isFromNow && parameter.live ? { name, value: next, atMs } : { name, value: next },
    );
  }

  function setFromNow(next: boolean): void {
    isFromNow = next;
    if (twin?.name === name) compare(value!);
  }
</script>

<p>Run a twin beside this one, with the same seed and one change.</p>
<div class="what-if">
  <label for={id}>What to change</label>
  <select {id} bind:value={name}>
    {#each groups(Object.values(parameters), ({ partTitle }) => partTitle) as [title, members] (title)}
      <optgroup label={title}>
        {#each members as member (member.name)}<option value={member.name}>
            {member.label}
          </option>{/each}
      </optgroup>
    {/each}
    <optgroup label="Actions">
      {#each Object.values(actions) as action (action.name)}<option value={action.name}>
          {action.label}
        </option>{/each}
    </optgroup>
  </select>

  {#if parameter}
    {#key name}
      <div class="value">
        <Control
          parameter={{ ...parameter, label: 'In the twin' }}
          value={value!}
          whileDragging={false}
          onchange={compare}
        />
      </div>
    {/key}
    {#if parameter.live}
      <label class="when">
        <input type="checkbox" bind:checked={() => isFromNow, setFromNow} />
        {startMs === undefined ? 'Only from now on' : `Only from ${formatClock(startMs)} on`}
      </label>
    {/if}
  {:else}
    <button
      class="action"
      onclick={() =>
        player.setTwin({ name, value: actions[name].defaultValue, atMs: player.timeMs })}
    >
      Do it in the twin at {formatClock(player.timeMs)}
    </button>
  {/if}
  {#if twin}<button onclick={() => player.setTwin(undefined)}>Remove the twin</button>{/if}
</div>

<style>
  p {
    margin: 0 0 0.5rem;
    color: var(--muted);
  }
  .what-if,
  .when {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1rem;
  }
  .when {
    gap: 0.4rem;
  }
  [for] {
    font-weight: 500;
  }
  .value {
    min-width: 0;
  }
</style>
