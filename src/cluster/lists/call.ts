// A request to the API server that is no heartbeat. It imports only types, so a page can read one.
import type { Request } from '../requests/request.ts';

/** Each is one flow, however many processes it has. An `admin` is in system:masters. */
export type Caller = 'agent' | 'controller' | 'dns' | 'operator' | 'admin';

export interface ListOptions {
  scope: 'all-pods' | 'own-node';
  path: 'cache' | 'etcd' | 'stream';
  format: 'json' | 'protobuf';
}

/** Its request's kind is `list`, `watch`, `get` or `write`. A watch whose outcome is `error` has had a 410. */
export interface CallData extends ListOptions {
  caller: Caller;
  /**
   * A resource version, as the time at which it was current. Leases see to it that there is always
   * a later one. The caller's is -Infinity before its first list, and an answer carries the server's.
   */
  versionMs: number;
  /** Since the last failure that client-go passed on. */
  retries: number;
  seats: number;
}

export type Call = Request<CallData>;

/** For one that lists nothing. */
export const NO_LIST: ListOptions = { scope: 'own-node', path: 'cache', format: 'protobuf' };
export const NO_SERVER = -1;
/** The server's own limit for any request but a watch. */
export const REQUEST_TIMEOUT_MS = 60_000;

export const callData = (
  caller: Caller,
  options: ListOptions,
  versionMs = -Infinity,
): CallData => ({
  caller,
  scope: options.scope,
  path: options.path,
  format: options.format,
  versionMs,
  retries: 0,
  seats: 0,
});
