<!-- Says why the run is not showing or is slow: a bad link, a crash, a long wait or a slow device. -->
<script lang="ts">
  import { countOf, DAY_MS, formatCount, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../base/units.ts';
  import { MISSING_CODE } from '../failure.ts';
  import type { Player } from '../player/player.svelte.ts';
  import { setFragment } from '../history-state.ts';
  import ErrorNotice from './ErrorNotice.svelte';

  const { player }: { player: Player } = $props();
  const { loader } = $derived(player);

  const LONG_WAIT_MS = 10_000;
  const UNITS = { day: DAY_MS, hour: HOUR_MS, minute: MINUTE_MS, second: SECOND_MS };

  function roughly(waitMs: number): string {
    const [noun, unitMs] = Object.entries(UNITS).find(([, each]) => waitMs >= 2 * each)!;
    return countOf(Number(Math.round(waitMs / unitMs).toPrecision(2)), noun);
  }

  function showDefault(): void {
    setFragment('');
    player.open();
    if (!player.figure.waits) player.playIfMotionAllowed();
  }
</script>

{#if player.linkError}
  <div class="cover">
    <ErrorNotice
      title="This link cannot be opened."
      cause={player.linkError}
      remedy="Show the default run"
      onremedy={showDefault}
    />
  </div>
{:else if loader.failure === MISSING_CODE}
  <div class="cover">
    <ErrorNotice
      title={MISSING_CODE}
      cause="Your run will be kept."
      remedy="Reload the page"
      onremedy={() => location.reload()}
    />
  </div>
{:else if loader.failure}
  <div class="cover">
    <ErrorNotice
      title="The simulation stopped. Your run is safe."
      cause="Its worker failed: {loader.failure}"
      remedy="Try again"
      onremedy={() => loader.refresh()}
    />
  </div>
{:else if loader.progress}
  {const { share, leftMs } = $derived(loader.progress)}
  <div class="note">
    <label>Simulating <progress value={share}></progress> {Math.floor(share * 100)}%</label>
    {#if leftMs > LONG_WAIT_MS}
      {leftMs < Infinity ? `About ${roughly(leftMs)} to go.` : 'No end is in sight.'}
      <button class="quiet" onclick={() => player.seek(loader.shownMs ?? 0)}>Stop here</button>
    {/if}
  </div>
{:else if loader.slowedTo !== undefined}
  <p class="note">
    Slowed to {formatCount(Number(loader.slowedTo.toPrecision(2)))}×: this device cannot keep up
  </p>
{/if}
<noscript class="cover">This figure is a live simulation, and needs JavaScript.</noscript>

<style>
  .cover {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    margin: 0;
    padding: 1rem;
    background: color-mix(in srgb, var(--paper) 94%, transparent);
  }
  @media (scripting: enabled) {
    noscript.cover {
      display: none;
    }
  }
  .note {
    position: absolute;
    bottom: 0;
    left: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5rem;
    margin: 0;
    padding: 0.2rem 0.6rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--paper);
    font-size: var(--text-tiny);
  }
  progress {
    width: 6rem;
  }
</style>
