// The dial, one report period round, with its hand and the API server at its hub.
import { t } from '../../base/messages.ts';
import { formatReading } from '../../base/reading.ts';
import { labelDuration, MINUTE_MS } from '../../base/units.ts';
import { timeTicks } from '../../draw/chart/time-ticks.ts';
import type { Point } from '../../draw/geometry.ts';
import { actor } from '../../draw/marks/actor.ts';
import { callout } from '../../draw/marks/callout.ts';
import { disc } from '../../draw/marks/disc.ts';
import { lines } from '../../draw/marks/lines.ts';
import type { Marks } from '../../draw/marks/mark.ts';
import { angleOf, FEW_NODES, onDial } from './clock-layout.ts';
import type { ClockScene } from './scene.ts';

const LABELLED_FROM_PX = 85;

export function face({ stage, frame, layout, timeMs, flightMs, isFast }: ClockScene): Marks {
  const { centre, ring, depth, hub, panel } = layout;
  const spoke = (atMs: number, from: number, to: number): [Point, Point] => {
    const angle = angleOf(atMs, frame.periodMs);
    return [onDial(layout, angle, from), onDial(layout, angle, to)];
  };
  const period = labelDuration(
    frame.periodMs < MINUTE_MS
      ? Math.round(frame.periodMs / 1000) * 1000
      : MINUTE_MS * Math.round(frame.periodMs / MINUTE_MS),
  );
  const isRoomy = ring > LABELLED_FROM_PX;
  const writes = stage.readings.statusWritesPerSecond.latest;
  const peak = stage.readings.apiCpuPercent.recentPeak;
  return [
    disc(centre, { radius: ring, rim: 'edge' }),
    lines(
      timeTicks(frame.periodMs, 6)
        .filter((tick) => tick.timeMs < frame.periodMs * 0.93)
        .map((tick) => spoke(tick.timeMs, ring, ring - 7)),
      { color: 'edge' },
    ),
    flightMs > 0 && lines([spoke(timeMs, hub, ring + depth)], { color: 'ink', width: 1.5 }),
    panel && lines([[centre, { x: panel.x, y: centre.y }]], { color: 'server', dashes: [2, 4] }),
    actor(centre, { kind: 'server', radius: hub }),
    isRoomy &&
      callout(
        { x: centre.x, y: centre.y - hub },
        { text: t('API server'), side: 'above', color: 'server', isBacked: true },
      ),
    callout(
      { x: centre.x, y: centre.y + hub },
      {
        text: isRoomy ? t('one turn is {period}', { period }) : period,
        side: 'below',
        isBacked: true,
      },
    ),
    !panel &&
      isRoomy &&
      frame.condition.length > FEW_NODES &&
      callout(
        { x: centre.x, y: centre.y + hub + 22 },
        {
          ...(isFast
            ? {
                value: formatReading(Math.round(peak), '%'),
                text: t('CPU at each wave’s peak'),
                color: 'server',
              }
            : { value: formatReading(writes, '/s'), text: t('reports'), color: 'status' }),
          side: 'below',
          isBacked: true,
        },
      ),
  ];
}
