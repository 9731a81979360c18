import { InputError } from '../../base/errors.ts';
import type { Player } from '../../figure/player/player.svelte.ts';
import { readCommand, report, type Command } from './messages.ts';

/** Applies the parent window's commands to an embedded player. */
export class CommandHandler {
  private readonly openingMs: number;
  private hasBeenOnSlide = false;

  constructor(
    private readonly player: Player,
    private readonly name: string,
    private readonly autoplays: boolean,
  ) {
    this.openingMs = player.timeMs;
  }

  handleMessage({ source, data }: MessageEvent): void {
    if (source !== parent || parent === window) return;
    const { player } = this;
    try {
      const command = readCommand(data, player.description, player.run.untilMs);
      if (command) this.execute(command);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(this.name, { type: 'error', message: error.message });
    }
  }

  private execute(command: Command): void {
    const { player } = this;
    switch (command.type) {
      case 'play':
        return player.play();
      case 'pause':
        return player.pause();
      case 'seek':
        player.seek(command.timeMs);
        if (command.timeMs >= player.earliestMs) return;
        throw new InputError(
          `This figure starts at ${player.earliestMs} ms, so it has gone there.`,
        );
      case 'set':
        player.notice = '';
        player.set(command.parameter, command.value);
        if (player.notice) throw new InputError(player.notice);
        return;
      case 'slide:start':
        return this.enterSlide();
      case 'slide:stop':
        this.hasBeenOnSlide = true;
        return player.pause();
    }
  }

  private enterSlide(): void {
    const isFirstTime = !this.hasBeenOnSlide;
    this.hasBeenOnSlide = true;
    if (!this.autoplays) return;
    // A deck that fades keeps the next slide in view, unseen, so it may have been playing.
    if (isFirstTime) this.player.seek(this.openingMs);
    this.player.play();
  }
}
