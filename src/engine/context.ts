import type { Declaration, Metric } from '../base/declaration.ts';
import type { Value, ValueOf } from '../base/parameters.ts';
import { Counter, scaled, type Gauge, type IntegralReader, type Reading } from './meters.ts';
import type { Lookup, Port } from './port.ts';
import type { Runtime } from './runtime.ts';
import { Scope } from './scope.ts';

type Settings<Declared extends Declaration> = {
  readonly [Name in keyof Declared['parameters']]: ValueOf<Declared['parameters'][Name]>;
};
type NameIn<Table> = keyof Table & string;

/** A part's whole view of the simulation, typed by its own declaration. */
export class Context<Declared extends Declaration> extends Scope implements Lookup {
  /** The part's parameters as they stand now. */
  readonly settings = this.runtime.state.settings[this.name] as Settings<Declared>;

  constructor(
    runtime: Runtime,
    private readonly declaration: Declaration,
    private readonly lookup: Lookup,
    /** The name that it was added under, if any. */
    readonly instance?: string,
  ) {
    super(runtime, declaration.name, declaration.formerNames?.[0]);
  }

  readonly use = <Handle>(port: Port<Handle>, instance?: string): Handle =>
    this.lookup.use(port, instance);

  readonly find = <Handle>(port: Port<Handle>, instance?: string): Handle | undefined =>
    this.lookup.find(port, instance);

  /** For what an instance adds beside another's, such as a cgroup or a workload. */
  qualify(name: string): string {
    return this.instance ? `${this.instance}-${name}` : name;
  }

  /** A copy of this context in which `use(port)` returns `handle`. */
  given<Handle>(port: Port<Handle>, handle: NoInfer<Handle>): Context<Declared> {
    const orElse =
      (look: Lookup['find']) =>
      (wanted: Port<unknown>, instance?: string): never =>
        (wanted.key === port.key ? handle : look(wanted, instance)) as never;
    const lookup = { use: orElse(this.use), find: orElse(this.find) };
    return new Context(this.runtime, this.declaration, lookup, this.instance);
  }

  /** Reads a parameter that is `live: 'node'`, which may differ from node to node. */
  settingByNode<Name extends NameIn<Declared['parameters']>>(
    name: Name,
  ): (node: number) => Settings<Declared>[Name] {
    const exceptions = this.runtime.exceptionsTo(`${this.name}.${name}`);
    return (node) => (exceptions.get(node) ?? this.settings[name]) as Settings<Declared>[Name];
  }

  /** Runs just before and just after one of this part's parameters changes mid-run. */
  onChange(hooks: { before?: () => void; after?: () => void }): void {
    this.runtime.hooks.changes.set(this.name, hooks);
  }

  onAction(name: NameIn<Declared['actions']>, act: (nodes: number[], value?: Value) => void): void {
    this.runtime.hooks.actions.set(`${this.name}.${name}`, act);
  }

  /** Things that happen, charted as a rate. */
  counter(metric: NameIn<Declared['metrics']>): Counter {
    const counter = new Counter(this.state(() => ({ total: 0 }), `counter/${metric}`));
    this.integral(metric, () => counter.integral());
    return counter;
  }

  /** An amount that holds until it is changed. It is read as it is now, and charted by its means. */
  gauge(metric: NameIn<Declared['metrics']>): Gauge {
    const gauge = this.unchartedGauge(metric);
    this.integral(metric, () => gauge.integral(), gauge);
    return gauge;
  }

  /**
   * For a metric that is neither a counter nor a gauge. `read` must change nothing. With no
   * `reading` it is shown as a rate is, by its mean in the last bucket.
   */
  integral(metric: NameIn<Declared['metrics']>, read: IntegralReader, reading?: Reading): void {
    const { hooks, occupancy } = this.runtime;
    const [name, { perNode }] = this.declared('metrics', metric);
    hooks.integrals.set(name, perNode ? occupancy.correct(name, read) : read);
    if (!reading) return;
    hooks.gauges.set(name, perNode ? scaled(reading, () => 1 / occupancy.share) : reading);
  }

  summary(summary: NameIn<Declared['summaries']>, read: () => number | null): void {
    const { hooks, occupancy } = this.runtime;
    const [name, { perNode }] = this.declared('summaries', summary);
    hooks.summaries.set(name, perNode ? () => Number(read()) / occupancy.share : read);
  }

  /** @deprecated The released name of `gauge`. */
  level(metric: NameIn<Declared['metrics']>): Gauge {
    return this.gauge(metric);
  }

  /** @deprecated The released name of `integral`. */
  area(metric: NameIn<Declared['metrics']>, read: IntegralReader, reading?: Reading): void {
    this.integral(metric, read, reading);
  }

  /** The share of the room for nodes that is in use. Only the part that adds nodes calls it. */
  setOccupancy(share: number): void {
    this.runtime.occupancy.set(share, this.nowMs);
  }

  private declared(table: 'metrics' | 'summaries', ownName: string): [name: string, Metric] {
    const name = this.instance ? `${this.instance}.${ownName}` : ownName;
    return [name, this.declaration[table]![name]];
  }
}
