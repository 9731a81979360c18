import type { JourneySample } from '../../engine/journeys.ts';
import { actorOf, type EventKind } from '../../engine/kernel.ts';
import type { Scope } from '../../engine/scope.ts';
import { answer, type Request, type Server } from './request.ts';

const JOURNEYS_FOLLOWED = 32;

/** What a caller decides. With no timeout it waits for ever. */
export type RequestSpec<Data> = Pick<Request, 'kind'> &
  Partial<
    Pick<Request, 'from' | 'to' | 'costMs' | 'sizeBytes' | 'timeoutMs' | 'isRetry' | 'batch'>
  > &
  (Data extends undefined ? { data?: Data } : { data: Data });

/** The caller's end of the request path. It keeps each request's deadline, and reports its outcome. */
export class Client<Data = undefined> {
  /** Each open request has a place, which is its events' actor. A Map took twice as long. */
  private readonly open: { requests: (Request<Data> | null)[]; freePlaces: number[] };
  private readonly journeys: JourneySample;
  private readonly replied: EventKind;
  private readonly deadline: EventKind;
  private readonly resend: EventKind;

  /** `caller` is its actor in a journey. `ended` hears of every request that is not cancelled. */
  constructor(
    private readonly scope: Scope,
    caller: string,
    private readonly server: Server,
    ended: (request: Request<Data>) => void,
  ) {
    this.open = scope.state(() => ({ requests: [], freePlaces: [] }), 'requests');
    const isOpen = (place: number, id: number): boolean => this.open.requests[place]?.id === id;
    const ifOpen = (act: (request: Request<Data>, place: number) => void): EventKind =>
      scope.event(
        (place, id) => isOpen(place, id) && act(this.open.requests[place]!, place),
        isOpen,
      );
    this.journeys = scope.journeys({ from: caller, to: server.name }, JOURNEYS_FOLLOWED);
    this.replied = ifOpen((request, place) => {
      server.ended?.(request);
      if (request.outcome !== 'cancelled') ended(request);
      if (request.outcome === undefined) return;
      this.open.requests[place] = null;
      this.open.freePlaces.push(place);
    });
    this.deadline = ifOpen((request) => {
      server.abandon?.(request);
      answer(scope, request, 'timeout');
    });
    this.resend = ifOpen((request) => server.receive(request));
  }

  /** Apart from `send`, so that the caller can note the request before an answer that comes at once. */
  create(spec: RequestSpec<Data>): Request<Data> {
    const { nowMs } = this.scope;
    const { timeoutMs = Infinity } = spec;
    // Every field is written, so that all requests have one shape and stay fast.
    return {
      id: this.scope.nextId(),
      kind: spec.kind,
      from: spec.from ?? 0,
      to: spec.to ?? 0,
      costMs: spec.costMs,
      sizeBytes: spec.sizeBytes ?? 0,
      timeoutMs,
      deadlineMs: nowMs + timeoutMs,
      isRetry: spec.isRetry ?? false,
      batch: spec.batch,
      sentMs: nowMs,
      arrivedMs: undefined,
      startedMs: undefined,
      endedMs: undefined,
      outcome: undefined,
      retryAfterMs: 0,
      reply: 0,
      data: spec.data as Data,
    };
  }

  send(request: Request<Data>): void {
    this.track(request);
    this.server.receive(request);
  }

  /** For one that is lost on the way, and so can only time out. */
  track(request: Request<Data>): void {
    const place = this.open.freePlaces.pop() ?? this.open.requests.length;
    this.open.requests[place] = request;
    request.reply = this.replied.for(place);
    this.journeys.offer(request);
    // Those in a batch each have a deadline of their own, which its server minds.
    if (request.deadlineMs < Infinity && !request.batch) {
      this.deadline.at(request.deadlineMs, place, request.id);
    }
  }

  /** Sends it later, within the same deadline. Call it from `ended`, or after `track`. */
  sendAgain(request: Request<Data>, afterMs: number): void {
    request.outcome = request.arrivedMs = request.startedMs = request.endedMs = undefined;
    request.isRetry = true;
    this.resend.after(afterMs, actorOf(request.reply), request.id);
  }

  cancel(request: Request<Data>): void {
    this.server.abandon?.(request);
    answer(this.scope, request, 'cancelled');
  }

  /** Oldest first. */
  unanswered(): Request<Data>[] {
    return this.open.requests.filter((request) => request !== null).sort((a, b) => a.id - b.id);
  }
}
