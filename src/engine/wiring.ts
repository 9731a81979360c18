import { Context } from './context.ts';
import type { AnyPart } from './part.ts';
import type { Lookup, Port } from './port.ts';
import type { Runtime } from './runtime.ts';

/** A scenario's parts, each built when it is first asked for. */
export class Wiring {
  private readonly parts: AnyPart[] = [];
  private readonly handles = new Map<AnyPart, unknown>();
  /** Each is waiting for the next. */
  private readonly building: AnyPart[] = [];

  constructor(private readonly runtime: Runtime) {}

  addAll(parts: AnyPart[]): void {
    this.parts.push(...parts);
    for (const part of parts) if (this.isChosen(part)) this.handleOf(part);
  }

  add(part: AnyPart, ports: unknown): unknown {
    const handle = this.build(part, ports, true);
    this.parts.push(part);
    this.handles.set(part, handle);
    return handle;
  }

  /** `who` begins a sentence. */
  lookupFor(who: string, ownInstance?: string): Lookup {
    const partAt = ({ key }: Port<unknown>, instance?: string): AnyPart | undefined =>
      this.parts.find(
        (part) => part.key === key && part.instance === instance && this.isChosen(part),
      );
    const partFor = (port: Port<unknown>, instance?: string): AnyPart | undefined =>
      instance ? partAt(port, instance) : (partAt(port, ownInstance) ?? partAt(port));
    return {
      find: <Handle>(port: Port<Handle>, instance?: string) => {
        const part = partFor(port, instance);
        return part && (this.handleOf(part) as Handle);
      },
      use: <Handle>(port: Port<Handle>, instance?: string) => {
        const part = partFor(port, instance);
        if (part) return this.handleOf(part) as Handle;
        const name = `"${port.key.description}"${instance ? ` of "${instance}"` : ''}`;
        throw new Error(
          `${who} needs the port ${name}, and none of the scenario's parts gives it.`,
        );
      },
    };
  }

  private isChosen({ isChosen, declaration, instance }: AnyPart): boolean {
    return isChosen?.(this.lookupFor(`The part "${declaration.name}"`, instance)) ?? true;
  }

  private handleOf(part: AnyPart): unknown {
    if (!this.handles.has(part)) this.handles.set(part, this.build(part));
    return this.handles.get(part);
  }

  private build(part: AnyPart, ports?: unknown, isByHand = false): unknown {
    const { declaration, instance } = part;
    if (this.building.includes(part)) {
      const circle = [...this.building.slice(this.building.indexOf(part)), part];
      const names = circle.map((each) => `"${each.declaration.name}"`).join(' uses ');
      throw new Error(`Parts cannot use each other in a circle, but ${names}.`);
    }
    const who = `The part "${declaration.name}"`;
    const context = new Context(this.runtime, declaration, this.lookupFor(who, instance), instance);
    this.building.push(part);
    const build = (given: unknown): unknown => part.build(context as never, given as never);
    const isWatched = part.build.length > 1 && (ports === undefined || isPlainObject(ports));
    const handle = isWatched ? namingMissingPorts(who, ports ?? {}, isByHand, build) : build(ports);
    this.building.pop();
    return handle;
  }
}

/** A lesson's part may be handed anything, such as a number or a Map, which has no names to miss. */
const isPlainObject = (ports: unknown): boolean =>
  ports !== null && Object.getPrototypeOf(ports) === Object.prototype;

/**
 * For a part that takes its ports as an argument. Where they are given by hand some may be optional,
 * so one that is missing is an error only if the part then fails.
 */
function namingMissingPorts(
  who: string,
  ports: object,
  isByHand: boolean,
  build: (ports: object) => unknown,
): unknown {
  const missing = new Set<string>();
  const watched = new Proxy(ports, {
    get(given, name) {
      if (typeof name === 'string' && !(name in given)) missing.add(name);
      if (!isByHand && missing.size > 0) throw explained();
      return Reflect.get(given, name);
    },
  });
  const explained = (cause?: unknown): Error =>
    new Error(`${who} was not given the port "${[...missing].join('" or "')}".`, { cause });
  try {
    return build(watched);
  } catch (error) {
    throw error instanceof TypeError && missing.size > 0 ? explained(error) : error;
  }
}
