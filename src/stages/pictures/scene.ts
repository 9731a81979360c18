import type { ActorKind } from '../../draw/actors.ts';
import type { Point } from '../../draw/geometry.ts';
import type { Surface } from '../../draw/surface.ts';
import { drawMark } from '../../draw/shapes.ts';

/** Its origin is the top left. */
export interface Scene extends Surface {
  width: number;
  height: number;
  timeMs: number;
  speed: number;
}

export interface Drawing<Picture> {
  /** What the reader can point at. */
  itemsOf(picture: Picture): { name: string; says?: string }[];
  /** Returns where each of those is. */
  draw(scene: Scene, picture: Picture): Point[];
}

export function mark(
  { context, palette }: Scene,
  { x, y }: Point,
  radius: number,
  actor: ActorKind = 'node',
): void {
  context.fillStyle = palette[actor];
  drawMark(context, actor, x, y, radius);
}

export function write(
  { context, palette }: Scene,
  text: string,
  { x, y }: Point,
  textAlign: CanvasTextAlign = 'center',
): void {
  Object.assign(context, {
    font: '12px "IBM Plex Sans", sans-serif',
    fillStyle: palette.muted,
    textAlign,
    textBaseline: 'middle',
  });
  context.fillText(text, x, y);
}

export function strokeLine({ context }: Scene, from: Point, to: Point, strokeStyle: string): void {
  Object.assign(context, { strokeStyle, lineWidth: 1 }).beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  context.stroke();
}

/** `turn` is the share of the way round, clockwise from the top. */
export function onCircle({ width, height }: Scene, radius: number, turn: number): Point {
  const angle = 2 * Math.PI * turn;
  return { x: width / 2 + radius * Math.sin(angle), y: height / 2 - radius * Math.cos(angle) };
}
