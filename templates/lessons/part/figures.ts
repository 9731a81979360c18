import { defineFigures, peak } from 'stampede/model';

export default defineFigures({
  figures: {
    main: {
      title: 'With and without jitter',
      caption: 'Each mark is an agent, placed where the hand will next wake it.',
      scenario: '$SCENARIO',
      twin: 'agents.jitter=0.3',
      speed: 4,
      verdict: { measure: 'pollsPerSecond', says: 'at the peak', take: 'peak', from: '1m' },
      charts: ['pollsPerSecond'],
    },
  },

  // Each number in the prose is a claim, which the check tests over several seeds.
  claims: [
    {
      says: 'all 12 poll in the same second',
      figure: 'main',
      measure: (run) => peak(run, 'pollsPerSecond', { from: '1m' }),
      between: [12, 12],
    },
  ],
});
