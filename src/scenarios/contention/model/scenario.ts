import { backoff } from '../../../cluster/requests/backoff.ts';
import { row, rowClients } from '../../../cluster/requests/row.ts';
import { defineScenario } from '../../scenario.ts';
import type { ContentionFrame } from './frame.ts';

export default defineScenario<ContentionFrame>({
  title: 'Contention for one row',
  summary: 'Clients race to update one row, and back off when they lose.',
  modelVersion: 1,
  parts: [rowClients, row, backoff],
  frame: ({ use }) => use(row).view,
  shortNames: {
    clients: 'clients.count',
    backoff: 'backoff.strategy',
    backoffBase: 'backoff.base',
    backoffCap: 'backoff.cap',
  },
  run: { until: '20m', every: '250ms', maxUntil: '1d', endsAt: 'completionMs' },
  sandbox: { speed: 1, until: '70s', charts: ['writesPerSecond', 'clientsLeft'] },
});
