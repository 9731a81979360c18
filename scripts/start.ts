import { createServer, type Connect, type ViteDevServer } from 'vite';
import { readArguments } from '../src/cli/arguments.ts';
import { parseValue } from '../src/base/parameters.ts';
import type * as Renderer from '../src/site/prerender/render.ts';

const ASSETS: Renderer.Assets = {
  script: 'src/site/client.ts',
  styles: ['src/site/styles/index.css'],
  fonts: [],
  chunksOf: () => [],
};
/** What the pages are rendered from, and the browser's own module graph knows nothing of. */
const RENDERED_FROM =
  /[\\/](lessons|src[\\/](cluster|engine|run|scenarios|site[\\/]prerender))[\\/].*\.(ts|md|csv)$/;

function servePages(server: ViteDevServer): Connect.NextHandleFunction {
  return async (request, response, next) => {
    try {
      const renderer = await server.ssrLoadModule('/src/site/prerender/render.ts');
      const { listPaths, renderPage } = renderer as typeof Renderer;
      const paths = await listPaths();
      const path = request.url!.replace(/^\/|(index\.html)?(\?.*)?$/g, '');
      if (paths.includes(`${path}/`)) {
        response.writeHead(302, { location: `/${path}/` }).end();
      } else if (paths.includes(path)) {
        const { html } = await renderPage(path, ASSETS);
        const liveReload = '<script type="module" src="/@vite/client"></script>';
        response.setHeader('content-type', 'text/html; charset=utf-8');
        response.end(html.replace('</head>', `${liveReload}</head>`));
      } else if (path.startsWith('offline/')) {
        response.writeHead(404).end('The offline files are made by "npm run build".');
      } else {
        next();
      }
    } catch (error) {
      next(error);
    }
  };
}

export default async function start(args: string[]): Promise<void> {
  const { flags } = readArguments(args, { port: { type: 'string' }, host: { type: 'string' } });
  const port = parseValue(
    '--port',
    { kind: 'count', min: '0', max: '65535' },
    flags.port ?? '5173',
  );
  const server = await createServer({
    server: { port: port as number, host: flags.host },
    plugins: [
      {
        name: 'stampede-pages',
        configureServer: (server) => () => server.middlewares.use(servePages(server)),
      },
    ],
  });
  server.watcher.on('all', (_, file) => {
    if (RENDERED_FROM.test(file)) server.ws.send({ type: 'full-reload' });
  });
  await server.listen();
  console.log(`Stampede is running at ${server.resolvedUrls!.local[0]}`);
}
