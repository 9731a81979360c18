import type { ClockPicture } from '../../scenarios/picture-frames.ts';
import { timeTicks } from '../../draw/chart/time-ticks.ts';
import { strokeArc } from '../../draw/shapes.ts';
import { mark, onCircle, strokeLine, write, type Drawing } from './scene.ts';

/** The share of the radius that is inside the dial. The timers pile up outside it. */
const DIAL_SHARE = 0.55;
const SMALL_DIAL_PX = 60;

export const clock: Drawing<ClockPicture> = {
  itemsOf: ({ timers }) => timers,
  draw(scene, { periodMs, timers }) {
    const { context, palette, width, height, timeMs } = scene;
    const outer = Math.min(width, height) / 2 - 4;
    const dial = outer * DIAL_SHARE;
    const markPx = Math.max(1.2, Math.min(6, outer / 5 / Math.sqrt(timers.length)));

    Object.assign(context, { strokeStyle: palette.edge, lineWidth: 1 });
    strokeArc(context, width / 2, height / 2, dial);
    for (const { timeMs: atMs, label } of timeTicks(periodMs, dial < SMALL_DIAL_PX ? 2 : 6)) {
      if (atMs > 0.93 * periodMs) continue;
      const turn = atMs / periodMs;
      strokeLine(scene, onCircle(scene, dial - 4, turn), onCircle(scene, dial, turn), palette.edge);
      write(scene, label, onCircle(scene, dial - 19, turn));
    }
    strokeLine(
      scene,
      onCircle(scene, dial - 8, timeMs / periodMs),
      onCircle(scene, outer, timeMs / periodMs),
      palette.ink,
    );

    const stepPx = markPx * 2.1;
    const slots = Math.floor((2 * Math.PI * dial) / stepPx);
    const mostPiled = Math.max(1, Math.floor((outer - dial) / stepPx - 0.5));
    const piled = new Array<number>(slots).fill(0);
    return timers.map(({ dueMs, actor }) => {
      const wanted =
        Math.round((Number.isFinite(dueMs) ? dueMs / periodMs : timeMs / periodMs) * slots) % slots;
      // A pile that has reached the edge spills to either side.
      const [column, level] = [Math.floor(piled[wanted] / mostPiled), piled[wanted]++ % mostPiled];
      const spill = Math.ceil(column / 2) * (column % 2 ? 1 : -1);
      const place = onCircle(scene, dial + (level + 0.8) * stepPx, (wanted + spill) / slots);
      mark(scene, place, markPx, actor);
      return place;
    });
  },
};
