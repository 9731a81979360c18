import { expect, test } from 'vitest';
import { gradesToCsv, labelMeasures } from './report.ts';

const GRADE = {
  name: 'One',
  challenge: '',
  verdict: 'met',
  why: '',
  link: '',
  measures: { writes: 12.0149, wait: 100.26, recoveryMs: null, cpu: 0.25 },
  units: { writes: '', wait: 'ms', recoveryMs: 'ms', cpu: 'cores' },
};

test('a teacher reads each measure with its unit', () => {
  expect(labelMeasures(GRADE)).toBe('writes=12.01; wait=100.3 ms; recoveryMs=never; cpu=250m');
});

test('the CSV has bare numbers, and their units in its last column', () => {
  expect(gradesToCsv([GRADE]).split('\n')).toEqual([
    'name,id,challenge,verdict,why,measures,link,units',
    'One,,,met,,writes=12.01; wait=100.3; recoveryMs=; cpu=0.25,,writes=; wait=ms; recoveryMs=ms; cpu=cores',
    '',
  ]);
});

test('a name stays text in the CSV', () => {
  const grades = ['=1+1', '@a', '-b', 'c, "d"'].map((name) => ({ ...GRADE, name }));
  const names = gradesToCsv(grades)
    .split('\n')
    .slice(1, -1)
    .map((line) => line.replace(/,,,met.*/, ''));
  expect(names).toEqual(["'=1+1", "'@a", "'-b", '"c, ""d"""']);
});
