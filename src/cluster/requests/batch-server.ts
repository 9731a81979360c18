// Serves batches as a steady load. It stands for a server that takes requests in order and drops
// each that has waited out its timeout, and batch-server.test.ts compares the two.
import type { Scope } from '../../engine/scope.ts';
import { answer, type Request, type Server } from './request.ts';

interface Rules {
  name: string;
  count: number;
  work: { set(index: number, cores: number): void; usedMs(index: number): number };
  /** While it is not, its requests are lost on the way. */
  isReachable(index: number): boolean;
}

/** Each batch is answered when the next comes, so send one in every span, if only an empty one. */
export function createBatchServer(scope: Scope, { name, count, work, isReachable }: Rules): Server {
  const state = scope.state(
    () => ({
      inHand: new Array<Request | null>(count).fill(null),
      usedBeforeMs: new Float64Array(count),
      /** The CPU time that earlier batches are still waiting for. */
      owedMs: new Float64Array(count),
    }),
    'batches',
  );

  function finish(request: Request): void {
    const { to, costMs, timeoutMs } = request;
    const batch = request.batch!;
    const [sentMs, usedMs] = [batch.count * costMs!, work.usedMs(to) - state.usedBeforeMs[to]];
    const behindMs = Math.max(0, sentMs + state.owedMs[to] - usedMs);
    state.owedMs[to] = Math.min(behindMs, (sentMs / batch.spanMs) * timeoutMs);
    batch.failed = Math.min(batch.count, (behindMs - state.owedMs[to]) / costMs!);
    answer(scope, request, batch.failed > 0 ? 'timeout' : 'ok');
  }

  return {
    name,
    receive(request) {
      const { to, costMs } = request;
      const { count, spanMs } = request.batch!;
      if (state.inHand[to]) finish(state.inHand[to]);
      state.inHand[to] = request;
      state.usedBeforeMs[to] = work.usedMs(to);
      request.arrivedMs = request.startedMs = scope.nowMs;
      work.set(to, isReachable(to) ? (count * costMs! + state.owedMs[to]) / spanMs : 0);
    },
  };
}
