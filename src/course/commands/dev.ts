import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { normalizePath, type ViteDevServer } from 'vite';
import { InputError, messageOf } from '../../base/errors.ts';
import { escapeHtml } from '../../base/html.ts';
import { parseValue } from '../../base/parameters.ts';
import { readArguments } from '../../cli/arguments.ts';
import { readCourse, type Course } from '../course.ts';
import { editionsOf } from '../edition.ts';
import { readCatalogues } from '../languages/catalogue.ts';
import { serveEdition } from '../serve-edition.ts';

/** What decides which modules there are, or what is in all of them. Vite cannot swap those while it runs. */
const LISTED = /^lessons\/[^/]+\/([^/]+\.md|(figures|scenario|guide|game)\.ts|Stage\.svelte)$/;
const SETTINGS = /^site\.config\.ts$|\.po$/;
/** An editor, or `new`, writes several files at once. */
const SETTLE_MS = 300;

/** So that a fault in any of them is found before the running servers are closed. */
async function readAll(): Promise<Course> {
  const course = await readCourse();
  for (const language of course.languages)
    for (const lesson of [undefined, ...course.lessons]) readCatalogues(language, lesson);
  return course;
}

export default async function dev(args: string[]): Promise<void> {
  const { flags } = readArguments(args, { port: { type: 'string' }, host: { type: 'string' } });
  const ports = { kind: 'count', min: '0', max: '65535' } as const;
  const port = parseValue('--port', ports, flags.port ?? '5173') as number;
  const host = flags.host ?? 'localhost';
  let servers: ViteDevServer[] = [];
  let failure = '';
  let isRestartDue = false;
  /** Requests wait for this, so that none meets half a restart. */
  let ready: Promise<void>;

  const answer: RequestListener = async (request, response) => {
    await ready;
    if (failure) {
      const page = `<script type="module" src="/@vite/client"></script><p>${escapeHtml(failure)}</p>`;
      if (request.headers.accept?.includes('text/html'))
        return void response
          .writeHead(500, { 'content-type': 'text/html; charset=utf-8' })
          .end(page);
    }
    const server = servers.findLast(({ config }) => `${request.url}/`.startsWith(config.base))!;
    if (`${request.url}/` === server.config.base)
      return void response.writeHead(302, { location: server.config.base }).end();
    server.middlewares(request, response);
  };
  const httpServer = createServer(answer);

  /** An open page reloads when its socket closes. */
  async function start(course: Course): Promise<void> {
    await Promise.all(servers.map((server) => server.close()));
    servers = await Promise.all(editionsOf(course).map((each) => serveEdition(each, httpServer)));
    servers[0].watcher.on('all', (event, file) => {
      const path = normalizePath(relative('.', file));
      if (isRestartDue || !(SETTINGS.test(path) || (event !== 'change' && LISTED.test(path))))
        return;
      isRestartDue = true;
      ready = ready.then(() => restart(path));
    });
  }

  async function restart(path: string): Promise<void> {
    await sleep(SETTLE_MS);
    isRestartDue = false;
    console.log(`${path} changed, so the course is read again.`);
    try {
      await start(await readAll());
      failure = '';
    } catch (error) {
      console.error((failure = messageOf(error)));
      for (const { ws } of servers) ws.send({ type: 'full-reload' });
    }
  }

  await (ready = start(await readAll()));
  for (let next = port; !httpServer.listening; next++) {
    await once(httpServer.listen(next, host), 'listening').catch((error) => {
      if (error.code !== 'EADDRINUSE')
        throw new InputError(`It cannot listen there: ${error.message}`);
    });
  }
  const { port: taken } = httpServer.address() as AddressInfo;
  const name = ['0.0.0.0', '::'].includes(host)
    ? 'localhost'
    : host.includes(':')
      ? `[${host}]`
      : host;
  console.log(`Stampede is running at http://${name}:${taken}/`);
}
