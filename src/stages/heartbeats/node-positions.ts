import { blur, greatest, min, range } from 'd3';
import { Condition, type HeartbeatsFrame } from '../../cluster/assemblies/heartbeats.frame.ts';
import { angleOf, FEW_NODES, TURN, xOf, yOf, type ClockLayout } from './clock-layout.ts';

const BINS = 240;
const BLUR_BINS = 2;
/** The share of the layout's `depth` that an even spread of nodes would fill, before the squeeze. */
const EVEN_DEPTH = 0.33;
const GLIDE_MS = 220;
const SETTLED_ANGLE = 0.002;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/**
 * Where each node's mark is. Its angle is the phase of its next report. Marks that share a phase
 * pile outwards, so a herd is a bulge and an even spread is a plain ring.
 */
export class NodePositions {
  angle = new Float32Array(0);
  radius = new Float32Array(0);
  x = new Float32Array(0);
  y = new Float32Array(0);
  markRadius = 1;

  /** Moves the marks towards their places, and says whether any is still on its way. */
  move(frame: HeartbeatsFrame, layout: ClockLayout, elapsedMs: number): boolean {
    const nodes = frame.condition.length;
    if (this.angle.length !== nodes) {
      this.angle = new Float32Array(nodes).fill(NaN);
      this.radius = new Float32Array(nodes);
      this.x = new Float32Array(nodes);
      this.y = new Float32Array(nodes);
    }
    const isMoving = this.turn(frame, 1 - Math.exp(-elapsedMs / GLIDE_MS));
    if (nodes <= FEW_NODES) this.stack(layout);
    else this.pile(layout);
    return isMoving;
  }

  nearest(x: number, y: number, withinPx: number): number | undefined {
    let best: number | undefined;
    let bestPx = withinPx;
    this.angle.forEach((angle, node) => {
      const px = Math.hypot(this.x[node] - x, this.y[node] - y);
      if (!Number.isNaN(angle) && px < bestPx) [best, bestPx] = [node, px];
    });
    return best;
  }

  private turn({ condition, nextReportMs, periodMs }: HeartbeatsFrame, share: number): boolean {
    let isMoving = false;
    for (let node = 0; node < condition.length; node++) {
      const target =
        condition[node] === Condition.absent ? NaN : angleOf(nextReportMs[node], periodMs);
      const gap = ((target - this.angle[node] + 1.5 * TURN) % TURN) - TURN / 2;
      // A NaN gap is a node that has just come or gone, and it takes its place at once.
      const glides = Math.abs(gap) > SETTLED_ANGLE;
      this.angle[node] = glides ? (this.angle[node] + gap * share + TURN) % TURN : target;
      isMoving ||= glides;
    }
    return isMoving;
  }

  private place(node: number, radius: number): void {
    this.radius[node] = radius;
    this.x[node] = xOf(this.angle[node], radius);
    this.y[node] = yOf(this.angle[node], radius);
  }

  /** A few large marks: each takes the innermost lane in which it has room for its timer. */
  private stack({ ring, depth, outer }: ClockLayout): void {
    const nodes = this.angle.length;
    this.markRadius = outer / (nodes === 1 ? 20 : 28);
    const roomPx = this.markRadius * 3.7;
    const lanes = range(ring, ring + depth - roomPx / 2, roomPx);
    for (let node = 0; node < nodes; node++) {
      const clearancePx = (lane: number): number => {
        this.place(node, lane);
        const gapPx = (other: number): number =>
          Math.hypot(this.x[other] - this.x[node], this.y[other] - this.y[node]);
        return Math.min(roomPx * 0.95, min(range(node), gapPx) ?? Infinity);
      };
      this.place(node, greatest(lanes, clearancePx) ?? ring);
    }
  }

  private pile({ ring, depth, outer }: ClockLayout): void {
    const nodes = this.angle.length;
    const density = densityOf(this.angle);
    const areaPerMark = (TURN * ring * depth * EVEN_DEPTH) / nodes;
    this.markRadius = Math.min(outer / 40, Math.max(0.55, Math.sqrt(areaPerMark) * 0.4));
    for (let node = 0; node < nodes; node++) {
      const angle = this.angle[node];
      const position = (angle / TURN) * BINS;
      const bin = Math.floor(position);
      const crowding = density[bin] + (density[bin + 1] - density[bin]) * (position - bin);
      // Squeezed, so that even a herd of one instant stays on the canvas.
      const pile = (depth - this.markRadius * 2) * (1 - Math.exp(-crowding * EVEN_DEPTH));
      // Each node keeps its own height in the pile, so that marks do not jostle.
      const height = this.markRadius + 1 + pile * ((node * GOLDEN_RATIO) % 1);
      this.place(node, ring + height);
    }
  }
}

/** Marks at each bin's edge round the face, where 1 is an even spread. */
function densityOf(angles: Float32Array): Float64Array {
  // Three turns side by side, so that the blur wraps round.
  const turns = new Float64Array(3 * BINS);
  for (const angle of angles) {
    if (Number.isNaN(angle)) continue;
    const bin = Math.round((angle / TURN) * BINS) % BINS;
    for (let turn = 0; turn < 3; turn++) turns[turn * BINS + bin] += BINS / angles.length;
  }
  blur(turns, BLUR_BINS);
  return turns.subarray(BINS);
}
