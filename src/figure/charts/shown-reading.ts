import { t } from '../../base/messages.ts';
import { labelDuration } from '../../base/units.ts';
import type { Reading } from '../../worker/protocol.ts';
import type { Player } from '../player/player.svelte.ts';

/** The one number that stands for a metric at the playhead, and words for what kind of number it is. */
export function shownReading(
  { latest, recentPeak, gauge }: Reading,
  { showsPeaks, state, everyMs }: Pick<Player, 'showsPeaks' | 'state' | 'everyMs'>,
): { value: number; kind: string } {
  if (gauge) {
    const isPeak = showsPeaks && state === 'playing' && gauge.peak !== undefined;
    return isPeak
      ? { value: gauge.peak!, kind: t('peak') }
      : { value: gauge.now, kind: t(/* context: a reading */ 'now') };
  }
  const mean = t(`${labelDuration(everyMs)} mean`);
  return showsPeaks
    ? { value: recentPeak, kind: t(`peak ${mean}`) }
    : { value: latest, kind: mean };
}
