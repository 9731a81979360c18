// All that a fork changes to make the site its own. docs/courses.md explains each setting.

export const title: string = 'Stampede';

/** The site's public address, if it has one. Link previews, QR codes and offline files point there. */
export const homepage: string = '';

/** Where its source is, for the footer. */
export const repository: string = '';

/** For the light theme, and for the dark. `npm test` checks their contrast. */
export const colors: Record<string, [light: string, dark: string]> = {
  paper: ['#fcfaf5', '#15171b'],
  wash: ['#f3f0e7', '#1e2127'],
  ink: ['#1d1f24', '#e9e6df'],
  muted: ['#5f6168', '#a3a5ab'],
  edge: ['#8d8c88', '#6f727a'],
  hairline: ['#e0dcd1', '#30343b'],
  // The actors. Healthy nodes are neutral, so that colour is left to mean something.
  node: ['#4a4d55', '#b4b6bb'],
  status: ['#1a5fc8', '#72b2ff'],
  lease: ['#08746a', '#4ccbb6'],
  server: ['#a35500', '#f2b04c'],
  'server-fill': ['#f8d08b', '#6d4a14'],
  trouble: ['#bd1f5a', '#ff82aa'],
  stale: ['#6f42c8', '#bda1ff'],
};

/** Lessons to keep out of the site. Leave their folders be, so that updates merge. */
export const leaveOut: string[] = [];

/** Lessons to put first. The rest follow by the `order` in their front matter. */
export const order: string[] = [];

/** The first is that of the site's root. With none, it is English and whatever has a translation. */
export const languages: string[] = [];
