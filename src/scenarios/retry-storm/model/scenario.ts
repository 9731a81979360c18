import { retriedService } from '../../../cluster/assemblies/retried-service.ts';
import { recoveryTime } from '../../../cluster/requests/recovery-time.ts';
import { defineScenario } from '../../scenario.ts';

export default defineScenario({
  title: 'A retry storm',
  summary: 'Callers time out and retry at a server with a queue. Cut the network to start one.',
  modelVersion: 1,
  parts: [...retriedService.parts, recoveryTime],
  frame: retriedService.frame,
  shortNames: {
    load: 'callers.load',
    timeout: 'callers.timeout',
    retries: 'callers.retries',
    retryBudget: 'callers.retryBudget',
    capacity: 'database.capacity',
    dropExpired: 'database.dropExpired',
    errorRate: 'database.errorRate',
    backoff: 'backoff.strategy',
    backoffBase: 'backoff.base',
    backoffCap: 'backoff.cap',
    outage: 'network.outage',
  },
  defaults: { 'backoff.strategy': 'none', 'backoff.base': '2.5s', 'backoff.cap': '5s' },
  assumed: ['backoff.strategy', 'backoff.base', 'backoff.cap'],
  run: { until: '5m', every: '1s', maxUntil: '2h' },
  sandbox: { speed: 4, charts: ['goodputPerSecond', 'offeredPerSecond', 'queuedQueries'] },
});
