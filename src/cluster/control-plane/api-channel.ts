// How the kubelet's loops call the API server, whatever lies between them in a scenario.
import type { Message } from '../../engine/kernel.ts';
import { provide } from '../../engine/part.ts';
import { definePort, type Lookup } from '../../engine/port.ts';

export type ApiCallKind = 'status-write' | 'lease-write' | 'read';

/** The value that a call's reply carries. */
export const SUCCEEDED = 0;
export const FAILED = -1;

/** It carries one call at a time for each node, with all its retries. */
export interface Channel {
  /** `reply` gets SUCCEEDED or FAILED. */
  call(node: number, kind: ApiCallKind, reply: Message): void;
  cancel(node: number): void;
}

export const API = definePort<{ openChannel(name: string): Channel }>('api-client');
/** What holds a call up before it leaves its node, if anything does. */
export const CALL_DELAY = definePort<{ through(name: string, channel: Channel): Channel }>(
  'call-delay',
);

export function openApiChannel(parts: Lookup, name: string): Channel {
  const channel = parts.use(API).openChannel(name);
  return parts.find(CALL_DELAY)?.through(name, channel) ?? channel;
}

/** For a scenario in which the control plane is never the trouble. */
export const instantApi = provide(API, (context) => ({
  openChannel: () => ({
    call: (_node, _kind, reply) => context.deliver(reply, SUCCEEDED),
    cancel() {},
  }),
}));
