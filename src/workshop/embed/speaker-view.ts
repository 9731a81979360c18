// reveal.js's speaker view has its own copy of the deck, and so of each embed. This keeps the two alike.
import { on } from 'svelte/events';
import { observeVisibility } from '../../figure/player/on-screen.ts';
import type { Player } from '../../figure/player/player.svelte.ts';

const TELL_EVERY_MS = 500;
const LEADS_FOR_MS = 1500;
const MOST_DRIFT_WALL_MS = 1000;
const TOUCHES = ['pointerdown', 'pointermove', 'click', 'keydown', 'input', 'change'] as const;

export interface Shared<State> {
  /** Undefined while there is nothing to share. */
  read(): State | undefined;
  follow(state: State): void;
  /** After a touch, the speaker's copy leads for so long. Otherwise the projector's does. */
  leadsForMs?: number;
}

interface News<State> {
  state: State;
  isFromSpeaker: boolean;
  /** When its sender was last touched, by the clock that both windows share. */
  touchedMs: number;
}

export type Clock = Pick<Player, 'timeMs' | 'wantsToPlay'>;

export function followClock(player: Player, { timeMs, wantsToPlay }: Clock): void {
  const isPlaying = wantsToPlay && timeMs < player.run.untilMs;
  const mostDriftMs = isPlaying ? MOST_DRIFT_WALL_MS * player.speed : 0;
  if (Math.abs(timeMs - player.timeMs) > mostDriftMs) player.seek(timeMs);
  if (isPlaying) player.play();
  else player.pause();
}

/**
 * The speaker's copy is two frames deep, in a window that another opened. Any other copy on screen is a
 * projector's, and those do not listen to each other. Returns a cleanup function.
 */
export function syncWithSpeakerView<State>(shared: Shared<State>): () => void {
  if (parent === window) return () => {};
  const { read, follow, leadsForMs = LEADS_FOR_MS } = shared;
  const channel = new BroadcastChannel(`stampede:${location.href}`);
  const isSpeaker = parent !== top && top!.opener !== null;
  let isInView = false;
  let touchedMs = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const isOnScreen = (): boolean => isInView && !document.hidden;
  const isLeading = (): boolean => touchedMs > 0 && Date.now() - touchedMs < leadsForMs;

  function tell(): void {
    const state = (isSpeaker ? isLeading() : isOnScreen()) && read();
    if (state)
      channel.postMessage({ state, isFromSpeaker: isSpeaker, touchedMs } satisfies News<State>);
  }

  function touch(event: Event): void {
    if (event.type === 'pointermove' && (event as PointerEvent).buttons === 0) return;
    touchedMs = Date.now();
    // Once the control has acted.
    clearTimeout(timer);
    timer = setTimeout(tell);
  }

  channel.onmessage = ({ data: news }: MessageEvent<News<State>>) => {
    if (news.isFromSpeaker === isSpeaker || !(isSpeaker || isOnScreen())) return;
    // Messages can cross, and the later touch wins.
    if (news.touchedMs < touchedMs && (!isSpeaker || isLeading())) return;
    touchedMs = 0;
    follow(news.state);
  };
  const interval = setInterval(tell, TELL_EVERY_MS);
  const stops = [
    ...TOUCHES.map((type) => on(window, type, touch, { capture: true })),
    observeVisibility(document.querySelector('main')!, {}, (is) => (isInView = is)),
  ];
  return () => {
    stops.forEach((stop) => stop());
    clearInterval(interval);
    clearTimeout(timer);
    channel.close();
  };
}
