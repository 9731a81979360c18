<!-- A figure in an iframe. It reports to the parent page, takes its commands and forwards slide keys to it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { title } from 'virtual:course/site';
  import { holdsRun } from '../../run/link.ts';
  import { whenGoalIsMet } from '../../figure/player/goal-met.svelte.ts';
  import { persistPlayer, restorePlayer } from '../../figure/player/saved-player.ts';
  import { prefersReducedMotion } from '../../draw/media-queries.ts';
  import { openLink } from '../../figure/player/open-link.ts';
  import type { Player } from '../../figure/player/player.svelte.ts';
  import { sharedUrl } from '../../figure/share/share-address.svelte.ts';
  import { SLIDE } from '../../figure/share/iframe-snippet.ts';
  import { linkTargetOf } from '../../figure/share/tool-props.ts';
  import FitToWindow from '../slide/FitToWindow.svelte';
  import SlideFigure from '../slide/SlideFigure.svelte';
  import FullScreen from './FullScreen.svelte';
  import HandIn from './HandIn.svelte';
  import { sharedFigure } from './shared-figure.ts';
  import { syncWithSpeakerView } from './speaker-view.ts';
  import { listen } from './message-buffer.ts';
  import { isForControl, releaseFocusWhenDone } from './slide-keys.ts';
  import { report, reportHeight } from './messages.ts';
  import type { EmbedOptions } from '../../figure/share/embed-options.ts';
  import { CommandHandler } from './command-handler.ts';

  interface Props {
    player: Player;
    options: EmbedOptions;
    root: string;
    /** Every scenario's name, if the link is free to choose one. */
    scenarios?: string[];
  }
  const props: Props = $props();
  const { player, options, root, scenarios } = untrack(() => props);
  const { figure } = player;

  const DECK_KEYS = /^(Arrow|Page|Home$|End$|Escape$|[ b.]$)/;
  /** A deck scales its slide up to the screen, and nothing tells an iframe by how much. */
  const oversampling = parent === window ? 1 : Math.max(1, screen.width / SLIDE.width);

  const isRestored = restorePlayer(player);
  const hasLink = holdsRun(location.hash);
  if (isRestored) {
    player.pause();
  } else if (hasLink) {
    openLink(player, location.hash, scenarios);
    player.pause();
  } else if (prefersReducedMotion() && !figure.prediction) {
    player.timeMs = figure.stillAtMs;
  }
  const view = $state({
    isWatching: hasLink || isRestored,
    isLogLog: figure.experiment?.isLogLog ?? false,
    showsTable: false,
  });

  const awaitsReader = figure.prediction
    ? options.controls.includes('question')
    : figure.waits && player.isAsWritten;
  const isPlayer = hasLink || isRestored || !figure.experiment;
  const autoplays =
    options.autoplay && isPlayer && !isRestored && !awaitsReader && !prefersReducedMotion();
  if (autoplays) player.playWhenSeen();
  const commandHandler = new CommandHandler(player, figure.id, autoplays);

  let reportedPx = 0;
  function noteHeight(heightPx: number): void {
    if (document.fullscreenElement) return;
    if (heightPx !== reportedPx) reportHeight(figure.id, heightPx);
    reportedPx = heightPx;
  }

  function forwardSlideKey(event: KeyboardEvent): void {
    if (parent === window || !DECK_KEYS.test(event.key) || isForControl(event)) return;
    event.preventDefault();
    parent.focus();
    // Escape only gives the keys back. To reveal.js it would mean the overview.
    if (event.key === 'Escape') return;
    // To any parent, as a deck that was reloaded on this slide has not said that it is one.
    parent.postMessage(JSON.stringify({ method: 'triggerKey', args: [event.keyCode] }), '*');
  }

  whenGoalIsMet(player, async (isHelped) => {
    const link = sharedUrl(root, linkTargetOf({ figure, player }));
    report(figure.id, { type: 'goal-met', helped: await isHelped, link });
  });

  onMount(() => {
    report(figure.id, { type: 'ready', untilMs: player.run.untilMs });
    if (player.linkError) report(figure.id, { type: 'error', message: player.linkError });
    const { edits } = player;
    // One that nobody has changed starts afresh, as its slide does.
    const isEdited = (): boolean =>
      edits.past.length + edits.future.length > 0 || Boolean(player.guess);
    const stops = [
      listen((event) => commandHandler.handleMessage(event)),
      persistPlayer(player, isEdited),
      syncWithSpeakerView(sharedFigure(player, view)),
    ];
    if (parent !== window) stops.push(releaseFocusWhenDone(() => parent.focus()));
    return () => stops.forEach((stop) => stop());
  });
</script>

<svelte:window onkeydown={forwardSlideKey} />

{#snippet handIn()}<HandIn {player} {root} />{/snippet}

<FitToWindow {oversampling} onheight={noteHeight}>
  <SlideFigure
    {player}
    controls={options.controls}
    handIn={options.homework ? handIn : undefined}
    bind:isWatching={view.isWatching}
    bind:isLogLog={view.isLogLog}
    bind:showsTable={view.showsTable}
  >
    {#snippet aside()}
      {#if parent !== window}<FullScreen />{/if}
      {#if !options.homework}<a
          href={sharedUrl(root, linkTargetOf({ figure, player: isPlayer ? player : undefined }))}
          target="_blank"
          rel="noopener"
        >
          {title}
        </a>{/if}
    {/snippet}
  </SlideFigure>
</FitToWindow>

<style>
  a {
    color: var(--muted);
    font-size: var(--text-tiny);
    font-weight: 400;
  }
</style>
