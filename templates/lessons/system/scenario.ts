// Who calls whom. `npm run stampede -- describe <this folder's name>` lists every setting.
import { defineSystem } from 'stampede/model';

export default defineSystem({
  title: 'A web tier and its database',
  summary: 'Every page waits for one query.',
  clients: { users: { calls: 'web', load: 100, timeout: '2s' } },
  services: {
    web: { replicas: 3, threads: 10, requestCost: '2ms', calls: { db: { timeout: '5s' } } },
    db: { replicas: 2, threads: 50, requestCost: '2ms', requestWait: '20ms' },
  },
  run: { until: '1m' },
});
