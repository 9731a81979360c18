<!-- What is always in view: Play, Reset, the time, and the way to all the rest. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../base/messages.ts';
  import Icon from '../Icon.svelte';
  import More from '../menu/More.svelte';
  import type { Player } from '../player/player.svelte.ts';
  import PlayButton from './PlayButton.svelte';

  interface Props {
    player: Player;
    /** The relative path to the site's root. Without it, the menu has no tools for sharing. */
    root?: string;
    /** The figure's own controls. */
    children?: Snippet;
  }
  const { player, root, children }: Props = $props();
  const decimals = $derived(player.figure.speed < 1 ? 2 : 0);
</script>

<div class="transport">
  <div class="buttons" data-tools>
    <PlayButton {player} />
    <button onclick={() => player.reset()}><Icon name="reset" />{t('Reset')}</button>
    <span class="clock" style:min-width="{player.labelTime(player.run.untilMs, decimals).length}ch">
      {player.labelTime(player.timeMs, decimals)}
    </span>
  </div>
  <div class="own">{@render children?.()}</div>
  <More figure={player.figure} {player} {root} />
</div>

<style>
  .transport {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    grid-template-areas: 'buttons own more' 'menu menu menu';
    align-items: start;
    column-gap: 1.6rem;
    margin-top: 0.35rem;
  }
  .buttons {
    grid-area: buttons;
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  .clock {
    margin-left: 0.4rem;
    font-weight: 500;
    white-space: nowrap;
  }
  .own {
    grid-area: own;
  }
  /* An editor takes the whole width. */
  .transport:has(.own :global(.policy)) {
    grid-template-areas: 'buttons . more' 'own own own' 'menu menu menu';
    row-gap: 0.4rem;
  }
  @container page (width < 52rem) {
    .transport,
    .transport:has(.own :global(.policy)) {
      grid-template-columns: minmax(0, 1fr) auto;
      grid-template-areas: 'buttons more' 'own own' 'menu menu';
      column-gap: 0.3rem;
    }
    .buttons {
      flex-wrap: wrap;
    }
    .own > :global(*) {
      margin-top: 0.4rem;
    }
  }
</style>
