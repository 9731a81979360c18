// Three columns: the callers, the network, and the queue standing on its server.
import { ticks } from 'd3';
import type { Pile, RetryFrame } from '../../cluster/assemblies/retried-service.frame.ts';
import type { Surface } from '../../draw/Canvas.svelte';
import { drawMark, strokeArc } from '../../draw/shapes.ts';

/** In pixels from the top left. */
interface Box {
  left: number;
  width: number;
  height: number;
}

export interface Layout {
  callers: Box;
  network: Box;
  queue: Box;
  /** The side of a request's cell, and how many requests it stands for. */
  cellPx: number;
  perMark: number;
}

export interface Scene extends Surface {
  frame: RetryFrame;
  timeMs: number;
  speed: number;
  layout: Layout;
}

/** As shares of the width. The headings' grid has the same. */
export const COLUMNS = [0.34, 0.24, 0.42];
const SERVER_PX = 26;
/** As a share of the height, from the top. */
const WIRE_HEIGHT = 0.35;
const FLIGHT_WALL_MS = 350;
const CROSSING_WALL_MS = 900;
const RULER_TICKS = 4;
const DOTS_AT_CAPACITY = 5;

export const sizeOf = (pile?: Pile): number => (pile ? pile.abandoned + pile.isRetry.length : 0);
const cellsIn = ({ width, height }: Box, cellPx: number): [number, number] => [
  Math.max(1, Math.floor(width / cellPx)),
  Math.max(1, Math.floor(height / cellPx)),
];

export function layOut(
  width: number,
  height: number,
  frame: RetryFrame,
  frames: RetryFrame[],
): Layout {
  const [callers, network, queue] = COLUMNS.map((share, column) => ({
    left: width * COLUMNS.slice(0, column).reduce((sum, each) => sum + each, 0) + 4,
    width: width * share - 8,
    height: height - SERVER_PX - 4,
  }));
  const cellPx = frame.callsPerMark === 1 ? Math.min(24, width / 16) : Math.max(6, width / 52);
  const room = (box: Box): number => cellsIn(box, cellPx).reduce((a, b) => a * b);
  // Once a pile fills its box the scale zooms out smoothly, or a growing queue would seem to shrink.
  const perMark = Math.max(
    frame.callsPerMark,
    ...frames.flatMap((each) => [
      sizeOf(each.queue) / room(queue),
      sizeOf(each.held) / room(network),
    ]),
  );
  return { callers, network, queue, cellPx, perMark };
}

/** How long a request at each height has left to wait. */
function drawRuler({ context, palette, frame, layout }: Scene): void {
  const { queue, cellPx, perMark } = layout;
  const [across, down] = cellsIn(queue, cellPx);
  const secondsPerRow = (across * perMark) / frame.capacity;
  context.font = '600 11px "IBM Plex Sans", sans-serif';
  context.textAlign = 'right';
  for (const seconds of ticks(0, down * secondsPerRow, RULER_TICKS).slice(1)) {
    const [text, y] = [`${seconds} s`, queue.height - (seconds / secondsPerRow) * cellPx];
    const [right, textPx] = [queue.left + queue.width, context.measureText(text).width + 6];
    context.fillStyle = palette.wash;
    context.fillRect(right - textPx, y, textPx, 14);
    context.fillStyle = palette.muted;
    context.fillRect(queue.left, y, queue.width, 1);
    context.fillText(text, right - 2, y + 12);
  }
}

/** From the front, at the bottom. */
function drawPile({ context, palette, layout }: Scene, pile: Pile, box: Box): void {
  const { cellPx, perMark } = layout;
  const [across] = cellsIn(box, cellPx);
  const left = box.left + (box.width - (across - 1) * cellPx) / 2;
  context.strokeStyle = palette.edge;
  for (let mark = 0; mark * perMark < sizeOf(pile); mark++) {
    const wanted = Math.floor(mark * perMark) - pile.abandoned;
    const kind = pile.isRetry[wanted] ? 'retry' : 'request';
    const y = box.height - (Math.floor(mark / across) + 0.5) * cellPx;
    context.fillStyle = palette[kind];
    drawMark(context, kind, left + (mark % across) * cellPx, y, cellPx * 0.38, wanted < 0);
  }
}

function drawWire({ context, palette, frame, layout }: Scene): void {
  const { left, width, height } = layout.network;
  context.fillStyle = frame.held ? palette.trouble : palette.hairline;
  if (frame.held) context.fillRect(left + width + 2, 2, 3, height);
  else context.fillRect(left, height * WIRE_HEIGHT, width + 8, 2);
}

export function drawQueues(scene: Scene): void {
  const { context, palette, frame, layout } = scene;
  const { left, width, height } = layout.queue;
  context.fillStyle = palette.wash;
  context.fillRect(left, 2, width, height);
  drawWire(scene);
  drawPile(scene, frame.queue, layout.queue);
  if (frame.callsPerMark > 1) drawRuler(scene);
  if (frame.held) drawPile(scene, frame.held, layout.network);

  context.fillStyle = frame.serving?.isWanted === false ? palette.hairline : palette.server;
  // At full size a request takes less than a frame, and only being busy can be shown.
  const progress = frame.callsPerMark === 1 ? frame.serving?.progress : frame.serving && 1;
  context.globalAlpha = frame.serving?.isWanted === false ? 1 : 0.4;
  context.fillRect(left, height + 3, width * (progress ?? 0), SERVER_PX);
  context.globalAlpha = 1;
  context.strokeStyle = palette.server;
  context.lineWidth = 1.5;
  context.strokeRect(left, height + 3, width, SERVER_PX);
}

export function drawCallers({ context, palette, frame, layout, timeMs, speed }: Scene): void {
  const box = layout.callers;
  const slotPx = Math.sqrt((box.width * box.height) / (frame.callsPerMark === 1 ? 24 : 150));
  const [across, down] = cellsIn(box, slotPx);
  const placeOf = (slot: number): [number, number] => [
    box.left + (((slot % across) + 0.5) * box.width) / across,
    ((Math.floor(slot / across) + 0.5) * box.height) / down,
  ];
  context.fillStyle = palette.hairline;
  for (let slot = 0; slot < across * down; slot++)
    drawMark(context, 'node', ...placeOf(slot), Math.max(2, slotPx / 9));

  for (const { serial, failures, isAsleep, fromMs, untilMs } of frame.calls) {
    const [x, y] = placeOf((serial / frame.callsPerMark) % (across * down));
    const kind = failures > 0 ? 'retry' : 'request';
    context.strokeStyle = isAsleep ? palette.edge : palette[kind];
    context.fillStyle = palette[kind];
    context.lineWidth = Math.max(1.2, slotPx / 11);
    strokeArc(context, x, y, slotPx * 0.37, (untilMs - timeMs) / (untilMs - fromMs));
    if (isAsleep) continue;
    drawMark(context, kind, x, y, slotPx * 0.16);

    const travelled = (timeMs - fromMs) / speed / FLIGHT_WALL_MS;
    if (frame.callsPerMark > 1 || travelled > 1) continue;
    const { left, width, height } = frame.held ? layout.network : layout.queue;
    context.globalAlpha = 1 - travelled * travelled;
    drawMark(
      context,
      kind,
      x + (left + width / 2 - x) * travelled,
      y + (height * 0.8 - y) * travelled,
      slotPx * 0.2,
    );
    context.globalAlpha = 1;
  }
}

/** Traffic as streams of marks, as dense as their rates: first tries, retries, and answers back. */
export function drawTraffic(
  { context, palette, frame, layout, timeMs, speed }: Scene,
  offered: number,
  goodput: number,
): void {
  if (frame.held || frame.callsPerMark === 1) return;
  const { left, width, height } = layout.network;
  const firstTries = Math.min(offered, frame.load);
  const streams = [
    { kind: 'retry', perSecond: offered - firstTries, y: height * WIRE_HEIGHT - 10, isBack: false },
    { kind: 'request', perSecond: firstTries, y: height * WIRE_HEIGHT + 12, isBack: false },
    { kind: 'server', perSecond: goodput, y: height + 3 + SERVER_PX / 2, isBack: true },
  ] as const;
  for (const { kind, perSecond, y, isBack } of streams) {
    const dots = Math.min(20, Math.round((DOTS_AT_CAPACITY * perSecond) / frame.capacity));
    context.fillStyle = palette[kind];
    for (let dot = 0; dot < dots; dot++) {
      const travelled = (timeMs / speed / CROSSING_WALL_MS + dot / dots) % 1;
      context.globalAlpha = Math.min(1, 5 * travelled, 5 * (1 - travelled));
      drawMark(context, kind, left + width * (isBack ? 1 - travelled : travelled), y, 4.5);
    }
  }
  context.globalAlpha = 1;
}
