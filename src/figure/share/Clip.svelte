<script lang="ts">
  import { onDestroy } from 'svelte';
  import { labelDuration } from '../../base/units.ts';
  import { download } from '../download.ts';
  import type { Player } from '../player/player.svelte.ts';
  import { fileNameOf } from './tool-props.ts';

  interface Props {
    player: Player;
    figure: HTMLElement;
    /** Reports a failure. */
    attempt(save: () => Promise<void>): Promise<void>;
  }
  const { player, figure, attempt }: Props = $props();

  const LENGTHS_MS = [2000, 5000, 10_000, 20_000];
  let lengthMs = $state(LENGTHS_MS[1]);
  let share = $state(0);
  let stopper = $state.raw<AbortController>();

  async function save(): Promise<void> {
    const { signal } = (stopper = new AbortController());
    await attempt(async () => {
      const { recordClip } = await import('./clip.ts');
      const clip = await recordClip(player, figure, lengthMs, (done) => (share = done), signal);
      if (clip) download(`${fileNameOf(player.figure)}.gif`, clip);
    });
    stopper = undefined;
  }
  onDestroy(() => stopper?.abort());
</script>

<button onclick={() => (stopper ? stopper.abort() : save())}>{stopper ? 'Cancel' : 'GIF'}</button>
{#if stopper}
  <progress aria-label="Frames drawn" value={share}></progress>
{:else}
  <label>
    A clip from here on, of
    <select bind:value={lengthMs}>
      {#each LENGTHS_MS as each (each)}<option value={each}>{labelDuration(each)}</option>{/each}
    </select>
  </label>
{/if}
