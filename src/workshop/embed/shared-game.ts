// What the speaker view's copy of the game and the projector's have in common.
import type { OpenGame, SavedGame } from '../../on-call/game-state.svelte.ts';
import { followClock, type Clock, type Shared } from './speaker-view.ts';

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function sharedGame(game: OpenGame): Shared<SavedGame & Clock> {
  let isLoading = false;
  return {
    // A command may print long after its key was pressed.
    leadsForMs: Infinity,
    read() {
      const state = game.current();
      return state && { ...state.toSaved(), wantsToPlay: state.player.wantsToPlay };
    },
    async follow(saved) {
      if (isLoading) return;
      const state = game.current();
      const applied = saved.applied.slice(0, state?.applied.length);
      if (!isSame([state?.link, state?.applied], [saved.link, applied])) {
        isLoading = true;
        await game.resume(saved);
        isLoading = false;
        return;
      }
      // The console draws again whatever entry is a new object.
      const transcript = saved.transcript.map((entry, index) =>
        isSame(entry, state!.transcript[index]) ? state!.transcript[index] : entry,
      );
      state!.catchUp({ ...saved, transcript });
      if (saved.speed !== state!.player.speed) state!.player.setSpeed(saved.speed);
      followClock(state!.player, saved);
    },
  };
}
