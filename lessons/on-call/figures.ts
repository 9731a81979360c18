import { defineFigures, mean, peak, staysBelow, summaryOf, type FigureSpec } from 'stampede/model';
import { clusterOf } from './cluster.ts';

const afterOutage = {
  scenario: 'cluster',
  set: { nodes: 48, spareNodes: 0, gossip: 'none', 'api.cores': 1 },
  at: ['2m:api.outage=6m'],
  speed: 30,
  charts: [
    { metric: 'unknownNodes', max: 48 },
    { metric: 'apiCpuPercent', max: 100 },
    { metric: 'failingPercent', max: 100 },
  ],
} satisfies Partial<FigureSpec>;

export default defineFigures({
  figures: {
    morning: {
      title: 'An ordinary morning',
      caption:
        'Nothing is wrong here. A node reboots at 0:40, something is deployed at 1:30, and the day’s traffic arrives at 3:00.',
      scenario: 'cluster',
      set: { ...clusterOf(32), 'traffic.level': 0.5, 'neighbours.load': 0.15 },
      at: [
        '40s:reboot@11',
        '90s:server.changesPerSecond=1',
        '105s:server.changesPerSecond=0.02',
        '3m:traffic.level=1',
        '3m:neighbours.load=0.3',
      ],
      until: '8m',
      opensAt: '20s',
      speed: 10,
      stillAt: '100s',
      charts: [
        { metric: 'nodeCpuPercent', max: 100 },
        {
          metric: 'failingPercent',
          max: 20,
          thresholds: [{ value: 10, label: 'alert, if it lasts a minute' }],
        },
        { metric: 'apiCpuPercent', max: 100 },
      ],
    },

    cascade: {
      ...afterOutage,
      title: 'The cause has gone',
      caption:
        'Hypothetical. 48 healthy nodes, and an API server with one core that is down from 2:00 to 8:00.',
      until: '16m',
      opensAt: '90s',
      speed: 55,
      prediction: {
        question: 'When do nodes go Unknown?',
        options: [
          {
            text: 'While the API server is down',
            reason:
              'The node controller would have to write that to the API server, and it cannot.',
          },
          {
            text: 'After it comes back',
            correct: true,
            reason:
              'Every kubelet has a report due by then, and their leases are lost in the crush.',
          },
          {
            text: 'Never, as no node fails',
            reason:
              'The controller cannot tell a dead node from one whose lease did not get through.',
          },
        ],
      },
    },

    'way-out': {
      ...afterOutage,
      title: 'Get it back',
      caption: 'The same cluster at 11:00. Each change plays it again from there.',
      until: '18m',
      opensAt: '11m',
      waits: true,
      replays: true,
      controls: [{ name: 'api.seats', min: '1', max: '400' }],
      actions: ['restart-kubelets'],
      goal: {
        title: 'Have every node Ready again by 15:00',
        conditions: [
          {
            text: 'No Unknown nodes from 15:00',
            judge: staysBelow('unknownNodes', 0, { from: '15m' }),
          },
        ],
        hints: [
          'The server is flat out, and finishes almost nothing. How long does each write get before its kubelet gives up?',
          'A seat is a request that the server works on at once. With fewer, each is done sooner.',
        ],
        solution: { at: ['11m:api.seats=8'] },
      },
    },
  },

  claims: [
    {
      says: 'about 85% busy',
      figure: 'morning',
      measure: (run) => mean(run, 'nodeCpuPercent', { from: '4m' }),
      between: [81, 89],
    },
    {
      says: 'nobody is paged',
      figure: 'morning',
      measure: (run) => Number(summaryOf(run, 'firstPageMs') === null),
      between: [1, 1],
    },
    {
      says: 'about a minute after it returns',
      figure: 'cascade',
      measure: (run) => summaryOf(run, 'firstUnknownMs')! / 1000 - 480,
      between: [40, 90],
    },
    {
      says: 'a third of its one core',
      figure: 'cascade',
      measure: (run) => mean(run, 'apiCpuPercent', { to: '2m' }),
      between: [26, 42],
    },
    {
      says: 'Restarting the kubelets does not help',
      figure: 'way-out',
      with: { at: ['11m:restart-kubelets'] },
      measure: (run) => peak(run, 'unknownNodes', { from: '17m' }),
      between: [10, 48],
    },
  ],
});
