import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import released from '../../tests/released/progress-format-1.json';
import { recordGoal, recordOpened, recordRead } from './progress.ts';
import { resetProgress, setRemembering } from './progress/preferences.ts';
import { loadProgress } from './progress/storage.ts';

// Written out, because the key is part of the format.
const KEY = 'stampede-progress';
const OPENED = { opened: true, read: false, goals: [] };
let items, tab;

const holding = (lessons) => JSON.stringify({ version: 1, remembers: true, lessons });
const refuse = () => {
  throw new DOMException('Refused');
};
function writeFromAnotherTab(text) {
  items.set(KEY, text);
  tab.dispatchEvent(new Event('storage'));
}

beforeEach(() => {
  items = new Map();
  tab = new EventTarget();
  vi.stubGlobal('addEventListener', tab.addEventListener.bind(tab));
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
});
afterEach(() => vi.unstubAllGlobals());

test('opening, reading and goals add up under one key, each once', () => {
  recordGoal('jitter', 'overload');
  recordRead('jitter');
  recordGoal('jitter', 'rollout');
  recordGoal('jitter', 'overload');
  recordOpened('jitter');
  recordOpened('constructor');
  expect([...items.keys()]).toEqual([KEY]);
  expect(items.get(KEY)).toBe(
    holding({
      jitter: { opened: true, read: true, goals: ['overload', 'rollout'] },
      constructor: OPENED,
    }),
  );
});

test('progress of format 1 opens whole, and keeps its unknown lessons and goals', () => {
  items.set(KEY, JSON.stringify(released));
  expect(loadProgress()).toEqual(released);
  recordGoal('jitter', 'rollout');
  expect(loadProgress().lessons).toEqual({
    ...released.lessons,
    jitter: { ...OPENED, goals: ['overload', 'a-goal-that-is-gone', 'rollout'] },
  });
});

test('unknown fields are kept', () => {
  const lessons = { jitter: { ...OPENED, note: 'mine' } };
  items.set(KEY, JSON.stringify({ version: 1, remembers: true, lessons, theme: 'dark' }));
  recordRead('jitter');
  setRemembering(false);
  expect(loadProgress()).toMatchObject({
    theme: 'dark',
    lessons: { jitter: { read: true, note: 'mine' } },
  });
});

test.each([
  ['newer', '{"version":2,"course":[]}'],
  ['damaged', ''],
  ['damaged', '{"version":1,"remem'],
  ['damaged', 'null'],
  ['damaged', '{"remembers":true,"lessons":{}}'],
  ['damaged', '{"version":1,"remembers":"no","lessons":{}}'],
  ['damaged', holding([])],
  ['damaged', holding(7)],
  ['damaged', holding({ jitter: null })],
  ['damaged', holding({ jitter: { ...OPENED, read: 'yes' } })],
  ['damaged', holding({ jitter: { ...OPENED, goals: 'overload' } })],
  ['damaged', holding({ jitter: { ...OPENED, goals: [1] } })],
])('%s data stays as it is until a reset: %s', (problem, text) => {
  items.set(KEY, text);
  expect(loadProgress()).toBe(problem);
  recordGoal('jitter', 'overload');
  expect(setRemembering(false)).toBe(false);
  expect(items.get(KEY)).toBe(text);
  expect(resetProgress()).toBe(true);
  expect(items.get(KEY)).toBe(holding({}));
});

test('switched off, it keeps what it had and adds nothing, even after a reset', () => {
  recordOpened('jitter');
  setRemembering(false);
  recordRead('jitter');
  expect(loadProgress().lessons).toEqual({ jitter: OPENED });
  resetProgress();
  recordRead('jitter');
  expect(loadProgress()).toEqual({ version: 1, remembers: false, lessons: {} });
  setRemembering(true);
  recordOpened('jitter');
  expect(loadProgress().lessons).toEqual({ jitter: OPENED });
});

test.each([
  ['absent', undefined, 'unavailable'],
  ['blocked', { getItem: refuse, setItem: refuse }, 'unavailable'],
  ['full', { getItem: () => null, setItem: refuse }, JSON.parse(holding({}))],
])('storage that is %s throws nothing, and a choice says that it failed', (_, storage, loaded) => {
  vi.stubGlobal('localStorage', storage);
  recordGoal('jitter', 'overload');
  expect(loadProgress()).toEqual(loaded);
  expect([setRemembering(false), resetProgress()]).toEqual([false, false]);
});

describe('with another tab', () => {
  test('a write that was lost to a simultaneous one is made again', () => {
    recordGoal('jitter', 'overload');
    writeFromAnotherTab(holding({ jitter: { ...OPENED, goals: ['rollout'] }, other: OPENED }));
    expect(loadProgress().lessons).toEqual({
      jitter: { ...OPENED, goals: ['rollout', 'overload'] },
      other: OPENED,
    });
  });

  test('a reset there is not undone here', () => {
    recordGoal('jitter', 'overload');
    writeFromAnotherTab(holding({}));
    expect(loadProgress().lessons).toEqual({});
  });
});

test('a goal is helped until it has been met without help, and never again after', () => {
  const jitter = () => loadProgress().lessons.jitter;
  recordGoal('jitter', 'overload', { isHelped: true });
  recordGoal('jitter', 'overload', { isHelped: true });
  expect(jitter()).toMatchObject({ goals: ['overload'], helped: ['overload'] });
  recordGoal('jitter', 'overload');
  recordGoal('jitter', 'overload', { isHelped: true });
  expect(jitter()).toEqual({ ...OPENED, goals: ['overload'] });
});
