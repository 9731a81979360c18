import { endsAtMost, summaryOf, type Result, type FigureSpec } from 'stampede/model';

const perClient =
  (name: string) =>
  (run: Result): number | null => {
    const total = summaryOf(run, name);
    return total && total / Number(run.settings.clients);
  };

export const writeIt: FigureSpec = {
  title: 'Write the back-off',
  caption:
    'Three hundred clients round one row, each running your code. It is then tried on 3 and on 60, without being told how many there are.',
  scenario: 'contention',
  set: { clients: 300, backoff: 'none' },
  until: '30s',
  speed: 2,
  pace: { hurry: true },
  waits: true,
  controls: ['backoff.code'],
  charts: [{ metric: 'clientsLeft', max: 300 }],
  goal: {
    title: 'Get every client through, with few writes and little waiting.',
    variants: [{ clients: 3 }, { clients: 60 }, { clients: 300 }],
    conditions: [
      {
        text: 'At most {limit} writes for each client',
        judge: endsAtMost(perClient('calls'), {
          label: 'writes for each client',
          unit: '',
          limit: 12,
        }),
      },
      {
        text: 'The whole takes at most {limit} × the clients',
        judge: endsAtMost(perClient('completionMs'), {
          label: 'total time ÷ clients',
          unit: 'ms',
          limit: 100,
        }),
      },
    ],
    rivals: [
      { label: 'no back-off', set: { backoff: 'none' } },
      { label: 'exponential', set: { backoff: 'exponential' } },
      { label: 'full jitter', set: { backoff: 'full-jitter' } },
      { label: 'decorrelated', set: { backoff: 'decorrelated' } },
    ],
    hints: [
      'Clients that sleep equally long collide again. Multiply by random().',
      'A range that suits 300 is too slow for 3. How often you have failed says how large the crowd is.',
    ],
    solution: {
      set: {
        'backoff.code':
          'export default ({ attempt, random }) => {\n  return random() * Math.min(2000, 10 * 2 ** attempt);\n};',
      },
    },
  },
};
