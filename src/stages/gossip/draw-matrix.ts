// Each row is what one node knows, between its CPU on the left and its backlog on the right.
import type { GossipFrame } from '../../cluster/assemblies/gossip.frame.ts';
import type { Palette } from '../../draw/palette.ts';
import { ABSENT, isRight, SUSPECT, UNKNOWN } from './beliefs.ts';
import type { Scene } from './draw-ring.ts';

/** Of the whole width, for each of the two margins. */
export const MARGIN_SHARE = 0.16;
const FULL_BAR_CORES = 2;
/** A backlog this long has half a bar. */
const HALF_BAR_MESSAGES = 2000;
const HALF_FADED_VERSIONS = 8;
/** Lines closer than this would blur into a wash. */
const CLOSEST_RULING_PX = 2.8;
const GUTTER_PX = 5;

let cells: OffscreenCanvasRenderingContext2D | undefined;

/** A computed colour as one pixel of an ImageData, on a little-endian machine as all are. */
function pixelOf(color: string, alpha = 255): number {
  const [red, green, blue] = color.match(/[\d.]+/g)!.map(Number);
  return (alpha << 24) | (blue << 16) | (green << 8) | red;
}

/** The further behind, the fainter. */
const fadeOf = (lag: number): number =>
  Math.round(45 + 105 / (1 + (lag - 1) / HALF_FADED_VERSIONS));

/** One pixel for each belief. */
function paintBeliefs(frame: GossipFrame, isMoving: boolean[], palette: Palette): OffscreenCanvas {
  const count = frame.nodes.length;
  const image = new ImageData(count, count);
  const pixels = new Uint32Array(image.data.buffer);
  const [settled, itself, heard, behind, wrong] = [
    pixelOf(palette.node, 70),
    pixelOf(palette.ink),
    pixelOf(palette.news),
    pixelOf(palette.news, 0),
    pixelOf(palette.trouble),
  ];
  frame.beliefs.forEach((belief, cell) => {
    const [row, column] = [Math.floor(cell / count), cell % count];
    if (belief === ABSENT || belief === UNKNOWN) return;
    if (row === column) pixels[cell] = itself;
    else if (isRight(frame, row, column))
      pixels[cell] = isMoving[column] ? heard : frame.isUp[column] && settled;
    else pixels[cell] = belief >= SUSPECT ? wrong : behind | (fadeOf(frame.lags[cell]) << 24);
  });
  cells ??= new OffscreenCanvas(1, 1).getContext('2d')!;
  cells.canvas.width = cells.canvas.height = count;
  cells.putImageData(image, 0, 0);
  return cells.canvas;
}

/** `isMoving` says of each node whether there is news of it that some have yet to hear. */
export function drawMatrix(
  { context, palette, frame, chosen }: Scene,
  isMoving: boolean[],
  width: number,
  height: number,
): void {
  const count = frame.nodes.length;
  const marginPx = width * MARGIN_SHARE;
  const [left, top, rowPx] = [marginPx - width / 2, -height / 2, height / count];
  context.imageSmoothingEnabled = rowPx * devicePixelRatio < 2;
  context.drawImage(paintBeliefs(frame, isMoving, palette), left, top, -2 * left, height);

  const fullPx = marginPx - GUTTER_PX;
  const [cpuRight, backlogLeft] = [left - GUTTER_PX, GUTTER_PX - left];
  context.fillStyle = palette.wash;
  context.fillRect(cpuRight - fullPx, top, fullPx, height);
  context.fillRect(backlogLeft, top, fullPx, height);
  // They overlap a little, or the gaps between them would shimmer.
  const barPx = rowPx + 0.7;
  for (let row = 0; row < count; row++) {
    const [y, backlog] = [top + row * rowPx, frame.backlog[row]];
    const cpuPx = fullPx * Math.min(1, frame.cores[row] / FULL_BAR_CORES);
    context.fillStyle = palette.agent;
    context.fillRect(cpuRight - cpuPx, y, cpuPx, barPx);
    context.fillStyle = palette.trouble;
    context.fillRect(backlogLeft, y, (fullPx * backlog) / (backlog + HALF_BAR_MESSAGES), barPx);
  }

  // Rulings show that it is a table, and run on through the bars so that a row can be followed.
  const cellPx = Math.min(rowPx, (-2 * left) / count);
  const nodesPerRuling = [1, 5, 10].find((nodes) => nodes * cellPx >= CLOSEST_RULING_PX) ?? 20;
  context.fillStyle = palette.paper;
  context.globalAlpha = 0.6;
  for (let node = nodesPerRuling; node < count; node += nodesPerRuling) {
    context.fillRect(-width / 2, Math.round(top + node * rowPx), width, 1);
    context.fillRect(Math.round(left - (2 * left * node) / count), top, 1, height);
  }
  context.globalAlpha = 1;
  context.strokeStyle = palette.ink;
  if (chosen !== undefined)
    context.strokeRect(-width / 2, top + chosen * rowPx - 1, width, rowPx + 2);
}
