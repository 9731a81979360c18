// Serves a folder under a sub-path, as a project page on a static host would be.
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { DIST } from '../../scripts/dist.js';

const PREFIX = '/some/sub-path/';

/** It takes any free port, so that two runs cannot collide. */
export async function serveFolder(folder) {
  const serveFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(PREFIX)) return response.writeHead(404).end();
    request.url = request.url.slice(PREFIX.length - 1);
    serveFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  return { url, close: () => void server.close() };
}

/** Playwright's global set-up. */
export default async function serve() {
  const { url, close } = await serveFolder(`${DIST}/site`);
  process.env.SITE_URL = url;
  return close;
}
