export const TURN = 2 * Math.PI;

/** The clock face's circles, in pixels from its centre. */
export interface ClockLayout {
  /** Half the side of the API server's square. */
  server: number;
  seats: number;
  queue: number;
  labels: number;
  ring: number;
  /** How far the densest herd can swell beyond the ring. */
  depth: number;
  outer: number;
}

export function layOutClock(sizePx: number, nodes: number): ClockLayout {
  const outer = sizePx / 2 - 3;
  // What lies outside the ring is room to pile up in: none for one node, three lanes for a few.
  const ring = outer * (nodes === 1 ? 0.86 : nodes <= FEW_NODES ? 0.66 : 0.7);
  return {
    server: outer * 0.21,
    seats: outer * 0.35,
    queue: outer * 0.41,
    // Large marks sit on the ring itself, and need the labels out of their way.
    labels: ring - (nodes <= FEW_NODES ? 21 : 16),
    ring,
    depth: outer - ring,
    outer,
  };
}

/** Up to this many, each node's timers and lease renewals are drawn. */
export const FEW_NODES = 24;

/** Clockwise from the top. */
export function angleOf(timeMs: number, periodMs: number): number {
  return ((timeMs % periodMs) / periodMs) * TURN;
}

export const xOf = (angle: number, radius: number): number => Math.sin(angle) * radius;
export const yOf = (angle: number, radius: number): number => -Math.cos(angle) * radius;
