import type { JourneySample } from './journeys.ts';
import { initialKernelState, Kernel, type KernelState } from './kernel.ts';
import type { IntegralReader, Reading } from './meters.ts';
import { Occupancy } from './occupancy.ts';
import type { Value } from '../base/parameters.ts';

/** Everything that a keyframe copies and the digest covers. */
export interface SimulationState {
  seed: string;
  kernel: KernelState;
  /** By part, then by parameter. */
  settings: Record<string, Record<string, Value>>;
  parts: Record<string, unknown>;
}

export interface LogEntry {
  timeMs: number;
  kind: string;
  text: string;
}

/** The name of a part's instance has a dot of its own: `orders.callers.load`. */
function splitName(fullName: string): [part: string, name: string] {
  const dot = fullName.lastIndexOf('.');
  return [fullName.slice(0, dot), fullName.slice(dot + 1)];
}

/** `settings` holds every parameter by its full name, `part.name`. */
export function initialState(seed: string, settings: Record<string, Value>): SimulationState {
  const state: SimulationState = { seed, kernel: initialKernelState(), settings: {}, parts: {} };
  for (const [fullName, value] of Object.entries(settings)) {
    const [part, name] = splitName(fullName);
    (state.settings[part] ??= {})[name] = value;
  }
  return state;
}

/** The kernel, the state, and all that the parts have registered with them. */
export class Runtime {
  readonly kernel: Kernel;
  readonly occupancy: Occupancy;
  readonly hooks = {
    starts: [] as (() => void)[],
    changes: new Map<string, { before?: () => void; after?: () => void }>(),
    actions: new Map<string, (nodes: number[], value?: Value) => void>(),
    integrals: new Map<string, IntegralReader>(),
    gauges: new Map<string, Reading>(),
    summaries: new Map<string, () => number | null>(),
    journeys: [] as JourneySample[],
  };
  private readonly ids: { next: number };
  private readonly claimedNames = new Set<string>();

  constructor(
    readonly state: SimulationState,
    readonly log: (entry: LogEntry) => void = () => {},
    readonly reportFault: (text: string) => void = () => {},
  ) {
    this.kernel = new Kernel(state.kernel);
    this.occupancy = new Occupancy(this.stateOf('occupancy', () => ({ share: 1, before: {} })));
    this.ids = this.stateOf('ids', () => ({ next: 0 }));
  }

  /** Call once on a new state, after every part has been added, and never on a restored one. */
  start(): void {
    for (const start of this.hooks.starts) start();
  }

  nextId(): number {
    return this.ids.next++;
  }

  stateOf<State>(name: string, create: () => State): State {
    if (this.claimedNames.has(name)) {
      throw new Error(`"${name}" is declared twice. Give the second one a name of its own.`);
    }
    this.claimedNames.add(name);
    return (this.state.parts[name] ??= create()) as State;
  }

  /** The nodes on which a parameter differs from the rest of the cluster. */
  exceptionsTo(fullName: string): Map<number, Value> {
    return (this.state.parts[`exceptions/${fullName}`] ??= new Map()) as Map<number, Value>;
  }

  /** Changes a parameter for the given nodes, or for the whole cluster. */
  set(fullName: string, value: Value, nodes?: number[]): void {
    const [part, name] = splitName(fullName);
    const hooks = this.hooks.changes.get(part);
    const exceptions = this.exceptionsTo(fullName);
    hooks?.before?.();
    if (nodes) {
      for (const node of nodes) exceptions.set(node, value);
    } else {
      exceptions.clear();
      this.state.settings[part][name] = value;
    }
    hooks?.after?.();
  }

  act(fullName: string, nodes: number[], value?: Value): void {
    this.hooks.actions.get(fullName)?.(nodes, value);
  }
}
