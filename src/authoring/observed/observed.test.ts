import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../base/errors.ts';
import { readObserved, readRows } from './observed.ts';
import { readTime } from './parse-timestamps.ts';

const csvOf = (text) => ({ name: 'a.csv', text });
const rowsOf = (text, unit = '%', more = {}) => readRows({ csv: csvOf(text), ...more }, unit);
const observe = (text, untilMs = 1e9) =>
  readObserved({ csv: csvOf(text), label: 'Ours' }, '%', untilMs);

test.each([
  ['plain', 'Time,CPU\n2024-04-30 23:59:30,14.5\n2024-05-01 00:00:30,64\n'],
  [
    'Grafana, for Excel',
    '\uFEFFsep=,\r\n"Time","CPU"\r\n2024-04-30 23:59:30,14.5%\r\n2024-05-01 00:00:30,64.0%',
  ],
  [
    'old Grafana',
    'Series;Time;Value\n"cpu";"2024-04-30T23:59:30+02:00";14.5\n"cpu";"2024-04-30T22:00:30Z";64',
  ],
  [
    'a German spreadsheet',
    'CPU am 30.04.2024;\n;\nZeit;CPU\n30.04.2024 23:59:30;14,5 %\n01.05.2024 00:00:30;64 %\n;\n',
  ],
  ['an American one', 'Time\tCPU\n4/30/24 11:59:30 PM\t14.5\n5/1/24 12:00:30 AM\t64'],
  ['a date and a time', 'Date,Time,CPU\n30 Apr 2024,23:59:30,14.5\n1 May 2024,00:00:30,64'],
  ['epoch seconds with no header', '1714521570,14.5\n1714521630,64'],
  ['epoch milliseconds, newest first', 'Time,CPU\n1714521630000,64\n1714521570000,14.5'],
  ['a heading with a line break', 'Time,"CPU\r\n(percent; mean)"\r\n0,14.5\r\n1m,64'],
  ['durations', 't,CPU\n0,14.5\n1m,64'],
])('%s', (_, text) => {
  expect(rowsOf(text)).toEqual([
    [0, 14.5],
    [60_000, 64],
  ]);
});

test.each([
  ['1.5 s', 'ms', 1500],
  ['250 ms', 's', 0.25],
  ['1.2K req/s', '/s', 1200],
  ['85 ops/s', '/s', 85],
  ['250m', 'cores', 0.25],
  ['2 GiB', 'MB', 2147.483648],
  ['"1,234.5"', '', 1234.5],
  ['"1.234,5"', '', 1234.5],
  ['1\u202f234', '', 1234],
  ['1.234', '', 1.234],
  ['1.0795E+03', '', 1079.5],
  ['null', '', null],
])('%s is read for a chart in "%s"', (cell, unit, value) => {
  expect(rowsOf(`t,v\n0,${cell}\n1s,0`, unit)[0][1]).toBe(value);
});

describe('what is ambiguous is named, and an option settles it', () => {
  test.each([
    [
      't;v\n0;1,234\n1s;5',
      '"1,234" on line 2 could have a decimal mark',
      { decimal: ',' },
      [
        [0, 1.234],
        [1000, 5],
      ],
    ],
    [
      't,v\n01/02/2024,1\n02/02/2024,2',
      'its day or its month first',
      { dayFirst: true },
      [
        [0, 1],
        [86_400_000, 2],
      ],
    ],
    [
      't,a,b\n0,1,2\n1s,3,4',
      'one of "a", "b"',
      { column: 'b', scale: 10, at: '1s' },
      [
        [1000, 20],
        [2000, 40],
      ],
    ],
  ])('%j', (text, cause, options, rows) => {
    expect(() => observe(text)).toThrow(cause);
    expect(rowsOf(text, '%', options)).toEqual(rows);
  });
});

test.each([
  ['t,v\n0,1\n1s,lots', 'a.csv: Line 3 has "lots" where a number should be'],
  ['t,v\n0,1\n1s,3 ms', 'the chart is in %'],
  ['t,v\n2024-02-28,1\n2024-02-30,2', 'Line 3 has "2024-02-30" for its time'],
  ['t,v\n45412.5,1\n45412.6,2', 'No row has a time'],
  ['t,v\n13:05,1\n13:05,2', 'Lines 2 and 3 both have the time'],
  ['t,v\n23:59,1\n00:00,2\n00:01,3', 'Line 4 is out of order'],
  ['t,v\n0,1,5\n1s,2,5', 'Line 2 has more fields than the header'],
  ['t;v\n0;1,5\n1s;2.5', 'Line 3 has "2.5"'],
  ['', 'No row has a time'],
])('%j is refused', (text, cause) => {
  expect(() => observe(text)).toThrow(cause);
});

test('an empty cell or missing rows break the line, and rows after the run are left out', () => {
  const { stretches } = observe('t,v\n0,1\n1s,2\n2s,\n3s,3\n4s,4\n9s,5\n10s,6\n11s,7', 10_000);
  expect(stretches.map((points) => points.map(([, value]) => value))).toEqual([
    [1, 2],
    [3, 4],
    [5, 6],
  ]);
});

test('a long file is thinned, and keeps its peak', () => {
  const rows = Array.from(
    { length: 5000 },
    (_, second) => `${second}s,${second === 1234 ? 99 : second % 7}`,
  );
  const [points] = observe(rows.join('\n')).stretches;
  expect(points.length).toBeLessThanOrEqual(400);
  expect(points).toContainEqual([1_234_000, 99]);
});

test('any written time is the instant that Date takes it for', () => {
  const dates = fc.date({ min: new Date(0), max: new Date('2200-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(
      dates,
      (date) => void expect(readTime(date.toISOString(), true)).toBeCloseTo(date.getTime(), 1),
    ),
  );
});

test.each(['29.2.24', '2/29/2024', '2024/2/29', '29-FEB-24', 'February 29, 2024', '2024 Feb 29'])(
  '%s is a leap day, which 2023 did not have',
  (text) => {
    expect(readTime(text, false)).toBe(Date.UTC(2024, 1, 29));
    expect(readTime(text.replace('24', '23'), false)).toBeNaN();
  },
);

test('any text is read or refused with a reason', () => {
  const pieces = fc.constantFrom(
    ',',
    ';',
    '\n',
    '"',
    '0',
    '1s',
    '13:05',
    '1,5',
    'Time',
    '%',
    ' ',
    '#',
  );
  const law = (parts) => {
    try {
      expect(observe(parts.join('')).stretches.flat(2).every(Number.isFinite)).toBe(true);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  };
  fc.assert(fc.property(fc.array(pieces, { maxLength: 25 }), law), { numRuns: 1000 });
});

test('a heading with a line break is one heading, and the lines after it keep their numbers', () => {
  const text = 'Time,"CPU\nused","CPU\nfree"\n0,14.5,85.5\n1m,64,36\n';
  expect(rowsOf(text, '%', { column: 'CPU free' })).toEqual(rowsOf('Time,CPU\n0,85.5\n1m,36'));
  expect(() => rowsOf(`${text}2m,1,2,3`, '%', { column: 'CPU free' })).toThrow('Line 6 ');
});
