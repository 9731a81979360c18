/** Something that a part needs of another. Every part is a port too, which leads to itself. */
export interface Port<Handle> {
  /** Its description is the port's name. */
  readonly key: symbol;
  /** Never set. It only carries the type. */
  readonly handle?: Handle;
}

/** For a need that several parts could meet. */
export function definePort<Handle>(name: string): Port<Handle> {
  return { key: Symbol(name) };
}

/**
 * How a part reaches the others. Both look in the instance that is named. If none is, they look in
 * the part's own, and then among the parts that belong to none.
 */
export interface Lookup {
  /** Throws an error that names the port if the scenario lacks it. */
  use<Handle>(port: Port<Handle>, instance?: string): Handle;
  find<Handle>(port: Port<Handle>, instance?: string): Handle | undefined;
}
