// A process's calls to the API server, one at a time, after k8s.io/client-go's rest/with_retry.go.
import type { Lookup } from '../../engine/port.ts';
import type { Scope } from '../../engine/scope.ts';
import { Client } from '../requests/client.ts';
import { NO_SERVER, REQUEST_TIMEOUT_MS, type Call, type CallData, type Caller } from './call.ts';
import { handlers } from './handlers.ts';

const MOST_RETRIES = 10;
const WAIT_AFTER_RESET_MS = 1000;

export interface ApiCallers {
  call(index: number, kind: 'list' | 'watch' | 'get' | 'write', data: CallData): void;
  /** Ends its call, if it has one, and drops its connection. */
  hangUp(index: number): void;
  inHand(index: number): Call | null;
  /** The server that it is connected to, or was last. */
  servers: Int8Array;
}

/** For `count` processes. `ended` does not hear of a 429 or a reset until the retries are used up. */
export function createApiCallers(
  scope: Scope,
  parts: Lookup,
  { caller, count }: { caller: Caller; count: number },
  ended: (call: Call) => void,
): ApiCallers {
  const { calls, servers } = scope.state(
    () => ({
      calls: new Array<Call | null>(count).fill(null),
      servers: new Int8Array(count).fill(NO_SERVER),
    }),
    'calls',
  );
  const client: Client<CallData> = new Client(scope, caller, parts.use(handlers), (call) => {
    servers[call.from] = call.outcome === 'refused' ? NO_SERVER : call.to;
    // One that had reached a server was cut off by its death. Only a read is safe to send again.
    const isReset = call.outcome === 'refused' && call.to !== NO_SERVER && call.kind !== 'write';
    if ((isReset || call.outcome === 'rejected') && call.data.retries++ < MOST_RETRIES)
      return retry(call, isReset ? WAIT_AFTER_RESET_MS : call.retryAfterMs);
    calls[call.from] = null;
    ended(call);
  });

  /** The time limit is the server's, so each attempt has the whole of it. */
  function attempt(from: number, kind: string, data: CallData, waitMs = 0): Call {
    const isWatch = kind === 'watch' || data.path === 'stream';
    const timeoutMs = isWatch ? Infinity : waitMs + REQUEST_TIMEOUT_MS;
    return (calls[from] = client.create({ kind, from, to: servers[from], timeoutMs, data }));
  }

  function retry({ from, kind, data }: Call, waitMs: number): void {
    const call = attempt(from, kind, data, waitMs);
    client.track(call);
    client.sendAgain(call, waitMs);
  }

  return {
    servers,
    inHand: (index) => calls[index],
    call: (from, kind, data) => client.send(attempt(from, kind, data)),
    hangUp(index) {
      if (calls[index]) client.cancel(calls[index]);
      calls[index] = null;
      servers[index] = NO_SERVER;
    },
  };
}
