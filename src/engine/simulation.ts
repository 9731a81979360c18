import { initialKernelState, Kernel, type KernelState } from './kernel.ts';
import type { AreaReader, Gauge } from './meters.ts';
import { Occupancy } from './occupancy.ts';
import type { Value } from '../base/parameters.ts';
import { Context, type Part } from './part.ts';
import type { Declaration } from '../base/declaration.ts';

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

/** `settings` holds every parameter by its full name, `part.name`. */
export function initialState(seed: string, settings: Record<string, Value>): SimulationState {
  const state: SimulationState = { seed, kernel: initialKernelState(), settings: {}, parts: {} };
  for (const [fullName, value] of Object.entries(settings)) {
    const [part, name] = fullName.split('.');
    (state.settings[part] ??= {})[name] = value;
  }
  return state;
}

/** Parts built over one state. To restore a keyframe, build them again over its copy. */
export class Simulation {
  readonly kernel: Kernel;
  readonly occupancy: Occupancy;
  readonly hooks = {
    starts: [] as (() => void)[],
    changes: new Map<string, { before?: () => void; after?: () => void }>(),
    actions: new Map<string, (nodes: number[], value?: Value) => void>(),
    areas: new Map<string, AreaReader>(),
    gauges: new Map<string, Gauge>(),
    summaries: new Map<string, () => number | null>(),
  };
  private readonly claimedNames = new Set<string>();

  constructor(
    readonly state: SimulationState,
    readonly log: (entry: LogEntry) => void = () => {},
    readonly reportFault: (text: string) => void = () => {},
  ) {
    this.kernel = new Kernel(state.kernel);
    this.occupancy = new Occupancy(this.stateOf('occupancy', () => ({ share: 1, before: {} })));
  }

  /** `ports` are the functions through which the part reaches the others. */
  add<Declared extends Declaration, Ports, Handle>(
    part: Part<Declared, Ports, Handle>,
    ...[ports]: Ports extends void ? [] : [ports: Ports]
  ): Handle {
    return part.build(new Context(this, part.declaration), ports as Ports);
  }

  /** Call once on a new state, after every part has been added, and never on a restored one. */
  start(): void {
    for (const start of this.hooks.starts) start();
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
    const [part, name] = fullName.split('.');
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
