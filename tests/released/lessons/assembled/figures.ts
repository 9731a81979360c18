import { DAY_MS, defineFigures, HOUR_MS, mean, MINUTE_MS } from 'stampede/model';

export default defineFigures({
  figures: {
    nodes: {
      title: 'Three whole nodes',
      caption: 'The batch jobs arrive at 0:30.',
      scenario: 'assembled',
      set: { 'neighbours.arriveAt': '30s' },
      twin: 'container.cpuRequest=250m',
      speed: 5,
      controls: ['neighbours.load', 'node.cores'],
      charts: ['nodeCpuPercent', 'apiCpuPercent', 'appLatencyMs'],
    },
    queue: {
      title: 'A short outage',
      caption: 'It begins at 0:20.',
      scenario: 'assembled',
      set: { 'operator.wiring': 'parts', 'backoff.strategy': 'full-jitter' },
      at: ['20s:outage=3s'],
      view: 'queue',
      speed: 5,
      charts: ['goodputPerSecond'],
    },
    cluster: {
      title: 'The cluster on call',
      caption: 'It is at rest.',
      scenario: 'cluster',
      set: { nodes: 6 },
      until: `${MINUTE_MS}ms`,
      speed: DAY_MS / HOUR_MS,
      charts: ['failingPercent'],
    },
  },
  claims: [
    {
      says: 'about 20 queries a second',
      figure: 'nodes',
      measure: (run) => mean(run, 'goodputPerSecond'),
      between: [18, 22],
    },
  ],
});
