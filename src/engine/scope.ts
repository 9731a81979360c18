import { formatClock } from '../base/units.ts';
import { JourneySample, type Followed, type Route } from './journeys.ts';
import type { EventKind, Handler, Message } from './kernel.ts';
import { Gauge } from './meters.ts';
import { blankStreams, seedStreams, Streams } from './random.ts';
import type { Runtime } from './runtime.ts';
import { idleTimers, Timers } from './timers.ts';

/** What a building block, such as the CPU model, may use of the part that holds it. */
export class Scope {
  constructor(
    protected readonly runtime: Runtime,
    protected readonly name: string,
    /** Seeds its random streams. A part keeps its first name here, so a rename moves no result. */
    private readonly streamName = name,
  ) {}

  get nowMs(): number {
    return this.runtime.kernel.state.nowMs;
  }

  /** A scope whose names do not clash with this one's. */
  within(name: string): Scope {
    return new Scope(this.runtime, `${this.name}/${name}`, `${this.streamName}/${name}`);
  }

  /** Plain data that is saved in keyframes and counted in the digest. */
  state<State>(create: () => State, name = 'state'): State {
    return this.runtime.stateOf(`${this.name}/${name}`, create);
  }

  /** `isWanted` lets a full queue forget events that no longer matter. */
  event(handler: Handler, isWanted?: (actor: number, value: number) => boolean): EventKind {
    return this.runtime.kernel.event(handler, isWanted);
  }

  /** A number that nothing else in this run has. */
  nextId(): number {
    return this.runtime.nextId();
  }

  /** Runs the handler of a message that another part handed over. */
  deliver(message: Message, value = 0): void {
    this.runtime.kernel.deliver(message, value);
  }

  timers(name: string, count: number, handler: (actor: number) => void): Timers {
    const state = this.state(() => idleTimers(count), `timers/${name}`);
    return new Timers(this.runtime.kernel, state, handler);
  }

  /** Streams for one purpose alone, so that no other draw can shift them. */
  random(purpose: string, count = 1): Streams {
    const name = `${this.runtime.state.seed}/${this.streamName}/${purpose}`;
    return new Streams(this.state(() => seedStreams(name, count), `random/${purpose}`));
  }

  /** Room to save where each of a purpose's streams stands, with `copyFrom`. */
  bookmarks(purpose: string, count: number): Streams {
    return new Streams(this.state(() => blankStreams(count), `bookmarks/${purpose}`));
  }

  /** A gauge that is no metric by itself. */
  unchartedGauge(name: string): Gauge {
    const blank = { value: 0, sinceMs: 0, integralBefore: 0 };
    return new Gauge(
      this.runtime.kernel.state,
      this.state(() => blank, `gauge/${name}`),
    );
  }

  /** @deprecated The released name of `unchartedGauge`. */
  tally(name: string): Gauge {
    return this.unchartedGauge(name);
  }

  /** Room for `size` things on their way along this route, which frames then carry. */
  journeys(route: Route, size: number): JourneySample {
    const state = this.state(() => ({ followed: [] as Followed[], next: 0 }), 'journeys');
    const sample = new JourneySample(state, route, size);
    this.runtime.hooks.journeys.push(sample);
    return sample;
  }

  /** A line in the run's log. `text` is a whole sentence for the reader. */
  log(kind: string, text: string): void {
    this.runtime.log({ timeMs: this.nowMs, kind, text });
  }

  /** Tells the author of a mistake in what this part was given. The run goes on, and its check fails. */
  reportFault(text: string): void {
    this.runtime.reportFault(
      `At ${formatClock(this.nowMs, 3)}, in the part "${this.name}": ${text}`,
    );
  }

  onStart(start: () => void): void {
    this.runtime.hooks.starts.push(start);
  }
}
