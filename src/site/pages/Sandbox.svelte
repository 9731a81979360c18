<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import AllControls from '../../figure/controls/AllControls.svelte';
  import CascadePicker from '../../figure/controls/CascadePicker.svelte';
  import SweepForm from '../../figure/experiment/SweepForm.svelte';
  import { persistPlayer, restorePlayer } from '../../figure/player/saved-player.ts';
  import { openLink } from '../../figure/player/open-link.ts';
  import { Player } from '../../figure/player/player.svelte.ts';
  import PlayerFigure from '../../figure/PlayerFigure.svelte';
  import {
    pushHistoryEntry,
    onHistoryEntry,
    persist,
    readSaved,
    setFragment,
  } from '../../figure/history-state.ts';
  import { sandboxFigure } from '../../authoring/figure.ts';
  import { encodeFragment, fieldOf, holdsRun } from '../../run/link.ts';
  import { presetOf } from '../../run/preset.ts';
  import { sameRun, type Run } from '../../run/run.ts';
  import { sameTwin } from '../../run/twin.ts';
  import type { SandboxData } from '../page-data.ts';
  import Shell from './Shell.svelte';

  const { root, descriptions }: SandboxData & { root: string } = $props();

  /** Browsers refuse a page that rewrites its address at every step of a drag. */
  const ADDRESS_DELAY_MS = 300;

  function playerOf(name?: string): Player {
    const description = descriptions.find((each) => each.name === name) ?? descriptions[0];
    return new Player(sandboxFigure(description), description);
  }

  let player = $state.raw(untrack(playerOf));

  function openFromAddress(): void {
    const isLink = holdsRun(location.hash);
    player = playerOf(
      readSaved<string>('scenario') ?? (isLink ? fieldOf(location.hash, 'run') : undefined),
    );
    if (restorePlayer(player) || !isLink) return;
    openLink(
      player,
      location.hash,
      descriptions.map((each) => each.name),
    );
    showAsPreset();
  }

  function showAsPreset(): void {
    const { preset } = presetOf(player.run, player.description) ?? {};
    if (!preset) return;
    player.setCharted(preset.charts);
    player.setSpeed(preset.speed);
  }

  /** So that Back finds the address of the run that it returns to. */
  function leave(): void {
    followRun();
    pushHistoryEntry();
  }

  function switchTo(scenario: string): void {
    leave();
    player = playerOf(scenario);
  }

  function openPreset(run: Run): void {
    const before = presetOf(player.resetPoint.run, player.description)?.preset;
    leave();
    player.open({ run });
    if (presetOf(run, player.description)?.preset !== before) showAsPreset();
    player.playIfMotionAllowed();
  }

  // The address follows the run, so that it can be copied or bookmarked.
  function followRun(): void {
    const { run, twin, description, linkError, opened, figure } = player;
    if (linkError) return;
    const isDefault = sameRun(run, figure.run) && !twin && description === descriptions[0];
    const timeMs =
      opened && sameRun(run, opened.run) && sameTwin(twin, opened.twin) ? opened.timeMs : undefined;
    setFragment(
      isDefault && timeMs === undefined ? '' : encodeFragment({ run, twin, timeMs }, description),
    );
  }

  onMount(() => onHistoryEntry(openFromAddress));
  onMount(() =>
    persist('scenario', () => (player.linkError ? undefined : player.description.name)),
  );
  $effect(() => persistPlayer(player));
  $effect(() => {
    void player.runs;
    const timer = setTimeout(followRun, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

<Shell {root}>
  <div class="heading">
    <h1>Sandbox</h1>
    <label>
      Scenario
      <select bind:value={() => player.description.name, switchTo}>
        {#each descriptions as { name } (name)}<option value={name}>{name}</option>{/each}
      </select>
    </label>
  </div>
  <!-- Under a key block, the outgoing figure would see the new player before it was removed. -->
  {#each [player] as shown (shown)}
    {#if shown.description.presets}<CascadePicker player={shown} onopen={openPreset} />{/if}
    <PlayerFigure player={shown} {root}>
      {#snippet controls()}<AllControls player={shown} />{/snippet}
    </PlayerFigure>
    <SweepForm player={shown} {root} />
  {/each}
  <p class="more">
    The <a href="{root}reference/#{player.description.name}">reference</a> lists every name that a link
    or a figure can use.
  </p>
</Shell>

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    margin: 0.5rem 0 -1.7rem;
  }
  .more {
    color: var(--muted);
    font: 400 var(--text-small) / 1.4 var(--sans);
  }
  h1 {
    font-size: var(--text-heading);
  }
  label {
    font: 500 var(--text-small) / 1.4 var(--sans);
  }
  select {
    margin-left: 0.5rem;
  }
</style>
