import { backoff, type NextSleep } from '../../../cluster/clients/backoff.ts';
import { contenders } from '../../../cluster/clients/contenders.ts';
import { defineScenario } from '../../scenario.ts';
import type { ContentionFrame } from './frame.ts';

export default defineScenario<ContentionFrame>({
  title: 'Contention for one row',
  summary: 'Clients race to update one row, and back off when they lose.',
  modelVersion: 1,
  parts: [contenders, backoff],
  shortNames: {
    clients: 'row.clients',
    backoff: 'backoff.strategy',
    backoffBase: 'backoff.base',
    backoffCap: 'backoff.cap',
  },
  run: { until: '20m', every: '250ms', maxUntil: '1d', endsAt: 'completionMs' },
  sandbox: { speed: 1, until: '70s', charts: ['writesPerSecond', 'clientsLeft'] },
  wire(simulation) {
    const row = simulation.add(contenders, { nextSleepMs: (...last) => nextSleepMs(...last) });
    const nextSleepMs: NextSleep = simulation.add(backoff, { actors: row.count });
    return row.view;
  },
});
