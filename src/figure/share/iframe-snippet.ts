import { escapeHtml } from '../../base/html.ts';

export const SLIDE = { width: 980, height: 552 };

export function iframeSnippet(url: string, title: string): string {
  const attributes = {
    src: url,
    title,
    ...SLIDE,
    loading: 'lazy',
    allow: 'fullscreen; clipboard-write',
    style: 'max-width: 100%; border: 0',
  };
  const written = Object.entries(attributes).map(
    ([name, value]) => `${name}="${escapeHtml(String(value))}"`,
  );
  return `<iframe ${written.join(' ')}></iframe>`;
}
