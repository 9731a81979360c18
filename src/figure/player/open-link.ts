import { InputError, quote, unknownName } from '../../base/errors.ts';
import { decodeLink, modelNotice, resolveLink } from '../../run/link.ts';
import type { Player } from './player.svelte.ts';

/** Shows a link's run, paused at its moment, or says why it cannot. */
export function openLink(player: Player, url: string, allScenarios?: string[]): void {
  const { description } = player;
  try {
    const link = decodeLink(url);
    if (link.scenario !== description.name) {
      if (allScenarios) throw unknownName('scenario', link.scenario, allScenarios);
      throw new InputError(
        `It is a run of ${quote(link.scenario)}, and this figure shows "${description.name}".`,
      );
    }
    const moment = resolveLink(link, description);
    player.open(moment, modelNotice(link, description));
    // A link from the command line names no moment, so it plays from the start.
    if (moment.timeMs === undefined) player.playIfMotionAllowed();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    player.linkError = error.message;
    player.isPositioned = true;
  }
}
