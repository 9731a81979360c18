import type { AddressInfo } from 'node:net';
import { relative } from 'node:path';
import { normalizePath, type ViteDevServer } from 'vite';
import { messageOf } from '../../base/errors.ts';
import { parseValue } from '../../base/parameters.ts';
import { readArguments } from '../../cli/arguments.ts';
import { readCourse, type Course } from '../course.ts';
import { startDevServer } from '../dev-server.ts';

/** What decides which modules there are, or what is in all of them. Vite cannot swap those while it runs. */
const LISTED = /^lessons\/[^/]+\/([^/]+\.md|(figures|scenario|guide|game)\.ts|Stage\.svelte)$/;
const SETTINGS = /^site\.config\.ts$|\.po$/;
/** An editor, or `new`, writes several files at once. */
const SETTLE_MS = 200;

export default async function dev(args: string[]): Promise<void> {
  const { flags } = readArguments(args, { port: { type: 'string' }, host: { type: 'string' } });
  const ports = { kind: 'count', min: '0', max: '65535' } as const;
  let port = parseValue('--port', ports, flags.port ?? '5173') as number;
  let server: ViteDevServer;
  let timer: NodeJS.Timeout | undefined;
  let restarted = Promise.resolve();

  async function start(course: Course): Promise<void> {
    server = await startDevServer(course, { port, host: flags.host });
    ({ port } = server.httpServer!.address() as AddressInfo);
    server.watcher.on('all', (event, file) => {
      const path = normalizePath(relative('.', file));
      if (!SETTINGS.test(path) && (event === 'change' || !LISTED.test(path))) return;
      clearTimeout(timer);
      timer = setTimeout(() => (restarted = restarted.then(restart)), SETTLE_MS);
    });
  }

  /** An open page reloads when it finds the server again. */
  async function restart(): Promise<void> {
    try {
      const course = await readCourse();
      await server.close();
      await start(course);
    } catch (error) {
      console.error(messageOf(error));
    }
  }

  await start(await readCourse());
  console.log(`Stampede is running at ${server!.resolvedUrls!.local[0]}`);
}
