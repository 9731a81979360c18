import type { EventKind, Handler, Message } from './kernel.ts';
import { Counter, Level, scaled, type AreaReader, type Gauge } from './meters.ts';
import type { Declaration } from '../base/declaration.ts';
import type { Value, ValueOf } from '../base/parameters.ts';
import { blankStreams, seedStreams, Streams } from './random.ts';
import type { Simulation } from './simulation.ts';
import { idleTimers, Timers } from './timers.ts';
import { formatClock } from '../base/units.ts';

/**
 * One mechanism. `build` runs at the start and again after every restore, so it only declares:
 * whatever changes belongs in `context.state`, and whatever happens first in `context.onStart`.
 */
export interface Part<Declared extends Declaration, Ports, Handle> {
  declaration: Declared;
  build: (context: Context<Declared>, ports: Ports) => Handle;
}

/** What a part's `build` returns: the functions that a scenario can hand to other parts. */
export type HandleOf<Built extends { build: (...ports: never[]) => unknown }> = ReturnType<
  Built['build']
>;

export function definePart<const Declared extends Declaration, Handle, Ports = void>(
  declaration: Declared,
  build: (context: Context<Declared>, ports: Ports) => Handle,
): Part<Declared, Ports, Handle> {
  return { declaration, build };
}

type Settings<Declared extends Declaration> = {
  readonly [Name in keyof Declared['parameters']]: ValueOf<Declared['parameters'][Name]>;
};
type NameIn<Table> = keyof Table & string;

/** What a building block, such as the CPU model, may use of the part that holds it. */
export class Scope {
  constructor(
    protected readonly simulation: Simulation,
    protected readonly name: string,
    /** Seeds its random streams. A part keeps its first name here, so a rename moves no result. */
    private readonly streamName = name,
  ) {}

  get nowMs(): number {
    return this.simulation.kernel.state.nowMs;
  }

  /** A scope whose names do not clash with this one's. */
  within(name: string): Scope {
    return new Scope(this.simulation, `${this.name}/${name}`, `${this.streamName}/${name}`);
  }

  /** Plain data that is saved in keyframes and counted in the digest. */
  state<State>(create: () => State, name = 'state'): State {
    return this.simulation.stateOf(`${this.name}/${name}`, create);
  }

  event(handler: Handler): EventKind {
    return this.simulation.kernel.event(handler);
  }

  /** Runs the handler of a message that another part handed over. */
  deliver(message: Message, value = 0): void {
    this.simulation.kernel.deliver(message, value);
  }

  timers(name: string, count: number, handler: (actor: number) => void): Timers {
    const state = this.state(() => idleTimers(count), `timers/${name}`);
    return new Timers(this.simulation.kernel, state, handler);
  }

  /** Streams for one purpose alone, so that no other draw can shift them. */
  random(purpose: string, count = 1): Streams {
    const name = `${this.simulation.state.seed}/${this.streamName}/${purpose}`;
    return new Streams(this.state(() => seedStreams(name, count), `random/${purpose}`));
  }

  /** Room to save where each of a purpose's streams stands, with `copyFrom`. */
  bookmarks(purpose: string, count: number): Streams {
    return new Streams(this.state(() => blankStreams(count), `bookmarks/${purpose}`));
  }

  /** A level that is not charted by itself. */
  tally(name: string): Level {
    const state = this.state(() => ({ value: 0, sinceMs: 0, areaBefore: 0 }), `level/${name}`);
    return new Level(this.simulation.kernel.state, state);
  }

  /** A line in the run's account. `text` is a whole sentence for the reader. */
  log(kind: string, text: string): void {
    this.simulation.log({ timeMs: this.nowMs, kind, text });
  }

  /** Tells the author of a mistake in what this part was given. The run goes on, and its check fails. */
  reportFault(text: string): void {
    this.simulation.reportFault(
      `At ${formatClock(this.nowMs, 3)}, in the part "${this.name}": ${text}`,
    );
  }

  onStart(start: () => void): void {
    this.simulation.hooks.starts.push(start);
  }
}

/** A part's whole view of the simulation, typed by its own declaration. */
export class Context<Declared extends Declaration> extends Scope {
  /** The part's parameters as they stand now. */
  readonly settings = this.simulation.state.settings[this.name] as Settings<Declared>;

  constructor(
    simulation: Simulation,
    private readonly declaration: Declaration,
  ) {
    super(simulation, declaration.name, declaration.formerNames?.[0]);
  }

  /** Reads a parameter that is `live: 'node'`, which may differ from node to node. */
  settingByNode<Name extends NameIn<Declared['parameters']>>(
    name: Name,
  ): (node: number) => Settings<Declared>[Name] {
    const exceptions = this.simulation.exceptionsTo(`${this.name}.${name}`);
    return (node) => (exceptions.get(node) ?? this.settings[name]) as Settings<Declared>[Name];
  }

  /** Runs just before and just after one of this part's parameters changes mid-run. */
  onChange(hooks: { before?: () => void; after?: () => void }): void {
    this.simulation.hooks.changes.set(this.name, hooks);
  }

  onAction(name: NameIn<Declared['actions']>, act: (nodes: number[], value?: Value) => void): void {
    this.simulation.hooks.actions.set(`${this.name}.${name}`, act);
  }

  counter(metric: NameIn<Declared['metrics']>): Counter {
    const counter = new Counter(this.state(() => ({ total: 0 }), `counter/${metric}`));
    this.area(metric, () => counter.area());
    return counter;
  }

  level(metric: NameIn<Declared['metrics']>): Level {
    const level = this.tally(metric);
    this.area(metric, () => level.area(), level);
    return level;
  }

  /**
   * For a metric that is neither a counter nor a level. `read` must change nothing. With no `gauge` it
   * is shown as a rate is, by its mean in the last bucket.
   */
  area(metric: NameIn<Declared['metrics']>, read: AreaReader, gauge?: Gauge): void {
    const { hooks, occupancy } = this.simulation;
    const { perNode } = this.declaration.metrics![metric];
    hooks.areas.set(metric, perNode ? occupancy.correct(metric, read) : read);
    if (gauge) hooks.gauges.set(metric, perNode ? scaled(gauge, () => 1 / occupancy.share) : gauge);
  }

  summary(name: NameIn<Declared['summaries']>, read: () => number | null): void {
    const { hooks, occupancy } = this.simulation;
    const { perNode } = this.declaration.summaries![name];
    hooks.summaries.set(name, perNode ? () => Number(read()) / occupancy.share : read);
  }

  /** The share of the room for nodes that is in use. Only the part that adds nodes calls it. */
  setOccupancy(share: number): void {
    this.simulation.occupancy.set(share);
  }
}
