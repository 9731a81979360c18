import type { Declaration } from '../base/declaration.ts';
import type { Journey } from './journeys.ts';
import type { AnyPart, Part } from './part.ts';
import type { Lookup, Port } from './port.ts';
import { Runtime } from './runtime.ts';
import { Wiring } from './wiring.ts';

/** Parts built over one state. To restore a keyframe, build them again over its copy. */
export class Simulation extends Runtime implements Lookup {
  private readonly wiring = new Wiring(this);

  readonly use = <Handle>(port: Port<Handle>, instance?: string): Handle =>
    this.wiring.lookupFor('The scenario').use(port, instance);

  readonly find = <Handle>(port: Port<Handle>, instance?: string): Handle | undefined =>
    this.wiring.lookupFor('The scenario').find(port, instance);

  /** Builds them in order, except that each is built before any that uses it. */
  addAll(parts: AnyPart[]): void {
    this.wiring.addAll(parts);
  }

  /** The same, for parts that only each other and the result can find. */
  addApart(parts: AnyPart[]): Lookup {
    const wiring = new Wiring(this);
    wiring.addAll(parts);
    return wiring.lookupFor('The scenario');
  }

  /** Builds one part now, with ports that are handed to it and not looked up. */
  add<Declared extends Declaration, Ports, Handle>(
    part: Part<Declared, Ports, Handle>,
    ...[ports]: Ports extends void ? [] : [ports: Ports]
  ): Handle {
    return this.wiring.add(part as AnyPart, ports) as Handle;
  }

  /** Of each part's sample, at most so many. */
  journeys(mostOfEach: number): Journey[] {
    return this.hooks.journeys.flatMap((sample) => sample.read(mostOfEach));
  }
}
