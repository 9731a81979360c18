// Where the cgroups go. The origin is the centre of the stage, and lengths are in pixels.
import { packEnclose, packSiblings, range } from 'd3';

export interface Circle {
  x: number;
  y: number;
  r: number;
}

export interface Layout {
  system: Circle;
  kubepods: Circle;
  burstable: Circle;
  besteffort: Circle;
  agent: Circle;
  /** The other long-running pods. */
  pods: Circle[];
  /** A CronJob's pod takes the next of these in turn. */
  cronSlots: Circle[];
}

/** By view: the radius of kubepods beside system.slice's, and of besteffort beside burstable's. */
const PROPORTIONS = {
  tree: { kubepods: 0.62, besteffort: 0.87 },
  containers: { kubepods: 1.5, besteffort: 0.6 },
  'close-up': { kubepods: 1, besteffort: 1.6 },
};
export type TreeView = keyof typeof PROPORTIONS;

const GAP = 0.04;
const LABEL_PX = 14;
const CRON_SLOTS = 3;
const AGENT_SIZE = 2.2;

/** Two touching circles as large as fit, along whichever diagonal suits the box. */
function topLevel(width: number, height: number, size: number): [Circle, Circle] {
  const reach = 1 + size + GAP;
  const options = range(0, Math.PI / 2, 0.02).map((angle) => {
    const [across, down] = [Math.cos(angle), Math.sin(angle)].map((share) => {
      const offset = reach * share;
      const [low, high] = [Math.min(-1, offset - size), Math.max(1, offset + size)];
      return { offset, length: high - low, middle: (low + high) / 2 };
    });
    const r = Math.min((width - 4) / across.length, (height - 2 * LABEL_PX - 4) / down.length);
    return { r, across, down };
  });
  const { r, across, down } = options.reduce((a, b) => (b.r > a.r ? b : a));
  const system = { x: -r * across.middle, y: -r * down.middle, r };
  return [system, { x: system.x + r * across.offset, y: system.y + r * down.offset, r: r * size }];
}

/** Packs circles of these relative radii into `parent`. */
function packInto(parent: Circle, radii: number[], padding: number): Circle[] {
  const packed = packSiblings(radii.map((r) => ({ r })));
  const scale = (parent.r * (1 - padding)) / packEnclose(packed).r;
  return packed.map(({ x, y, r }) => ({
    x: parent.x + x * scale,
    y: parent.y + y * scale,
    r: r * scale * (1 - padding),
  }));
}

export function layOut(width: number, height: number, appPods: number, view: TreeView): Layout {
  const [system, kubepods] = topLevel(width, height, PROPORTIONS[view].kubepods);
  const [besteffort, burstable] = packInto(kubepods, [PROPORTIONS[view].besteffort, 1], 0.03);
  const [agent, ...pods] = packInto(burstable, [AGENT_SIZE, ...Array(appPods).fill(1)], 0.06);
  return {
    system,
    kubepods,
    burstable,
    besteffort,
    agent,
    pods,
    cronSlots: packInto(besteffort, Array(CRON_SLOTS).fill(1), 0.06),
  };
}

export const contains = (circle: Circle, x: number, y: number): boolean =>
  Math.hypot(x - circle.x, y - circle.y) < circle.r;
