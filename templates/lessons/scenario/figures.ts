// `npm run stampede -- describe heartbeats` lists the parameters, actions and metrics used here.
import { defineFigures, happensBy, peak, staysBelow } from 'stampede/model';

const cluster = {
  scenario: 'heartbeats',
  set: { nodes: 300, joinWindow: '5m', 'api.cores': 8, 'api.seats': 8, 'api.idleLoad': '500m' },
  until: '15m',
  speed: 30,
  charts: [{ metric: 'apiCpuPercent', max: 100 }, 'statusWritesPerSecond'],
};

export default defineFigures({
  figures: {
    restart: {
      ...cluster,
      title: 'Every kubelet restarts at once',
      caption: 'Each dot is a node, placed where the hand will next catch it.',
      at: ['6m:restart-kubelets'],
      opensAt: '5m',
    },
    spread: {
      ...cluster,
      title: 'A rolling restart',
      caption: 'The clock waits at 6:00 until you act.',
      opensAt: '6m',
      waits: true,
      replays: true,
      controls: [{ name: 'restartWindow', max: '6m' }],
      actions: ['restart-kubelets'],
      goal: {
        title: 'Restart every kubelet without overloading the server.',
        conditions: [
          { text: 'Done by {limit}', judge: happensBy('allRestartedMs', '10m') },
          { text: 'CPU never passes {limit}', judge: staysBelow('apiCpuPercent', 50) },
        ],
        hints: ['Use most of the four minutes that you have.'],
        solution: { at: ['6m:restartWindow=3m30s', '6m:restart-kubelets'] },
      },
    },
  },

  // Each number in the prose is a claim, which check-lesson tests over several seeds.
  claims: [
    {
      says: 'passes 90% CPU',
      figure: 'restart',
      measure: (run) => peak(run, 'apiCpuPercent'),
      between: [90, 100],
    },
  ],
});
