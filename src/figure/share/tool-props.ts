import type { FigureData } from '../../authoring/figure.ts';
import { encodeFragment } from '../../run/link.ts';
import type { Player } from '../player/player.svelte.ts';
import type { Target } from './address.ts';

/** What a figure's tools are given. An experiment's plot has no player. */
export interface ToolProps {
  figure: FigureData;
  player?: Player;
  /** The relative path from this page to the site's root. */
  root: string;
}

/** The page that opens the run as it now stands, at this moment. */
export function linkTargetOf(
  { figure, player }: Pick<ToolProps, 'figure' | 'player'>,
  moment = player?.moment,
): Target {
  return {
    path: figure.lesson ? `lessons/${figure.lesson}/` : 'sandbox/',
    fragment: player ? encodeFragment(moment!, player.description) : `#figure-${figure.id}`,
  };
}

export function fileNameOf({ lesson, run, id }: FigureData): string {
  return `${lesson ?? run.scenario}-${id}`;
}
