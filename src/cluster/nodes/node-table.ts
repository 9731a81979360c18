// The one owner of how many nodes there are, and of which are up. Parts listen here for a node that
// stops or starts, so nobody keeps a list of whom to tell.
import { assumed, type Parameter, type Quantity } from '../../base/parameters.ts';
import { definePart, type AnyPart, type HandleOf } from '../../engine/part.ts';
import { definePort } from '../../engine/port.ts';
import { Signal } from '../../engine/signal.ts';

const [SPARE, UP, DOWN, DEAD] = [0, 1, 2, 3];

/** From the nodes at the start, the most that there can ever be. Without it, none can be added. */
export const NODE_CAPACITY = definePort<(atStart: number) => number>('node-capacity');

export const nodeTable = definePart(
  {
    name: 'nodes',
    title: 'Nodes',
    parameters: {
      count: assumed('count', 'Nodes', '3', { min: '1', max: '1000', help: 'At the start.' }),
    },
  },
  (context) => {
    const atStart = context.settings.count;
    const capacity = context.find(NODE_CAPACITY)?.(atStart) ?? atStart;
    const state = context.state(() => ({
      status: new Uint8Array(capacity).fill(UP, 0, atStart),
      count: atStart,
      existing: atStart,
    }));
    const { status } = state;
    const up = new Signal<[node: number, isNew: boolean]>();
    const down = new Signal<[nodes: number[]]>();
    const died = new Signal<[nodes: number[]]>();

    function countExisting(change: number): void {
      state.existing += change;
      context.setOccupancy(Math.max(1, state.existing) / capacity);
    }
    context.onStart(() => countExisting(0));

    return {
      /** Parts make room for this many. */
      capacity,
      atStart,
      /** Nodes are numbered below this, whether up, down, dead or still booting. */
      count: (): number => state.count,
      /** False for one that has died, or has yet to boot for the first time. */
      exists: (node: number): boolean => status[node] === UP || status[node] === DOWN,
      isUp: (node: number): boolean => status[node] === UP,
      /** Not for those that are up from the start. */
      onUp: up.on,
      onDown: (listener: (node: number) => void): void =>
        down.on((nodes) => nodes.forEach((node) => listener(node))),
      /** Once they are down, for nodes that will not come back. */
      onDied: died.on,

      /** Returns the number of a new node, which `start` brings up. */
      add: (): number => state.count++,
      start(node: number): void {
        const isNew = status[node] === SPARE;
        if (!isNew && status[node] !== DOWN) return;
        status[node] = UP;
        if (isNew) countExisting(1);
        up.emit(node, isNew);
      },
      stop(node: number): void {
        if (status[node] !== UP) return;
        status[node] = DOWN;
        down.emit([node]);
      },
      kill(nodes: number[]): void {
        const wereUp = nodes.filter((node) => status[node] === UP);
        for (const node of nodes) status[node] = DEAD;
        countExisting(-nodes.length);
        down.emit(wereUp);
        died.emit(nodes);
      },
    };
  },
);

export type NodeTable = HandleOf<typeof nodeTable>;

/** The table with an incident's own default and range. `formerName` is the count's released name. */
export function nodeTableWith(formerName: string, count: Partial<Parameter & Quantity>): AnyPart {
  const { declaration } = nodeTable;
  const parameters = { count: { ...declaration.parameters.count, ...count } };
  return {
    ...nodeTable,
    declaration: { ...declaration, parameters, renamed: { [formerName]: 'count' } },
  };
}
