import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moments, runs } from '../../tests/support/arbitrary-runs.ts';
import { heartbeats, runOf } from '../../tests/support/runs.ts';
import { InputError } from '../base/errors.ts';
import { decodeLink, encodeFragment, modelNotice, resolveLink } from './link.ts';

const { description } = heartbeats;
const open = (url) => resolveLink(decodeLink(url), description);

const twins = fc.constantFrom(
  { name: 'statusRule', value: 'jittered' },
  { name: 'leases', value: false },
  { atMs: 1500, name: 'stop-kubelets', aim: { percent: 10 } },
);
const anyMoment = fc.record(
  { run: runs, twin: twins, timeMs: moments, figure: fc.string({ minLength: 1 }) },
  { requiredKeys: ['run'] },
);

test('a link survives a round trip through a browser’s URL parser', () => {
  fc.assert(
    fc.property(anyMoment, (moment) => {
      const url = new URL(encodeFragment(moment, description), 'https://example.com/a/sandbox/');
      expect(open(url.href)).toEqual(moment);
    }),
    { numRuns: 300 },
  );
});

test('a link cut short anywhere is refused', () => {
  const moment = {
    run: runOf({ set: { nodes: 120 }, at: ['90s:restart-kubelets@10%'] }),
    timeMs: 1234,
  };
  const fragment = encodeFragment(moment, description);
  for (let length = 1; length < fragment.length; length++) {
    expect(() => open(fragment.slice(0, length))).toThrow('cut short');
  }
});

test('a mangled link opens or gets a message, and never crashes', () => {
  fc.assert(
    fc.property(
      anyMoment,
      fc.nat(),
      fc.nat(5),
      fc.string({ unit: 'binary', maxLength: 4 }),
      (moment, at, cut, junk) => {
        const fragment = encodeFragment(moment, description);
        const index = at % fragment.length;
        try {
          open(fragment.slice(0, index) + junk + fragment.slice(index + cut));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      },
    ),
    { numRuns: 1000 },
  );
});

test.each(
  [
    ['#run=heartbeats&model=1&v=2', 'from a newer Stampede'],
    ['#run=heartbeats&sett=nodes=3&model=1&v=1', 'unknown field, "sett"'],
    ['#run=heartbeats&seed=a&seed=b&model=1&v=1', 'gives seed twice'],
    ['#model=1&v=1', 'names no scenario'],
    ['#run=heartbeats&t=2h&model=1&v=1', 'from 0 to 30m'],
    ['#run=heartbeats&at=1m:stop-kubelets@9&twin=nodes=3&model=1&v=1', 'aims at no node'],
    [`#run=heartbeats&seed=${'x'.repeat(60_000)}&model=1&v=1`, 'longer than'],
  ].map(([url, message]) => [message, url]),
)('a bad link says so: %s', (message, url) => {
  expect(() => open(url)).toThrow(message);
});

test('a link from another version of the model opens with a notice', () => {
  const notice = (version) =>
    modelNotice(decodeLink(`#run=heartbeats&model=${version}&v=1`), description);
  expect(notice(description.modelVersion)).toBeUndefined();
  expect(notice(0)).toContain('the result may differ');
});
