// What each API server's machine can tell of its past: its CPU, its lists and its deaths.
import { range } from 'd3';
import type { Lookup } from '../../engine/port.ts';
import type { Scope } from '../../engine/scope.ts';
import { API_SERVER_CAPACITY } from '../control-plane/api-server.port.ts';
import { apiServer } from '../control-plane/api-server.ts';
import type { Call } from '../lists/call.ts';
import { fairness } from '../lists/fairness.ts';
import { handlers } from '../lists/handlers.ts';
import { serverPods } from '../lists/server-pods.ts';
import type { ApiServerFacts, LoggedList } from './snapshot.ts';

/** The API server writes a trace of any request that takes longer. */
export const TRACED_ABOVE_MS = 500;
const ENTRIES_KEPT = 40;

interface History extends Omit<ApiServerFacts, 'podName'> {
  usedMs: number;
  /** Over the last period. */
  cores: number;
}

export interface ApiServerHistory {
  endPeriod(periodMs: number): void;
  of(server: number): Readonly<History>;
}

function keep<Entry>(entries: Entry[], entry: Entry): void {
  if (entries.push(entry) > ENTRIES_KEPT) entries.shift();
}

export function recordApiServers(scope: Scope, parts: Lookup): ApiServerHistory {
  const { cpu } = parts.use(apiServer);
  const servers = scope.state(() =>
    range(parts.find(API_SERVER_CAPACITY) ?? 1).map((): History => ({
      usedMs: 0,
      cores: 0,
      begunLists: [],
      slowLists: [],
      exits: [],
    })),
  );

  const logged = ({ from, data }: Call): LoggedList => ({
    timeMs: scope.nowMs,
    caller: data.caller,
    from,
    scope: data.scope,
  });
  parts.find(fairness)?.seated.on((call) => {
    if (call.kind === 'list') keep(servers[call.to].begunLists, logged(call));
  });
  parts.find(handlers)?.listed.on((call) => {
    const tookMs = scope.nowMs - call.startedMs!;
    if (tookMs > TRACED_ABOVE_MS) keep(servers[call.to].slowLists, { ...logged(call), tookMs });
  });
  const workload = parts.find(serverPods)?.workload;
  workload?.exited.on((server) => {
    const { lastExit, memoryLimitMb } = workload.pod(server);
    keep(servers[server].exits, { ...lastExit!, memoryLimitMb });
  });

  return {
    endPeriod(periodMs) {
      servers.forEach((history, server) => {
        const usedMs = cpu.root.usedMs(server);
        Object.assign(history, { usedMs, cores: (usedMs - history.usedMs) / periodMs });
      });
    },
    of: (server) => servers[server],
  };
}
