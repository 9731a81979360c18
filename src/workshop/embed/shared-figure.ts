// What the speaker view's copy of a figure and the projector's have in common.
import type { Player } from '../../figure/player/player.svelte.ts';
import { decodeLink, encodeFragment, resolveLink } from '../../run/link.ts';
import { sameRun } from '../../run/run.ts';
import { sameTwin } from '../../run/twin.ts';
import { followClock, type Clock, type Shared } from './speaker-view.ts';

export interface ExperimentView {
  isWatching: boolean;
  isLogLog: boolean;
  showsTable: boolean;
}

interface State extends Clock, Pick<Player, 'guess' | 'isSolution' | 'focus'> {
  fragment: string;
  view: ExperimentView;
}

export function sharedFigure(player: Player, view: ExperimentView): Shared<State> {
  return {
    read() {
      if (player.linkError) return undefined;
      const { wantsToPlay, guess, isSolution, focus, timeMs } = player;
      const fragment = encodeFragment(player.version, player.description);
      return { wantsToPlay, guess, isSolution, focus, timeMs, fragment, view: { ...view } };
    },
    follow(state) {
      const { run, twin } = resolveLink(decodeLink(state.fragment), player.description);
      if (!sameRun(run, player.run) || !sameTwin(twin, player.twin))
        player.show({ run, twin, isSolution: state.isSolution }, state.timeMs);
      if (state.focus !== player.focus) player.setFocus(state.focus);
      player.guess = state.guess;
      Object.assign(view, state.view);
      followClock(player, state);
    },
  };
}
