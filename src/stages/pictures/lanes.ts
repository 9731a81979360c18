import type { LanesPicture } from '../../scenarios/picture-frames.ts';
import { clampedScale } from '../../draw/chart/axis.ts';
import { timeTicks } from '../../draw/chart/time-ticks.ts';
import { mark, strokeLine, write, type Drawing } from './scene.ts';

const AXIS_PX = 20;
const NAMES_PX = 76;
const TALLEST_LANE_PX = 48;
const SHORTEST_NAMED_PX = 13;

export const lanes: Drawing<LanesPicture> = {
  itemsOf: (picture) => picture.lanes,
  draw(scene, picture) {
    const { context, palette, width, height, timeMs } = scene;
    const lanePx = Math.min(TALLEST_LANE_PX, (height - AXIS_PX) / picture.lanes.length);
    const top = (height - AXIS_PX - lanePx * picture.lanes.length) / 2;
    const bottom = top + lanePx * picture.lanes.length;
    const [fromMs, right] = [timeMs - picture.windowMs, width - 16];
    const x = clampedScale([fromMs, timeMs], [NAMES_PX, right]);

    for (const tick of timeTicks(timeMs, Math.max(2, width / 90), fromMs)) {
      strokeLine(
        scene,
        { x: x(tick.timeMs), y: top },
        { x: x(tick.timeMs), y: bottom },
        palette.hairline,
      );
      write(scene, tick.label, { x: x(tick.timeMs), y: bottom + AXIS_PX / 2 });
    }
    strokeLine(scene, { x: right, y: top }, { x: right, y: bottom }, palette.ink);
    return picture.lanes.map(({ name, actor, events }, index) => {
      const y = top + (index + 0.5) * lanePx;
      if (lanePx >= SHORTEST_NAMED_PX) write(scene, name, { x: 0, y }, 'left');
      for (const event of events) {
        if ((event.toMs ?? event.fromMs) < fromMs || event.fromMs > timeMs) continue;
        const [left, kind] = [x(event.fromMs), event.actor ?? actor ?? 'node'];
        context.fillStyle = palette[kind];
        if (event.toMs === undefined) mark(scene, { x: left, y }, Math.min(5, lanePx / 3), kind);
        else context.fillRect(left, y - lanePx / 4, Math.max(1, x(event.toMs) - left), lanePx / 2);
      }
      return { x: (NAMES_PX + right) / 2, y };
    });
  },
};
