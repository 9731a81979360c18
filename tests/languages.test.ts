// Numbers and runs in each language's own build. tests/browser/languages.spec.ts has the pages.
// @module-tag slow
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { readTestedCourse } from '../scripts/tested-course.ts';
import { loadBundled } from '../src/course/build/bundle.ts';
import { scenarioNames } from '../src/worker/registry.ts';

const LANGUAGES = ['en', 'de', 'fr', 'ja', 'en-XA'];
const built = {};

beforeAll(async () => {
  const course = await readTestedCourse();
  for (const language of LANGUAGES) {
    const edition = { course, language, lessons: [] };
    built[language] = await loadBundled(
      'tests/support/worded.ts',
      `.cache/worded/${language}`,
      edition,
    );
  }
});

const domainOf = (kind) => ({ kind, min: '0', max: kind === 'duration' ? '3650d' : '1e12' });
const typed = (language, kind, text) => built[language].parseTyped('It', domainOf(kind), text);

test.each([
  ['en', 'number', '０．１', 0.1],
  ['en', 'count', '5,000', 5000],
  ['ja', 'number', '０。１', 0.1],
  ['ja', 'count', '５，０００', 5000],
  ['ja', 'duration', '１分３０秒', 90_000],
  ['ja', 'duration', '２５０ｍｓ', 250],
  ['ja', 'cpu', '１００ｍ', 0.1],
  ['de', 'number', '0,5', 0.5],
  ['de', 'number', '0.125', 0.125],
  ['de', 'number', '1,125', 1.125],
  ['de', 'count', '5.000', 5000],
  ['de', 'duration', '1,5 s', 1500],
  ['de', 'size', '1,5 GB', 1.5e9],
  ['fr', 'count', '5 000', 5000],
])('in %s, the %s %s is %d', (language, kind, text, value) => {
  expect(typed(language, kind, text)).toBe(value);
});

test.each([
  ['en', 'number', '0,5'],
  ['en', 'number', '1,500'],
  ['de', 'count', '5,5'],
  ['de', 'number', '1.500'],
])('in %s, the %s %s is refused as it was typed', (language, kind, text) => {
  expect(() => typed(language, kind, text)).toThrow(`not "${text}"`);
});

test('a number that could be two is refused for that', () => {
  expect(() => typed('de', 'number', '1.500')).toThrow('no mark between thousands');
});

test('a German list keeps its decimal commas', () => {
  const values = built.de.asList('0,5; 1,125, 2').split(',');
  expect(values.map((text) => typed('de', 'number', text))).toEqual([0.5, 1.125, 2]);
});

test.each(LANGUAGES)('in %s, a field reads back what it shows', (language) => {
  const kinds = fc.constantFrom(
    ['count', 1],
    ['number', 1000],
    ['duration', 4],
    ['size', 1],
    ['cpu', 1000],
  );
  fc.assert(
    fc.property(kinds, fc.nat(), ([kind, parts], whole) => {
      const label = built[language].labelValue(domainOf(kind), whole / parts);
      expect(typed(language, kind, label), label).toBe(whole / parts);
    }),
  );
});

test('readings follow the language', () => {
  const readings = (language) =>
    [
      [12345, ''],
      [2.5, 'cores'],
      [1500, 'ms'],
    ].map((reading) => built[language].formatReading(...reading));
  expect(readings('en')).toEqual(['12,345', '2.5 cores', '1.5 s']);
  expect(readings('de')).toEqual(['12.345', '2,5 cores', '1,5 s']);
  expect(readings('ja')).toEqual(['12,345', '2.5 コア', '1.5 秒']);
});

test.each(scenarioNames)('%s comes to the same state whatever its words', async (scenario) => {
  const [english, pseudo] = await Promise.all(
    ['en', 'en-XA'].map(async (language) => {
      const { loadModel, playThrough, resolveRun } = built[language];
      const model = await loadModel(scenario);
      const [action] = Object.keys(model.description.actions);
      const run = resolveRun(
        { until: '20s', at: action ? [`2s:${action}`] : [] },
        model.description,
      );
      const playback = playThrough(model, run);
      return { digest: playback.digest(), ...playback.result() };
    }),
  );
  expect([pseudo.digest, pseudo.summary]).toEqual([english.digest, english.summary]);
  expect(pseudo.log.map(({ kind }) => kind)).toEqual(english.log.map(({ kind }) => kind));
});
