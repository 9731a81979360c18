// Announces a figure's events to a screen reader. It is loaded when a figure first has the focus.
import { t } from '../../base/messages.ts';
import { formatReading } from '../../base/reading.ts';
import { shownReading } from '../charts/shown-reading.ts';
import { runLabels } from '../run-labels.ts';
import { Narrator } from './narrator.ts';
import type { Player } from './player.svelte.ts';

const LOOK_EVERY_MS = 500;

function readOut(player: Player): string {
  const { loader, charted, description } = player;
  const labels = runLabels(player);
  const readings = charted.map((metric) => {
    const { label, unit } = description.metrics[metric];
    const values = loader.view!.runs.map(({ readings }, index) =>
      `${formatReading(shownReading(readings[metric], player).value, unit)} ${labels[index] ? `(${labels[index]})` : ''}`.trim(),
    );
    return `${label}: ${values.join(', ')}.`;
  });
  return [t('The run has ended.'), ...readings].join(' ');
}

/** Goes on until the focus leaves, as a figure that plays by itself must not talk over the prose. */
export async function narrate(player: Player, region: HTMLElement, figure: Element): Promise<void> {
  const narrator = new Narrator(player.timeMs);
  let hadEnded = player.state === 'ended';
  while (figure.contains(document.activeElement)) {
    const run = player.loader.view?.runs[0];
    const hasEnded = player.state === 'ended';
    const words = hasEnded
      ? !hadEnded && readOut(player)
      : run && narrator.next(run.log, run.timeMs, performance.now());
    if (words) region.textContent = words;
    hadEnded = hasEnded;
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
  region.textContent = '';
}
