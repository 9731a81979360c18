import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, STATUS_CODES, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import compression from 'compression';
import serveStatic from 'serve-static';
import { InputError, messageOf, quote } from '../base/errors.ts';
import { parseValue } from '../base/parameters.ts';
import { describeAddresses, EVERY_INTERFACE } from './addresses.ts';
import { readArguments } from './arguments.ts';
import type { Command } from './arguments.ts';
import { isInCourse } from './course-commands.ts';
import { inPackage } from './paths.ts';

const DEFAULT_PORT = '8080';
const LOOPBACK = '127.0.0.1';

function serveSite(folder: string): RequestListener {
  // A range is of the file's own bytes, so it cannot be compressed as well.
  const compress = compression({
    filter: (request, response) => !request.headers.range && compression.filter(request, response),
  }) as unknown as ReturnType<typeof serveStatic>;
  const serveFile = serveStatic(folder, { fallthrough: false });
  return (request, response) =>
    compress(request, response, () =>
      serveFile(request, response, (error) => {
        if (response.headersSent) return void response.destroy();
        // Whatever is wrong with a path, there is no page at it.
        const status = [412, 416, 500].find((each) => each === error?.status) ?? 404;
        for (const name of response.getHeaderNames()) response.removeHeader(name);
        response.writeHead(status, { 'content-type': 'text/plain', ...error?.headers });
        response.end(status === 404 ? 'Stampede has no such page.\n' : `${STATUS_CODES[status]}\n`);
      }),
    );
}

function whyNot(error: unknown, host: string, port: number): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one from 1024 up with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${quote(host)} is no address of this machine. A bare --host listens on all of them.`;
    default:
      return `It cannot listen on ${quote(host)}: ${messageOf(error)}`;
  }
}

/** Returns once it is listening, and leaves the server running. */
export const serveCommand: Command = async (args) => {
  const isBare = (index: number): boolean => args[index + 1]?.startsWith('--') ?? true;
  const { flags } = readArguments(
    args.map((arg, index) =>
      arg === '--host' && isBare(index) ? `--host=${EVERY_INTERFACE}` : arg,
    ),
    { port: { type: 'string' }, host: { type: 'string' } },
  );
  const ports = { kind: 'count', min: '0', max: '65535' } as const;
  const port = parseValue('--port', ports, flags.port ?? DEFAULT_PORT) as number;
  const { host = LOOPBACK } = flags;
  // Node would take it to mean every interface.
  if (host === '')
    throw new InputError('--host= needs an address. A bare --host listens on all of them.');
  const folder = isInCourse() ? resolve('dist/site') : inPackage('dist/site');
  if (!existsSync(join(folder, 'index.html'))) {
    throw new InputError('The site has not been built. Run "npm run build" first.');
  }

  const server = createServer(serveSite(folder));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new InputError(whyNot(error, host, port));
  }
  return describeAddresses(server.address() as AddressInfo, networkInterfaces());
};
