// Traffic too dense to draw one by one: a stream that arrives from the left, and one that goes back.
import { formatReading } from '../../base/reading.ts';
import type { Point } from '../../draw/geometry.ts';
import type { QueuePicture } from '../../scenarios/picture-frames.ts';
import { mark, write, type Scene } from './scene.ts';

const CROSSING_WALL_MS = 900;
const MARKS = 15;
const LANES = 3;
const LANE_PX = 9;

/** The returning stream is as much thinner as its rate is lower. */
export function drawFlow(scene: Scene, flow: NonNullable<QueuePicture['flow']>, end: Point): void {
  const { context, timeMs, speed } = scene;
  for (const [{ perSecond, label }, side] of [
    [flow.arriving, -1],
    [flow.returning, 1],
  ] as const) {
    const count = Math.round((MARKS * perSecond) / flow.arriving.perSecond);
    for (let index = 0; index < count; index++) {
      // Steps of the golden ratio spread any number of marks evenly.
      const travelled = (timeMs / speed / CROSSING_WALL_MS + index * 0.618) % 1;
      const y = end.y + side * LANE_PX * ((index % LANES) + 0.8);
      context.globalAlpha = Math.min(1, 5 * travelled, 5 * (1 - travelled));
      mark(
        scene,
        { x: end.x * (side < 0 ? travelled : 1 - travelled), y },
        3.2,
        side < 0 ? 'node' : 'lease',
      );
    }
    context.globalAlpha = 1;
    const y = end.y + side * LANE_PX * (LANES + 2.4);
    write(scene, label, { x: 0, y: y - 7 }, 'left');
    write(scene, formatReading(perSecond, '/s'), { x: 0, y: y + 7 }, 'left');
  }
}
