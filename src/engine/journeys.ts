// A bounded sample of the things in flight, for a stage to draw. It draws no random number and
// no rule reads it, so it changes no result.

/** The actor at one end of a journey: node 3, or the API server. */
export interface Endpoint {
  actor: string;
  index: number;
}

/** What a part keeps about one request or message, and fills in as that goes on. */
export interface Followed {
  id: number;
  kind: string;
  from: number;
  to: number;
  sizeBytes: number;
  sentMs: number;
  /** It is on its way until it arrives, waits until it is started, and is served until it ends. */
  arrivedMs?: number;
  startedMs?: number;
  endedMs?: number;
  outcome?: string;
}

export interface Journey extends Omit<Followed, 'from' | 'to'> {
  from: Endpoint;
  to: Endpoint;
}

/** The actors that `from` and `to` count. */
export interface Route {
  from: string;
  to: string;
}

/** A thing that gets a place keeps it until it has ended, so each is followed the whole way. */
export class JourneySample {
  constructor(
    private readonly state: { followed: Followed[]; next: number },
    private readonly route: Route,
    private readonly size: number,
  ) {}

  /** Takes the next place in turn, unless that is still in use. Says whether it did. */
  offer(thing: Followed): boolean {
    const { state } = this;
    const holder = state.followed[state.next];
    const isFree = !holder || holder.endedMs !== undefined;
    if (isFree) state.followed[state.next] = thing;
    state.next = (state.next + 1) % this.size;
    return isFree;
  }

  read(most = this.size): Journey[] {
    return this.state.followed.slice(0, most).map((thing) => {
      const { id, kind, sizeBytes, sentMs, arrivedMs, startedMs, endedMs, outcome } = thing;
      const from = { actor: this.route.from, index: thing.from };
      const to = { actor: this.route.to, index: thing.to };
      return { id, kind, from, to, sizeBytes, sentMs, arrivedMs, startedMs, endedMs, outcome };
    });
  }
}

/** For a message, which has ended once it has arrived or is lost. */
export function endJourney(
  message: Followed | undefined,
  nowMs: number,
  isDelivered: boolean,
): void {
  if (!message) return;
  message.arrivedMs = isDelivered ? nowMs : undefined;
  message.endedMs = nowMs;
  message.outcome = isDelivered ? 'delivered' : 'lost';
}
