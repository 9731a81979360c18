import { untrack } from 'svelte';
import type { Moment } from '../../run/link.ts';
import type { Player } from '../player/player.svelte.ts';

/**
 * Returns a reader of the player's moment. It follows every edit, and the playhead only while that
 * stands still, as text that changed sixty times a second could not be selected.
 */
export function followMoment(player: Player): () => Moment {
  const isPlaying = $derived(player.state === 'playing');
  const moment = $derived(
    isPlaying
      ? { ...untrack(() => player.moment), run: player.run, twin: player.twin }
      : player.moment,
  );
  return () => moment;
}
