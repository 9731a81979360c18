// Puts each dot's label on the side where it covers least.
import { least, sum } from 'd3';

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const LINE_PX = 12;
const LETTER_PX = 5.6;
const FULL_WIDTH_PX = 11;
const DOT_PX = 10;
/** In order of preference: beside the dot, above or below it, then at a corner. */
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
];

/** Chinese, Japanese and Korean characters are square. */
export const widthOf = (text: string): number =>
  sum(text, (each) => (each >= '\u2e80' ? FULL_WIDTH_PX : LETTER_PX));

/** Of two boxes, each given by its centre. */
function overlapOf(a: Box, b: Box): number {
  const along = (at: 'x' | 'y', size: 'width' | 'height'): number =>
    Math.max(0, Math.min(a[size], b[size], (a[size] + b[size]) / 2 - Math.abs(a[at] - b[at])));
  return along('x', 'width') * along('y', 'height');
}

/** The centre of each label, within `bounds` where it can be. */
export function placeLabels(dots: { label: string; x: number; y: number }[], bounds: Box): Box[] {
  const taken = dots.map(({ x, y }) => ({ x, y, width: DOT_PX, height: DOT_PX }));
  return dots.map(({ label, x, y }) => {
    const [width, height] = [widthOf(label), LINE_PX];
    const choices = SIDES.map(([across, down]) => ({
      x: x + across * (width / 2 + (down ? 0 : DOT_PX * 0.7)),
      y: y + (down * (height + DOT_PX)) / 2,
      width,
      height,
    }));
    const costOf = (box: Box): number =>
      Math.round(sum(taken, (other) => overlapOf(box, other)) - overlapOf(box, bounds));
    const best = least(choices, costOf)!;
    taken.push(best);
    return best;
  });
}
