import { describe as group, expect, test } from 'vitest';
import { loadModel } from '../../../tests/support/bundled.ts';
import { callers } from '../../model.ts';
import { definePart } from '../../engine/part.ts';
import { playHere } from '../figure-runs.ts';
import { exceeds, peak } from '../measures.ts';
import { playThrough } from '../../run/playback.ts';
import { resolveRun } from '../../run/run-spec.ts';
import { defineScenario, describe } from '../../scenarios/scenario.ts';
import { checkLesson } from './check.ts';
import { findRewindFault } from './rewind.ts';

const figure = {
  title: 'T',
  caption: 'C',
  scenario: 'heartbeats',
  set: { nodes: 20 },
  until: '2m',
  speed: 1,
  charts: [],
};
const PROSE = 'It peaks\nat 12%. <Figure id="one" /> Run `kube-proxy`.';
const goalOf = (judge, solution = {}) => ({
  title: 'G',
  conditions: [{ text: 'Busy', judge }],
  hints: [],
  solution,
});
const claimOf = (between, says = 'peaks at 12%') => ({
  says,
  figure: 'one',
  measure: (run) => peak(run, 'apiCpuPercent'),
  between,
});

const modelOf = (parts, wire, more) => {
  const scenario = defineScenario({ modelVersion: 1, parts, run: { until: '10m' }, wire, ...more });
  return { scenario, description: describe('own', scenario) };
};

async function problems({ claims, own, depth = 'full', played = [], source, ...changes }) {
  const load = async (name) => (name === 'own' ? own : loadModel(name));
  const one = { ...figure, ...(own && { scenario: 'own', set: {}, until: '10m' }), ...changes };
  const lesson = {
    slug: 'own',
    prose: PROSE,
    frontMatter: {},
    figures: { figures: { one }, claims },
    notes: { frontMatter: {}, text: '' },
    ...source,
  };
  const simulator = {
    loadModel: load,
    isBuiltIn: (name) => name !== 'own',
    play: (run, everyMs) => (played.push(run), playHere(load)(run, everyMs)),
    rewind: async (run, options) => findRewindFault(await load(run.scenario), run, options),
  };
  const found = await checkLesson(lesson, simulator, depth);
  return found
    .map(({ file, text, isWarning }) => `${isWarning ? 'Warning: ' : ''}${file}: ${text}`)
    .join('\n');
}

test('a sound lesson has no problems', async () => {
  const goal = goalOf(exceeds('apiCpuPercent', 12), { set: { nodes: 500 } });
  expect(await problems({ goal, claims: [claimOf([8, 12])] })).toBe('');
});

test.each([
  [
    'an unknown figure',
    { source: { prose: '<Figure id="onee" />' } },
    /lesson.md: .*Did you mean "one"/,
  ],
  ['an unknown metric', { charts: [{ metric: 'apiCpu' }] }, /figures.ts: .*no metric "apiCpu"/],
  ['a value out of range', { set: { nodes: -1 } }, /nodes must be a whole number/],
  [
    'a claim that fails',
    { claims: [claimOf([50, 60])] },
    /should be from 50 to 60, but 4 seeds gave/,
  ],
  [
    'a claim that fails on its own seed',
    { claims: [claimOf([50, 60])], depth: 'quick' },
    /but 1 seed gave/,
  ],
  [
    'a claim that the prose lacks',
    { claims: [claimOf([8, 12], 'peaks at 13%')] },
    /does not say this/,
  ],
  ['a goal met at its start', { goal: goalOf(() => ({ verdict: 'met' })) }, /met at the start/],
  ['a goal met by waiting', { goal: goalOf(exceeds('apiCpuPercent', 1)) }, /met by doing nothing/],
  [
    'a solution that fails',
    { goal: goalOf(exceeds('apiCpuPercent', 50)) },
    /solution misses "Busy"/,
  ],
  [
    'a prediction with no answer',
    { prediction: { question: 'Q', options: [] } },
    /0 correct options/,
  ],
])('%s is reported', async (_, changes, message) => {
  expect(await problems(changes)).toMatch(message);
});

test.each([
  [{ markers: [] }, 'figures.ts: figures.one: There is no key "markers".'],
  [
    { charts: [{ metric: 'unknownNodes', label: 'L' }] },
    'figures.one.charts[0]: There is no key "label".',
  ],
  [{ opensat: '1s' }, 'Did you mean "opensAt"?'],
  [{ controls: ['nodes', { name: 'nodes', step: '1' }] }, 'controls[1]: There is no key "step".'],
  [
    { claims: [{ ...claimOf([8, 12]), with: { sets: {} } }] },
    'claims[0].with: There is no key "sets".',
  ],
  [
    { source: { frontMatter: { author: 'me' } } },
    'lesson.md: Its front matter: There is no key "author".',
  ],
  [
    { source: { notes: { frontMatter: { agenda: [] }, text: '' } } },
    'teaching.md: Its front matter: There is no key "agenda". Did you mean "agendas"?',
  ],
  [
    { source: { game: { remedies: { a: { change: [] } } } } },
    'game.ts: game.remedies.a: There is no key "change".',
  ],
])('an unknown key is reported: %j', async (changes, message) => {
  expect(await problems(changes)).toContain(message);
});

group('teaching.md', () => {
  const inNotes = (text) =>
    problems({ source: { notes: { frontMatter: {}, text: `Aims\n\n${text}` } } });

  test.each([
    ['| Minutes | Figure |\n| - | - |\n| 2 | `one`, `nodes` |', 5, 'nodes'],
    ['Open the figure `ghost`.', 3, 'ghost'],
    ['Open the `ghost` figure.', 3, 'ghost'],
    ['Open Numbers on `two-days`.', 3, 'two-days'],
    ['Open Numbers on `onee`.', 3, 'onee'],
    ['See [this](#moment-ghost).', 3, 'ghost'],
  ])('fails for a figure that is not there: %j', async (text, line, name) => {
    expect(await inNotes(text)).toMatch(
      new RegExp(`^teaching.md: Line ${line}: There is no figure "${name}"`),
    );
  });

  test('may have other code', async () => {
    const code =
      '`one` `nodes` `jittered` `restart-kubelets` `kube-proxy` `kubectl top` <code>a-b</code>';
    expect(await inNotes(`${code}\n\n\`\`\`\n\`c-d\`\n\`\`\`\n`)).toBe('');
  });

  test('gets a warning for a word that could be either', async () => {
    expect(await inNotes('Ask who uses `kubectl`.')).toMatch(/^Warning: .*<code>kubectl<\/code>/);
  });
});

group('a claim gets the twin', () => {
  const twin = 'nodes=40';
  const writes = ({ summary }) => summary.statusWrites;

  test.each([
    ['by a second argument', (run, other) => writes(other) / writes(run)],
    ['by one with a default', (run, other = run) => writes(other) / writes(run)],
    ['by a rest argument', (...both) => writes(both[1]) / writes(both[0])],
    [
      'though the run in its place would throw',
      (run, other) => (writes(other) > writes(run) ? 2 : run.no.such),
    ],
  ])('%s', async (_, measure) => {
    expect(await problems({ twin, claims: [{ ...claimOf([2, 2]), measure }] })).toBe('');
  });

  test('and one that never looks at it does not wait for it', async () => {
    const played = [];
    expect(await problems({ twin, played, claims: [claimOf([8, 12])] })).toBe('');
    expect(played.filter(({ params }) => params.nodes === 40)).toHaveLength(1);
    expect(played.filter(({ params }) => params.nodes === 20)).toHaveLength(4);
  });
});

group('a part of the lesson’s own', () => {
  const DECLARED = {
    name: 'ticker',
    title: 'Ticker',
    actions: { poke: { label: 'Poke', help: 'Once.' } },
    metrics: { ticks: { label: 'Ticks', unit: '/s' } },
    summaries: { total: { label: 'Total', unit: '' } },
  };

  /** `misuse` names the one thing for which it uses a variable of its own in place of its state. */
  function ticker(misuse, declared = DECLARED, shared = { seen: 0 }) {
    const part = definePart(declared, (context) => {
      let [count, isPoked] = [0, false];
      const state = context.state(() => ({ count: 0, seen: 0 }));
      const countFor = (use) => (use === misuse ? count : state.count);
      const tick = context.event(() => {
        [count, state.count] = [count + 1, state.count + 1];
        if (misuse === 'module') state.seen = ++shared.seen;
        if (context.nowMs > 540_000) state.seen += countFor('late state');
        if (isPoked && misuse === 'button') state.seen += 1;
        tick.after(1000 + (countFor('delay') % 7));
      });
      context.onStart(() => tick.after(0));
      context.onAction('poke', () => (isPoked = true));
      context.integral('ticks', () => countFor('metric'));
      context.summary('total', () => countFor('summary'));
      return () => ({ count: countFor('frame') });
    });
    return modelOf([part], (simulation) => simulation.add(part));
  }

  test('passes if it keeps all in its state', async () => {
    expect(await problems({ own: ticker('nothing'), actions: ['ticker.poke'] })).toBe('');
  });

  test.each([
    ['module', 'the part "ticker" (ticker/state)'],
    ['late state', 'the part "ticker" (ticker/state)'],
    ['button', 'the part "ticker" (ticker/state)'],
    ['delay', 'the events that are due'],
    ['metric', 'the part "ticker" (its metric ticks)'],
    ['summary', 'the part "ticker" (its summary total)'],
    ['frame', 'the frame that wire returns'],
  ])('fails for a variable of its own, even quickly: %s', async (misuse, place) => {
    const found = await problems({ own: ticker(misuse), actions: ['ticker.poke'], depth: 'quick' });
    expect(found).toMatch(/^scenario.ts: Figure "one": Rewound to \d+:\d\d, .*context.state/);
    expect(found).toContain(place);
  });

  test.each([
    ['metrics', 'the metric idle, which would chart as zero'],
    ['summaries', 'the summary idle, which would stay empty'],
    ['actions', 'the action idle, which would do nothing'],
  ])('fails for one of its %s that nothing is behind', async (table, message) => {
    const declared = { ...DECLARED, [table]: { ...DECLARED[table], idle: { label: 'Idle' } } };
    expect(await problems({ own: ticker('nothing', declared) })).toContain(
      `scenario.ts: Its wiring: Part "ticker": Nothing is behind ${message}`,
    );
  });

  test('fails for an unknown key in its declaration', async () => {
    const declared = { ...DECLARED, metrics: { ticks: { label: 'T', unit: '', colour: 'red' } } };
    expect(await problems({ own: ticker('nothing', declared) })).toContain(
      'scenario.ts: Part "ticker".metrics.ticks: There is no key "colour".',
    );
  });
});

group('a back-off', () => {
  const sleeping = (sleepMs) =>
    modelOf(
      [callers],
      (simulation) => {
        simulation.add(callers, { send() {}, timedOut() {}, nextSleepMs: () => sleepMs });
        return () => null;
      },
      { defaults: { 'callers.load': '1' } },
    );

  test.each([NaN, -1, Infinity, undefined])(
    'that returns %s fails the check, and still plays',
    async (sleepMs) => {
      const own = sleeping(sleepMs);
      expect(await problems({ own })).toMatch(
        new RegExp(
          `At 0:0\\d.\\d+, in the part "callers": its back-off, nextSleepMs, returned ${sleepMs} after failure 1`,
        ),
      );
      expect(playThrough(own, resolveRun({}, own.description)).result().isOver).toBe(true);
    },
  );

  test.each([0, 250])('that returns %s passes', async (sleepMs) => {
    expect(await problems({ own: sleeping(sleepMs) })).toBe('');
  });
});
