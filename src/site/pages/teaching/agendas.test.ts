import { expect, test } from 'vitest';
import { planAgenda } from './agendas.ts';

const lesson = (slug, agendas, minutes = 25) => ({ slug, topic: slug, minutes, agendas });
const endOf = (slots) => slots.at(-1).startMinutes + slots.at(-1).minutes;

test('an agenda has the lessons that ask for it, in order, and fills its time', () => {
  const slots = planAgenda('90-minutes', [
    lesson('a', ['90-minutes']),
    lesson('b', ['half-day']),
    lesson('c', ['90-minutes'], 55),
  ]);
  expect(slots.map(({ slug, startMinutes }) => [slug, startMinutes])).toEqual([
    [undefined, 0],
    ['a', 5],
    ['c', 30],
    [undefined, 85],
  ]);
  expect(endOf(slots)).toBe(90);
});

test('half a day has a break after every three lessons', () => {
  const slots = planAgenda(
    'half-day',
    [...'abcdefg'].map((slug) => lesson(slug, ['half-day'])),
  );
  expect(
    slots
      .slice(1, -1)
      .map(({ title }) => title)
      .join(' '),
  ).toBe('a b c Break d e f Break g');
  expect(endOf(slots)).toBe(210);
});

test('one with too much in it shows how long it really takes', () => {
  expect(endOf(planAgenda('30-minutes', [lesson('a', ['30-minutes'], 40)]))).toBe(44);
});

test('one with little in it ends early', () => {
  expect(endOf(planAgenda('half-day', [lesson('a', ['half-day'])]))).toBe(50);
});
