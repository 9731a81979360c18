import { defineFigures, mean } from 'stampede/model';

export default defineFigures({
  figures: {
    main: {
      title: 'The database slows down',
      caption: 'From 0:15 a query takes half a second. It needs no more CPU than before.',
      scenario: '$SCENARIO',
      at: ['15s:db.requestWait=500ms'],
      speed: 3,
      controls: [
        { name: 'web.threads', max: '50' },
        { name: 'users.load', max: '200' },
      ],
      actions: ['web.kill-pods=1'],
      charts: ['users.goodputPerSecond', 'web.queuedRequests'],
    },
  },

  // Each number in the prose is a claim, which the check tests over several seeds.
  claims: [
    {
      says: 'nobody is answered in time',
      figure: 'main',
      measure: (run) => mean(run, 'users.goodputPerSecond', { from: '30s' }),
      between: [0, 1],
    },
  ],
});
