<script lang="ts">
  import { t } from '../../base/messages.ts';
  import Icon from '../Icon.svelte';
  import type { Player } from '../player/player.svelte.ts';

  const { player, isQuiet = false }: { player: Player; isQuiet?: boolean } = $props();
  const isPlaying = $derived(player.state === 'playing');
</script>

<button
  class={isQuiet ? 'quiet' : 'action'}
  onclick={() => (isPlaying ? player.pause() : player.play())}
>
  <Icon name={isPlaying ? 'pause' : 'play'} />{isPlaying ? t('Pause') : t('Play')}
</button>

<style>
  button {
    flex: none;
    min-width: 5.4rem;
    white-space: nowrap;
  }
</style>
