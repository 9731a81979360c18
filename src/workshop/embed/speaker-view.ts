// reveal.js's speaker view has its own copy of the deck, and so of each embed. This keeps the two on one run.
import { on } from 'svelte/events';
import type { Player } from '../../figure/player/player.svelte.ts';
import { decodeLink, encodeFragment, resolveLink } from '../../run/link.ts';
import { sameRun } from '../../run/run.ts';
import { sameTwin } from '../../run/twin.ts';

const TELL_EVERY_MS = 500;
/** After a touch, the speaker's copy leads for so long. Otherwise the projector's does. */
const LEADS_FOR_MS = 1500;
const MOST_DRIFT_WALL_MS = 1000;
const TOUCHES = ['pointerdown', 'pointermove', 'click', 'keydown', 'input', 'change'] as const;

interface News extends Pick<Player, 'wantsToPlay' | 'guess' | 'isSolution' | 'focus' | 'timeMs'> {
  fragment: string;
  isFromSpeaker: boolean;
  /** When its sender was last touched, by the clock that both windows share. */
  touchedMs: number;
}

function follow(player: Player, news: News): void {
  const { run, twin } = resolveLink(decodeLink(news.fragment), player.description);
  const { timeMs, isSolution, wantsToPlay } = news;
  const mostDriftMs = wantsToPlay ? MOST_DRIFT_WALL_MS * player.speed : 0;
  if (!sameRun(run, player.run) || !sameTwin(twin, player.twin))
    player.show({ run, twin, isSolution }, timeMs);
  else if (Math.abs(timeMs - player.timeMs) > mostDriftMs) player.seek(timeMs);
  if (news.focus !== player.focus) player.setFocus(news.focus);
  player.guess = news.guess;
  if (wantsToPlay && timeMs < run.untilMs) player.play();
  else player.pause();
}

/**
 * The speaker's copy is two frames deep, in a window that another opened. Any other copy on screen is a
 * projector's, and those do not listen to each other. Returns a cleanup function.
 */
export function syncWithSpeakerView(player: Player): () => void {
  if (parent === window) return () => {};
  const channel = new BroadcastChannel(`stampede:${location.href}`);
  const isSpeaker = parent !== top && top!.opener !== null;
  let touchedMs = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const isLeading = (): boolean => Date.now() - touchedMs < LEADS_FOR_MS;

  function tell(): void {
    if (player.linkError || !(isSpeaker ? isLeading() : player.isOnScreen)) return;
    const { wantsToPlay, guess, isSolution, focus, timeMs } = player;
    channel.postMessage({
      ...{ wantsToPlay, guess, isSolution, focus, timeMs },
      fragment: encodeFragment(player.version, player.description),
      isFromSpeaker: isSpeaker,
      touchedMs,
    } satisfies News);
  }

  function touch(event: Event): void {
    if (event.type === 'pointermove' && (event as PointerEvent).buttons === 0) return;
    touchedMs = Date.now();
    // Once the control has acted.
    clearTimeout(timer);
    timer = setTimeout(tell);
  }

  channel.onmessage = ({ data: news }: MessageEvent<News>) => {
    if (news.isFromSpeaker === isSpeaker || !(isSpeaker || player.isOnScreen)) return;
    // Messages can cross, and the later touch wins.
    if (news.touchedMs < touchedMs && (!isSpeaker || isLeading())) return;
    touchedMs = 0;
    follow(player, news);
  };
  const interval = setInterval(tell, TELL_EVERY_MS);
  const stops = TOUCHES.map((type) => on(window, type, touch, { capture: true }));
  return () => {
    stops.forEach((stop) => stop());
    clearInterval(interval);
    clearTimeout(timer);
    channel.close();
  };
}
