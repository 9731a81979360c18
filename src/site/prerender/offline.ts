// Puts pages, with all that they need, into one HTML file.
import { escapeHtml } from '../../base/html.ts';
import { t } from '../../base/messages.ts';
import { pack, type OfflineBundle } from '../offline/pack-pages.ts';
import { documentOf } from './document.ts';
import type { OfflinePage } from './page.ts';
import { renderBody } from './render-body.ts';

/** The contents of the files to inline. */
export interface InlineAssets {
  script: string;
  style: string;
  icon: string;
}

const NO_SCRIPTS = `<p role="alert" style="margin:0;padding:.7rem 1rem;background:var(--wash);font-family:var(--sans)">${escapeHtml(
  t(
    'Scripts are off here, so the figures cannot play and the links lead nowhere. Save this file, and open it in a browser.',
  ),
)}</p>`;

export async function renderOfflineFile(
  pages: OfflinePage[],
  opensOn: string,
  assets: InlineAssets,
): Promise<string> {
  const bundle: OfflineBundle = {
    opensOn,
    pages: Object.fromEntries(
      // Only the home page's pictures are never replaced by live ones.
      pages.map(({ path, title, data, stills }) => [
        path,
        { title, data, stills: path ? undefined : stills },
      ]),
    ),
  };
  const first = pages.find(({ path }) => path === opensOn)!;
  // Either of these would change how the HTML parser reads the script. Both can only be in a string or a pattern.
  const script = assets.script.replace(/<(?=\/script|!--)/gi, '\\x3c');
  return documentOf({
    head: [
      `<title>${escapeHtml(first.title)}</title>`,
      `<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(assets.icon)}">`,
      `<style>${assets.style}</style>`,
      `<script type="module">${script}</script>`,
    ].join('\n'),
    // A mail program's preview, which runs no script, still shows the prose.
    body: `<noscript>${NO_SCRIPTS}${(await renderBody(first)).replace(/(<\/?)noscript/g, '$1div')}</noscript>`,
    data: pack(bundle),
    inlineScript: script,
  });
}
