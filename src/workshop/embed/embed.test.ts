import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { heartbeats } from '../../../tests/support/runs.ts';
import { InputError } from '../../base/errors.ts';
import { iframeSnippet } from '../../figure/share/iframe-snippet.ts';
import { readCommand } from './messages.ts';
import {
  CONTROLS,
  DEFAULT_OPTIONS,
  formatOptions,
  parseOptions,
  THEMES,
} from '../../figure/share/embed-options.ts';

const METRICS = ['a', 'b', 'c'];
const read = (data) => readCommand(data, heartbeats.description, 60_000);

describe('options', () => {
  test('survive a round trip', () => {
    const options = fc.record(
      {
        theme: fc.constantFrom(...THEMES),
        autoplay: fc.boolean(),
        controls: fc.subarray([...CONTROLS]),
        speed: fc.constantFrom(0.1, 30, 100_000),
        charts: fc.subarray(METRICS),
      },
      { requiredKeys: ['theme', 'autoplay', 'controls'] },
    );
    fc.assert(
      fc.property(
        options,
        (each) => void expect(parseOptions(formatOptions(each), METRICS)).toEqual(each),
      ),
    );
  });

  test('are not written when they are the defaults, and leave other fields alone', () => {
    expect(formatOptions(DEFAULT_OPTIONS)).toBe('');
    expect(parseOptions('?page=embed/a/b/&utm_source=x', METRICS)).toEqual(DEFAULT_OPTIONS);
  });

  test.each([
    ['theme=drak', 'dark'],
    ['controls=title,transprt', 'transport'],
    ['autoplay=yes', 'true or false'],
    ['speed=0', 'speed'],
    ['charts=z', 'no metric "z"'],
  ])('%s is refused', (query, cause) => {
    expect(() => parseOptions(query, METRICS)).toThrow(cause);
  });
});

describe('messages', () => {
  test('are read with their values checked', () => {
    expect(read({ type: 'stampede:seek', timeMs: 1500 })).toEqual({ type: 'seek', timeMs: 1500 });
    expect(read({ type: 'stampede:set', name: 'joinWindow', value: '90s' })).toMatchObject({
      parameter: { name: 'joinWindow' },
      value: 90_000,
    });
    expect(read('slide:stop')).toEqual({ type: 'slide:stop' });
  });

  test.each([null, 7, 'play', '{"method":"play"}', { type: 'play' }, { type: 1 }])(
    '%j is not for us',
    (data) => {
      expect(read(data)).toBeUndefined();
    },
  );

  test.each([
    [{ type: 'stampede:paly' }, 'stampede:play'],
    [{ type: 'stampede:seek', timeMs: '5' }, 'a number from 0 to 60000'],
    [{ type: 'stampede:seek', timeMs: NaN }, 'a number from 0 to 60000'],
    [{ type: 'stampede:seek', timeMs: 60_001 }, 'a number from 0 to 60000'],
    [{ type: 'stampede:set', value: 1 }, 'the name of a parameter'],
    [{ type: 'stampede:set', name: '__proto__', value: 1 }, 'no parameter'],
    [{ type: 'stampede:set', name: 'nodes', value: [3] }, 'needs a value'],
    [{ type: 'stampede:set', name: 'nodes', value: 1e9 }, 'from 1 to 15000'],
  ])('%j is refused', (data, cause) => {
    expect(() => read(data)).toThrow(cause);
  });

  test('of any shape are read, ignored or refused with a reason', () => {
    const field = fc.oneof(fc.anything(), fc.constantFrom('nodes', 'statusRule'));
    const type = fc.constantFrom('stampede:seek', 'stampede:set', 'stampede:');
    const law = (data) => {
      try {
        read(data);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    };
    fc.assert(
      fc.property(
        fc.oneof(field, fc.record({ type, timeMs: field, name: field, value: field })),
        law,
      ),
    );
  });
});

test('a snippet keeps its title and its address as text', () => {
  expect(iframeSnippet('https://example.org/?a=1&copy=2', '"><script>')).toContain(
    'src="https://example.org/?a=1&amp;copy=2" title="&quot;&gt;&lt;script&gt;"',
  );
});
