// Callers, the database that they wait for, and the network between them.
import { backoff } from '../clients/backoff.ts';
import type { Backlog } from '../service/backlog.ts';
import { callers } from '../service/callers.ts';
import { database } from '../service/database.ts';
import { network } from '../service/network.ts';
import type { HandleOf } from '../../engine/part.ts';
import type { Simulation } from '../../engine/simulation.ts';
import type { Pile, RetryFrame } from './retried-service.frame.ts';

export const SERVICE_PARTS = [callers, backoff, network, database];

/** How many calls the stage draws when every call takes its whole timeout. */
const CALLS_DRAWN = 30;

function pileOf({ abandoned, wanted }: Backlog): Pile {
  return { abandoned, isRetry: Uint8Array.from(wanted, ({ isRetry }) => Number(isRetry)) };
}

export interface Service {
  clients: HandleOf<typeof callers>;
  link: HandleOf<typeof network>;
  server: HandleOf<typeof database>;
  frameOf(): RetryFrame;
}

export function addService(simulation: Simulation, timedOut: () => void): Service {
  const server = simulation.add(database, {
    answer: (id, isSuccess): void => clients.answer(id, isSuccess),
  });
  const link = simulation.add(network, server);
  const clients = simulation.add(callers, {
    send: link.send,
    nextSleepMs: simulation.add(backoff, { actors: 1 }),
    timedOut,
  });

  function frameOf(): RetryFrame {
    const { load, timeout, retryBudget, bucket } = clients.settings;
    const { queue, capacity, serving } = server.view();
    const held = link.held();
    const calls = [...clients.calls()];
    const asleep = calls.filter(({ isAsleep }) => isAsleep).length;
    const callsPerMark = Math.max(1, Math.round((capacity * timeout) / 1000 / CALLS_DRAWN));
    return {
      load,
      capacity,
      timeoutMs: timeout,
      calls: calls.filter(({ serial }) => serial % callsPerMark === 0).map((call) => ({ ...call })),
      callsPerMark,
      waiting: calls.length - asleep,
      asleep,
      bucket: retryBudget > 0 ? { tokens: clients.tokens(), size: bucket } : undefined,
      held: held && pileOf(held),
      queue: pileOf(queue),
      serving: serving && {
        progress: serving.progress,
        isWanted: clients.isWaitingFor(serving.id),
      },
    };
  }

  return { clients, link, server, frameOf };
}
