import { expect, test } from 'vitest';
import { isPrivate, urlInFile, urlOnSite } from './address.ts';
import { parseAddress } from './parse-address.ts';

test.each([
  ['10.0.0.5:8080', 'http://10.0.0.5:8080/'],
  ['laptop.local:8080', 'http://laptop.local:8080/'],
  [' https://example.org/stampede ', 'https://example.org/stampede/'],
  ['https://example.org/stampede/index.html?a=1#b', 'https://example.org/stampede/'],
  ['https://example.org/s/lessons/jitter/present/#3', 'https://example.org/s/'],
  ['https://school.example/workshops/stampede/', 'https://school.example/workshops/stampede/'],
  ['https://school.example/lessons/stampede', 'https://school.example/lessons/stampede/'],
  [
    'https://school.example/workshops/stampede/workshops/',
    'https://school.example/workshops/stampede/',
  ],
  ['https://school.example/embed/s/embed/jitter/incident/?a', 'https://school.example/embed/s/'],
  ['https://example.org/s/offline/jitter.html', 'https://example.org/s/'],
  ['http://sandbox/', 'http://sandbox/'],
  ['https://user:secret@example.org/', 'https://example.org/'],
])('the address %s is %s', (typed, root) => {
  expect(parseAddress(typed)).toBe(root);
});

test.each([
  'javascript:alert(1)',
  'file:///tmp/site/',
  'two words',
  'http://',
  '',
  'http//school.example',
  'https/school.example',
  'htp//a.example',
  '/stampede/',
])('"%s" is refused as an address', (typed) =>
  expect(() => parseAddress(typed)).toThrow('starts with http:// or https://'),
);

test.each([
  ['file:///jitter.html', true],
  ['http://localhost:5173/', true],
  ['http://127.0.0.1:8080/', true],
  ['http://[::1]:8080/', true],
  ['http://192.168.1.20:8080/', false],
  ['https://localhost.example.org/', false],
])('%s is private: %s', (url, expected) => {
  expect(isPrivate(url)).toBe(expected);
});

test('a page has one address on a site and another in a file', () => {
  const target = { path: 'embed/a/b/', query: 'theme=dark', fragment: '#t=1s' };
  expect(urlOnSite('https://example.org/s/', target)).toBe(
    'https://example.org/s/embed/a/b/?theme=dark#t=1s',
  );
  expect(urlInFile('file:///a.html?page=x#y', target)).toBe(
    'file:///a.html?page=embed/a/b/&theme=dark#t=1s',
  );
});
