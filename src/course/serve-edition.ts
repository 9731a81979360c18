// One language's pages, rendered as they are asked for. Each language has a Vite of its own.
import { readFile } from 'node:fs/promises';
import type { Server } from 'node:http';
import { createServer, mergeConfig, normalizePath, type Connect, type ViteDevServer } from 'vite';
import type * as Renderer from '../site/prerender/render.ts';
import { iconFile, viteConfigOf } from './build/vite-config.ts';
import { pathOf, type Edition } from './edition.ts';
import { inPackage, PACKAGE_ROOT } from '../cli/paths.ts';

const urlOf = (source: string): string =>
  `@fs/${normalizePath(inPackage(source)).replace(/^\//, '')}`;

const ASSETS: Renderer.Assets = {
  script: urlOf('src/site/client.ts'),
  styles: [urlOf('src/site/styles/index.css')],
  fonts: [],
  chunksOf: () => [],
};
/** What the pages are rendered from, and the browser's own module graph knows nothing of. */
const RENDERED_FROM =
  /[\\/](lessons|src[\\/](cluster|engine|run|scenarios|site[\\/]prerender))[\\/].*\.(ts|md|csv)$/;

function servePages(server: ViteDevServer): Connect.NextHandleFunction {
  const { base } = server.config;
  return async (request, response, next) => {
    try {
      const path = request.url!.replace(/^\/|(index\.html)?(\?.*)?$/g, '');
      if (path === 'icon.svg') {
        response.setHeader('content-type', 'image/svg+xml');
        return void response.end(await readFile(iconFile()));
      }
      const renderer = await server.ssrLoadModule(inPackage('src/site/prerender/render.ts'));
      const { listPaths, renderPage } = renderer as typeof Renderer;
      const paths = await listPaths();
      if (paths.includes(`${path}/`)) {
        response.writeHead(302, { location: `${base}${path}/` }).end();
      } else if (paths.includes(path)) {
        const { html } = await renderPage(path, ASSETS);
        const liveReload = `<script type="module" src="${base}@vite/client"></script>`;
        response.setHeader('content-type', 'text/html; charset=utf-8');
        response.end(html.replace('</head>', `${liveReload}</head>`));
      } else if (/^(offline|scorm)\//.test(path)) {
        response
          .writeHead(404)
          .end('The offline files and SCORM packages are made by "npm run build".');
      } else {
        next();
      }
    } catch (error) {
      next(error);
    }
  };
}

/** It answers the requests that it is handed, and reloads pages through `httpServer`'s sockets. */
export function serveEdition(edition: Edition, httpServer: Server): Promise<ViteDevServer> {
  const pages = {
    name: 'stampede-pages',
    configureServer(server: ViteDevServer) {
      server.watcher.on('change', (file) => {
        if (RENDERED_FROM.test(file)) server.ws.send({ type: 'full-reload' });
      });
      return () => server.middlewares.use(servePages(server));
    },
  };
  return createServer(
    mergeConfig(viteConfigOf(edition), {
      base: `/${pathOf(edition)}`,
      server: {
        middlewareMode: true,
        hmr: { server: httpServer },
        fs: { allow: ['.', PACKAGE_ROOT] },
        watch: { ignored: ['**/.cache/**', `${normalizePath(process.cwd())}/dist/**`] },
      },
      plugins: [pages],
    }),
  );
}
