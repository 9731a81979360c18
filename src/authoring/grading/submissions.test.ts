import { expect, test } from 'vitest';
import { readSubmissions } from './submissions.ts';

const [A, B] = [1, 2].map(
  (seed) =>
    `https://example.org/lessons/jitter/#figure=rollout&run=heartbeats&seed=${seed}&model=1&v=1`,
);
const BOTH = [
  { name: 'Student One', link: A },
  { name: '学生 二', link: B },
];

test.each([
  ['lines', `Student One ${A}\n学生 二: ${B}.\n`],
  ['lines with the link first', `${A}\tStudent One\r\n\r\n${B}\t学生 二`],
  ['a name above its link', `Student One\n${A}\n\n学生 二:\n<${B}>`],
  [
    'a form’s CSV',
    `"Timestamp","Your name","Link"\n"2026/01/02 9:00","Student One","${A}"\n"2026/01/02 9:05","学生 二","Here it is,\n${B} thanks"\n`,
  ],
  [
    'semicolons, under a title',
    `Week 3\n\nFirst name;Last name;Grade;Online text\nStudent;One;;${A}\n;;;\n学生;二;;${B}\n`,
  ],
  [
    'an LMS’s HTML',
    `Full name,Status,Online text\nStudent One,Submitted,"<p><a href=""${A.replaceAll('&', '&amp;')}"">${A.replaceAll('&', '&amp;')}</a></p>"\n学生 二,Submitted,<p>${B}</p>`,
  ],
  ['a table in a code fence', `\`\`\`csv\nName,Link\nStudent One,${A}\n学生 二,${B}\n\`\`\``],
  ['a dash after the link', `${A} - Student One\n${B} – 学生 二`],
  [
    'links that a mail program has wrapped',
    `Student One https://example.org/url?q=${encodeURIComponent(A)}&sa=D\n学生 二 https://example.org/?url=${encodeURIComponent(B)}&data=05`,
  ],
  ['a CSV with no header', `Student One,${A}\n"学生 二",${B}`],
])('%s', (_, text) => expect(readSubmissions(text)).toEqual(BOTH));

test('a row of a table with no link is kept, and a file with none is refused', () => {
  expect(readSubmissions(`Name,Link\nOne,I forgot\nTwo,${A}`)[0]).toEqual({
    name: 'One',
    link: '',
  });
  expect(() => readSubmissions('Name,Link\nOne,\n')).toThrow('There is no link');
});

test('a student’s number is no part of their name', () => {
  expect(readSubmissions(`Student number,Name,Link\n001,One,${A}`)).toEqual([
    { name: 'One', id: '001', link: A },
  ]);
});

test('an address is kept apart from the name, and a line with neither is no submission', () => {
  expect(readSubmissions(`Email Address,Name,Link\na@example.org,One,${A}\n,,the end`)).toEqual([
    { name: 'One', id: 'a@example.org', link: A },
  ]);
});
