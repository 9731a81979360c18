import type { LessonContent } from '../../figure/page-context.ts';
import { persistPlayer, restorePlayer } from '../../figure/player/saved-player.ts';
import { Player } from '../../figure/player/player.svelte.ts';
import { randomSeed } from '../../on-call/random-seed.ts';
import { persist, readSaved, setFragment } from '../../figure/history-state.ts';
import type { FigureData } from '../../authoring/figure.ts';
import { anchorOf, screensOf, type Screen } from './screens.ts';

/** A lesson's screens, and the one that is on show. Each figure keeps its run when it is left. */
export class Deck {
  readonly screens: Screen[];
  index = $state(0);
  /** What is over the screen: the QR code of its run, or nothing at all for a clicker's blank key. */
  overlay = $state<'code' | 'blank'>();

  /** By figure: the hands counted for each option, and whether one of an experiment's runs is on show. */
  votes = $state<Record<string, number[]>>({});
  isWatching = $state<Record<string, boolean>>({});
  /** The seed of the on-call game. */
  seed = $state('');

  private wasPlayingBeforeOverlay = false;
  private readonly players: Record<string, Player> = {};

  constructor(outline: string[], content: Omit<LessonContent, 'reality'>) {
    this.screens = screensOf(outline, content.figures);
    for (const figure of Object.values(content.figures)) {
      this.players[figure.id] = new Player(figure, content.descriptions[figure.run.scenario]);
    }
  }

  get screen(): Screen {
    return this.screens[this.index];
  }

  get figure(): FigureData | undefined {
    return 'figure' in this.screen ? this.screen.figure : undefined;
  }

  /** Only while a figure is on show. */
  get player(): Player | undefined {
    return this.screen.kind === 'figure' ? this.players[this.figure!.id] : undefined;
  }

  /** Restores the state from before a reload. Returns a cleanup function. */
  begin(): () => void {
    const players = Object.values(this.players);
    Object.assign(this, { seed: randomSeed() }, readSaved('deck'));
    players.forEach(restorePlayer);
    this.followAddress();
    const stops = [
      persist('deck', () => ({ votes: this.votes, isWatching: this.isWatching, seed: this.seed })),
      ...players.map((player) => persistPlayer(player)),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** A clicker has no key for Play, so on a goal that is still waiting its first press starts the run. */
  next(): void {
    const { player, figure } = this;
    const isWaiting =
      figure?.goal &&
      figure.waits &&
      player?.state === 'paused' &&
      !player.wantsToPlay &&
      player.timeMs === figure.opensAtMs;
    if (isWaiting && !this.overlay) player.play();
    else this.go(this.index + 1);
  }

  go(index: number): void {
    this.player?.pause();
    this.overlay = undefined;
    this.index = Math.max(0, Math.min(this.screens.length - 1, index));
    setFragment(`#${anchorOf(this.screen)}`);
    const { player, figure } = this;
    if (!player || figure!.experiment || player.timeMs >= player.run.untilMs) return;
    // The room has voted by now, and a clicker has no key for Play.
    if (!figure!.waits || figure!.prediction) player.playIfMotionAllowed();
  }

  followAddress(): void {
    const index = this.screens.findIndex((screen) => `#${anchorOf(screen)}` === location.hash);
    if (index >= 0) this.go(index);
  }

  toggleOverlay(overlay: 'code' | 'blank'): void {
    this.setOverlay(this.overlay === overlay ? undefined : overlay);
  }

  /** The run pauses behind an overlay, or the room would miss what happens. */
  setOverlay(overlay: Deck['overlay']): void {
    const { player } = this;
    if (overlay && !this.overlay) this.wasPlayingBeforeOverlay = player?.state === 'playing';
    if (overlay) player?.pause();
    else if (this.overlay && this.wasPlayingBeforeOverlay) player?.play();
    this.overlay = overlay;
  }

  togglePlay(): void {
    if (this.overlay) this.setOverlay(undefined);
    else if (this.player?.state === 'playing') this.player.pause();
    else this.player?.play();
  }
}
