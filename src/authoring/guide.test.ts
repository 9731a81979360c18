import { expect, test } from 'vitest';
import { codeNotIn, missingFields } from './guide.ts';

const GUIDE = {
  cause: 'A full disk',
  signs: { 'Pods keep restarting': 'They are `Evicted`, with `DiskPressure`.' },
  affects: 'Any node.',
  command: 'df -h',
  confirmedBy: 'It is nearly full.',
  fix: 'Set `containerLogMaxSize`.',
  falseFix: 'A bigger disk.',
  otherwise: 'Count the inodes.',
};

test('fields that are absent or empty are named', () => {
  expect(missingFields(GUIDE)).toEqual([]);
  expect(missingFields({ ...GUIDE, signs: {}, fix: '', otherwise: undefined })).toEqual([
    'signs',
    'fix',
    'otherwise',
  ]);
  expect(missingFields(undefined)).toEqual(Object.keys(GUIDE));
});

test('a command or a quoted name that the lesson lacks is found', () => {
  expect(codeNotIn('df -h, Evicted, DiskPressure, containerLogMaxSize', GUIDE)).toEqual([]);
  expect(codeNotIn('df -i, Evicted', GUIDE)).toEqual([
    'df -h',
    'DiskPressure',
    'containerLogMaxSize',
  ]);
});
