import { expect, test } from 'vitest';
import { checkColors } from './check-colors.ts';

test('the faintest grey that passes on white is #767676', () => {
  const textsFor = (ink) =>
    checkColors({ paper: ['#fff', '#000'], ink: [ink, '#fff'] }).map(({ text }) => text);
  expect(textsFor('#767676')).toEqual([]);
  expect(textsFor('#777777')).toEqual([expect.stringMatching(/light theme.*: ink\.$/)]);
});
