// The frames of the shared stages. A scenario that returns one from `frame` needs no drawing code.
import type { ActorKind } from '../base/declaration.ts';

/** Something that the reader can point at. */
interface Item {
  name: string;
  /** Its colour and shape. A plain node unless given. */
  actor?: ActorKind;
  /** What it is doing, to follow its name: "is waiting". */
  says?: string;
}

interface Keyed {
  /** The legend: what each actor stands for here. */
  key?: Partial<Record<ActorKind, string>>;
}

/** Nodes as columns of their cores. */
export interface NodesPicture extends Keyed {
  cores: number;
  nodes: (Item & { uses: { actor: ActorKind; cores: number }[] })[];
}

/** Clients, and the queue in front of one server. */
export interface QueuePicture extends Keyed {
  /** Headings for the clients, the queue and the server. */
  titles: [clients: string, queue: string, server: string];
  /** `left` is the share of its timer that is left, drawn as a draining arc. */
  clients: (Item & { left?: number })[];
  /** Oldest first, with the one in service. Each flies in from its client. A few hundred are enough. */
  queue: { actor: ActorKind; client: number; sentMs: number }[];
  /** The queue's whole length, if there are more. */
  length?: number;
  /** How far the server is through the first, from 0 to 1. */
  progress?: number;
  /** What reaches the clients from outside, and how much of it they answer by themselves. */
  flow?: Record<'arriving' | 'returning', { label: string; perSecond: number }>;
}

/** Peers on a ring, with messages in flight between them. */
export interface RingPicture extends Keyed {
  peers: Item[];
  messages: { from: number; to: number; sentMs: number; arrivesMs: number; actor?: ActorKind }[];
}

/** A clock face one period round, with each timer where the hand will reach it. */
export interface ClockPicture extends Keyed {
  periodMs: number;
  timers: (Item & { dueMs: number })[];
}

/** Events that scroll away from the present. One with a `toMs` is a bar, which may still be growing. */
export interface LanesPicture extends Keyed {
  windowMs: number;
  lanes: (Item & { events: { fromMs: number; toMs?: number; actor?: ActorKind }[] })[];
}

/** A figure's `view` chooses among them. Without one it shows the first. */
export interface Pictures {
  nodes?: NodesPicture;
  queue?: QueuePicture;
  ring?: RingPicture;
  clock?: ClockPicture;
  lanes?: LanesPicture;
}

const PICTURE_NAMES = ['nodes', 'queue', 'ring', 'clock', 'lanes'] as const;

/** The name of the picture to show, or undefined if this frame is no shared stage's. */
export function pictureIn(frame: unknown, view?: string): keyof Pictures | undefined {
  const names = Object.entries(frame ?? {})
    .filter(
      ([, picture]) => typeof picture === 'object' && picture !== null && !Array.isArray(picture),
    )
    .map(([name]) => name as keyof Pictures)
    .filter((name) => PICTURE_NAMES.includes(name));
  return names.find((name) => name === (view ?? name));
}
