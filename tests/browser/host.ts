// Someone else's site, on a second loopback origin, with reveal.js and the offline files on it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { DIST } from '../../scripts/dist.js';
import { test as reader } from './reader.ts';

export const test = reader.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const [reveal, offline] = ['node_modules/reveal.js/dist', `${DIST}/site/offline`].map(
      (folder) => sirv(folder, { dev: true }),
    );
    const host = { body: '' };
    const server = createServer((request, response) => {
      if (request.url.split('?')[0] !== '/')
        return reveal(request, response, () => offline(request, response));
      response.setHeader('content-type', 'text/html; charset=utf-8');
      response.end(`<!doctype html><title>Host</title><link rel="icon" href="data:,">
        <script>heard = []; addEventListener('message', ({ data }) => heard.push(data));</script>${host.body}`);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use(Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/` }));
    server.closeAllConnections();
    server.close();
  },
  otherRoots: async ({ host }, use) => use([host.url]),
  /** Opens a page of that site with this body. */
  visit: async ({ page, host }, use) =>
    use(async (body) => {
      host.body = body;
      await page.goto(host.url);
    }),
});

export const heardOn = (page, type) =>
  page.evaluate((wanted) => window.heard.filter((each) => each.type === wanted), type);

export const tell = (page, message) =>
  page.evaluate(
    (data) => document.querySelector('iframe').contentWindow.postMessage(data, '*'),
    message,
  );
