// The server's end of the request path: a queue, and threads that do the work on a cgroup.
import type { Scope } from '../../engine/scope.ts';
import type { Threads } from '../cpu/threads.ts';
import {
  emptyQueue,
  expireUpTo,
  lengthOf,
  peek,
  remove,
  shift,
  type RequestQueue,
} from './queue.ts';
import { answer, type Outcome, type Request, type Server } from './request.ts';

/** There are `count` identical servers, one to a pod or node. A request's `to` says which it is for. */
interface Rules {
  name: string;
  count: number;
  threads: Threads;
  isListening(index: number): boolean;
  /** How many it serves at once. */
  concurrency(index: number): number;
  /** How many may wait. Any more are rejected. */
  queueLength(kind: string): number;
  /** Asked first, of every request. */
  admits?(request: Request, queue: RequestQueue): boolean;
  /** Whether it cannot tell that a waiting request's caller has gone, and so serves it all the same. */
  servesAbandoned?(): boolean;
  /** One that has waited this share of its timeout is rejected. */
  waitsForShareOfTimeout?: number;
  /** For a request that has no cost of its own. */
  costMs(kind: string, index: number): number;
  /** For a request that keeps its thread after its CPU work. Call `finish` when it is done. */
  afterCpu?(request: Request, thread: number): void;
  /** `ok` unless given. */
  outcomeOf?(index: number): Outcome;
  /** Called for each rejection. Returns its Retry-After. */
  rejected?(): number;
  /** It has taken a request, or let one go. */
  changed?(index: number): void;
}

export interface ThreadServer extends Required<Omit<Server, 'ended'>> {
  finish(index: number, thread: number, outcome?: Outcome): void;
  /** Call when the concurrency has risen. */
  serveWaiting(index: number): void;
  /** The process has ended. All that it had in hand is refused. */
  stop(index: number): void;
  serving(index: number): number;
  waiting(index: number): number;
  heldBytes(index: number): number;
  /** How many of those that wait are known to have no caller. */
  abandoned(index: number): number;
  /** For a stage: each thread's request, and the first so many that wait. */
  inHand(index: number, mostWaiting: number): { serving: (Request | null)[]; waiting: Request[] };
}

interface InHand {
  /** By thread. */
  serving: (Request | null)[];
  idleThreads: number[];
  queue: RequestQueue;
  heldBytes: number;
}

const blank = (): InHand => ({ serving: [], idleThreads: [], queue: emptyQueue(), heldBytes: 0 });

/** Stands in for one of which the queue has kept only a count. */
const abandonedRequestTo = (to: number): Request =>
  ({ kind: 'abandoned', to, sizeBytes: 0, outcome: 'timeout' }) as Request;

export function createThreadServer(scope: Scope, rules: Rules): ThreadServer {
  const { threads, waitsForShareOfTimeout = Infinity } = rules;
  const servers = scope.state(() => Array.from({ length: rules.count }, blank), 'servers');
  const serving = (index: number): number =>
    servers[index].serving.length - servers[index].idleThreads.length;
  const rejectAtMs = ({ arrivedMs, timeoutMs }: Request): number =>
    arrivedMs! + timeoutMs * waitsForShareOfTimeout;

  function serve(request: Request): void {
    const server = servers[request.to];
    const thread = server.idleThreads.pop() ?? server.serving.length;
    server.serving[thread] = request;
    request.startedMs = scope.nowMs;
    request.costMs ??= rules.costMs(request.kind, request.to);
    threads.run(request.to, request.costMs, served.for(request.to), thread);
  }

  const served = scope.event((index, thread) =>
    rules.afterCpu
      ? rules.afterCpu(servers[index].serving[thread]!, thread)
      : finish(index, thread),
  );

  function finish(index: number, thread: number, outcome?: Outcome): void {
    const server = servers[index];
    const request = server.serving[thread]!;
    server.serving[thread] = null;
    server.idleThreads.push(thread);
    serveWaiting(index);
    release(request);
    answer(scope, request, outcome ?? rules.outcomeOf?.(index) ?? 'ok');
  }

  function serveWaiting(index: number): void {
    const { queue } = servers[index];
    if (!rules.servesAbandoned?.()) queue.expired = 0;
    while (lengthOf(queue) > 0 && serving(index) < rules.concurrency(index)) {
      const isCounted = queue.expired > 0;
      queue.expired -= Number(isCounted);
      serve(isCounted ? abandonedRequestTo(index) : shift(queue));
    }
  }

  function release({ to, sizeBytes }: Request): void {
    servers[to].heldBytes -= sizeBytes;
    rules.changed?.(to);
  }

  function reject(request: Request): void {
    request.retryAfterMs = rules.rejected?.() ?? 0;
    answer(scope, request, 'rejected');
  }

  const waitLimit = scope.timers('wait-limit', rules.count, (index) => {
    const { queue } = servers[index];
    for (let first = peek(queue); first; first = peek(queue)) {
      if (rejectAtMs(first) > scope.nowMs) return waitLimit.at(rejectAtMs(first), index);
      release(shift(queue));
      reject(first);
    }
  });

  return {
    name: rules.name,
    receive(request) {
      const index = request.to;
      const server = servers[index];
      request.arrivedMs = scope.nowMs;
      if (!rules.isListening(index)) return answer(scope, request, 'refused');
      if (rules.admits?.(request, server.queue) === false) return reject(request);
      if (serving(index) < rules.concurrency(index)) {
        serve(request);
      } else if (lengthOf(server.queue) < rules.queueLength(request.kind)) {
        server.queue.requests.push(request);
        if (rejectAtMs(request) < waitLimit.dueMs(index)) waitLimit.at(rejectAtMs(request), index);
      } else {
        return reject(request);
      }
      server.heldBytes += request.sizeBytes;
      rules.changed?.(index);
    },
    // Work that has begun keeps its thread and its CPU to the end, for nothing.
    abandon(request) {
      const { queue } = servers[request.to];
      if (rules.servesAbandoned?.()) expireUpTo(queue, scope.nowMs);
      else if (remove(queue, request)) release(request);
    },
    serveWaiting(index) {
      serveWaiting(index);
      rules.changed?.(index);
    },
    stop(index) {
      const { serving, queue } = servers[index];
      servers[index] = blank();
      threads.clear(index);
      rules.changed?.(index);
      for (const request of [...serving, ...queue.requests.slice(queue.first)]) {
        if (request) answer(scope, request, 'refused');
      }
    },
    finish,
    serving,
    abandoned: (index) => servers[index].queue.expired,
    waiting: (index) => lengthOf(servers[index].queue),
    inHand(index, mostWaiting) {
      const { serving, queue } = servers[index];
      return { serving, waiting: queue.requests.slice(queue.first, queue.first + mostWaiting) };
    },
    heldBytes: (index) => servers[index].heldBytes,
  };
}
